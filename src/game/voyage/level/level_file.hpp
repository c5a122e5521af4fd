// The Lua level format, which doc/levels.md describes. A file is a list of calls, so each thing knows its line.
#pragma once

#include "game/voyage/level/draft.hpp"

namespace zygote::voyage {

/// What `cave{}` said.
struct CaveFiles {
  std::string floor;
  std::string ceiling;
  WorldShape shape;
  std::string sketch;  ///< Instead of all the above.
  int line = 0;        ///< 0 if there was a mistake in it.
};

struct LevelFile {
  Draft draft;  ///< With no world yet.
  CaveFiles cave;
  std::vector<LookDraft> looks;
  int musicLine = 0;
};

LevelFile readLevelFile(const Path& file, const Warn& warn, Survey* survey = nullptr);

}  // namespace zygote::voyage
