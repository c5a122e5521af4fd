// The Lua level format, which doc/levels.md describes. A file is a list of calls, so each thing knows its line.
#pragma once

#include "game/voyage/level/draft.hpp"

namespace zygote::voyage {

/// What `cave{}` said.
struct CaveFiles {
  std::string floor;
  std::string ceiling;
  WorldShape shape;
  int line = 0;
};

struct LevelFile {
  Draft draft;  ///< With no world yet.
  CaveFiles cave;
};

LevelFile readLevelFile(const Path& file, const Warn& warn);

}  // namespace zygote::voyage
