#pragma once

#include "render/gl/handle.hpp"

namespace zygote::gl {

enum class Depth { Ignore, Test, TestAndWrite };
enum class Blend { Replace, Over, Add };  ///< Over takes premultiplied colours.
enum class Cull { None, Back, Front, Both };

/// What a draw must decide. Each pass applies all of it, so none depends on what was drawn before.
struct State {
  Depth depth = Depth::Ignore;
  Blend blend = Blend::Replace;
  Cull cull = Cull::None;
  bool wireframe = false;
};

void apply(const State& state);

}  // namespace zygote::gl
