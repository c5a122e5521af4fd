#pragma once

#include <memory>

#include "game/game.hpp"

namespace zygote {

/// The child's dream: a moon spirit's way out of a valley, by day and by night.
std::unique_ptr<Game> makeMayari(const Path& dataRoot, Warn warn);

}  // namespace zygote
