#pragma once

#include "game/voyage/level/draft.hpp"

namespace zygote::voyage {

/// Reads a level's Lua file, and then each file that it names: maps or a sketch, models, keys and a tune.
Level loadLevelFile(const LevelSource& source, const Warn& warn, const LoadProgress& loadProgress, Survey* survey);

}  // namespace zygote::voyage
