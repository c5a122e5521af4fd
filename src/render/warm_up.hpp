#pragma once

#include <vector>

#include "stage/frame.hpp"

namespace zygote {

/// What decides, beside the settings, which shaders a game's frames can need.
struct SceneKind {
  bool hasCave = false;
  bool hasLantern = false;

  static SceneKind of(const Frame& frame) { return {frame.cave.has_value(), frame.atmosphere.lantern.has_value()}; }
  bool operator==(const SceneKind&) const = default;
};

/// Small frames that hold, between them, one of everything that a scene of this one's kind can show. Many drivers
/// finish compiling a shader only when it first draws, for the blending and the target that it meets there, so drawing
/// these unseen is the way to have none compile in mid-play.
std::vector<Frame> warmUpFrames(const Frame& scene);

/// The one of them that has a cave's walls, villi and crowd.
Frame caveWarmUpFrame(SceneKind kind);

}  // namespace zygote
