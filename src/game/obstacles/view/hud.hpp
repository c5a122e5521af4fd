#pragma once

#include <string>
#include <vector>

#include "game/obstacles/rules/race.hpp"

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

/// A line of advice, and how long it has been up.
struct Caption {
  static constexpr float kSeconds = 3.4F;

  std::string text;
  float age = kSeconds;
};

/// The clock, the splits, the way along the course, and what is being announced.
void drawHud(Canvas& canvas, const Race& race, const RunInfo& runInfo, const Caption& caption,
             const ViewParams& viewParams);

}  // namespace zygote::obstacles
