#pragma once

#include "core/error.hpp"
#include "scene/model.hpp"

namespace zygote {

/// Runs a Lua model in the sandbox. Both generations of the `gr` dialect load; doc/models.md has the calls.
Model loadLuaModel(const Path& file, const Warn& warn);

}  // namespace zygote
