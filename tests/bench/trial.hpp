// A pilot plays a level to its end, with no window.
#pragma once

#include <functional>
#include <optional>

#include "game/voyage/autopilot/autopilot.hpp"
#include "game/voyage/rules/simulation.hpp"

namespace zygote::voyage {

/// A level that is not over by then counts as lost.
inline constexpr int kTrialTicks = 12 * 60 * kTicksPerSecond;

/// With no skill, nothing is pressed.
Simulation runTrial(const std::shared_ptr<const Level>& level, const StartState& start, Difficulty difficulty,
                    const std::optional<Skill>& skill);

std::shared_ptr<const Level> loadShared(const std::string& level, std::uint64_t seed = 1);
std::vector<std::string> campaignNames();

/// The body of `main`: an Error is printed, and is exit status 1.
int reportingErrors(const std::function<int()>& work);

}  // namespace zygote::voyage
