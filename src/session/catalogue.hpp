// The games in this executable.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "stage/render_settings.hpp"

namespace zygote {

struct GameInfo {
  std::string name;  ///< As `--game` and `game` take it.
  std::string title;
  std::function<std::unique_ptr<Game>()> make;
  RenderSettings medium;    ///< The effects that define its look.
  RenderSettings high;      ///< All that suit it.
  std::string endless;      ///< The level that never ends, if it has one.
  bool oneRun = false;      ///< Each level leads straight into the next, and the total time is what counts.
  bool usesBullet = false;  ///< Its hashes may then differ between builds.
  std::string blurb;        ///< A line for the title screen.
  /// What quick help shows beside the actions: a control, and what it does.
  std::vector<std::pair<std::string, std::string>> hints;
};

/// The first game is the default.
using Catalogue = std::vector<GameInfo>;

Catalogue makeCatalogue(const Path& dataRoot, const Warn& warn);

std::vector<std::string> namesIn(const Catalogue& catalogue);

}  // namespace zygote
