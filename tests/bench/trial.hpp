// A pilot plays a level to its end against the rivals, with no window.
#pragma once

#include <functional>
#include <memory>

#include "game/voyage/autopilot/rivals.hpp"
#include "game/voyage/rules/simulation.hpp"

namespace zygote::voyage {

/// A level that is not over by then counts as lost.
inline constexpr int kTrialTicks = 9 * 60 * kTicksPerSecond;

struct Trial {
  Skill skill = kExpert;
  Difficulty difficulty = Difficulty::Normal;
  /// Instead of playing well, it holds the swim key along the route, bobs up and down, rolls when it is held, and
  /// fires only at the ovum.
  bool bobs = false;
  int idleTicks = 0;  ///< For which it presses nothing at first.
  float catchUpSeconds = Rivals::kCatchUpSeconds;
  std::function<void(const Simulation&)> watch;  ///< After each tick. May be null.
};

inline constexpr Skill kBold{.style = {.bold = true}};

Simulation runTrial(const std::shared_ptr<const Level>& level, const StartState& start, const Trial& trial);

std::shared_ptr<const Level> loadShared(const std::string& level, std::uint64_t seed = 1);
/// Of a pack, or with no name of the main campaign.
std::vector<std::string> campaignNames(const std::string& pack = "");

/// The body of `main`: an Error is printed, and is exit status 1.
int reportingErrors(const std::function<int()>& work);

}  // namespace zygote::voyage
