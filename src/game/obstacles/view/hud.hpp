#pragma once

#include <string>
#include <vector>

#include "game/common/caption.hpp"
#include "game/obstacles/rules/race.hpp"
#include "game/obstacles/view/splits.hpp"

namespace zygote::obstacles {

/// Where a level comes in the whole run.
struct RunInfo {
  std::vector<std::string> titles;   ///< Of the campaign.
  std::optional<std::size_t> level;  ///< Its place among those. Nothing for a level file of the player's own.
  double earlierSeconds = 0;
  std::vector<double> splits;  ///< Of the levels that led up to it.
  int earlierFalls = 0;

  bool isLast() const { return !level || *level + 1 == titles.size(); }
};

/// What the HUD is telling just now.
struct Notices {
  Caption caption;
  Caption verdict;  ///< On a dive's landing.
  std::optional<Split> split;
  bool showsTitle = true;  ///< Not after a restart.
};

/// The clock, the splits, the way along the course, and what is being announced.
void drawHud(Canvas& canvas, const Race& race, const RunInfo& runInfo, const Notices& notices,
             const ViewParams& viewParams);

}  // namespace zygote::obstacles
