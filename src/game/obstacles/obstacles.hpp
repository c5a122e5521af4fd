#pragma once

#include <memory>

#include "game/game.hpp"

namespace zygote {

/// Obstacles: a child's time trial over toy blocks in the sky.
std::unique_ptr<Game> makeObstacles(const Path& dataRoot, const Warn& warn);

}  // namespace zygote
