#pragma once

#include <memory>

#include "game/game.hpp"

namespace zygote {

/// Zygote itself: the swim to the ovum.
std::unique_ptr<Game> makeVoyage(const Path& dataRoot, Warn warn);

}  // namespace zygote
