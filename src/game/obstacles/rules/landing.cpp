#include "game/obstacles/rules/landing.hpp"

#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {

std::optional<Landing> landingOfDive(const Race& race, float horizon) {
  constexpr float kStep = 3 * kTickSeconds;
  const Runner& runner = race.runner();
  if (runner.dive().phase() != Dive::Phase::Flying) return std::nullopt;
  const auto feetAt = [&](float seconds) {
    return runner.feet() + (runner.body().velocity - kUp * (tuning::kDiveGravity * seconds / 2)) * seconds;
  };
  for (int step = 0; step < static_cast<int>(horizon / kStep); ++step) {
    const float seconds = static_cast<float>(step) * kStep;
    const auto hit =
        race.attempt().physics.simulation().castRay(feetAt(seconds), feetAt(seconds + kStep), layer::kGround);
    if (hit && hit->normal.y > tuning::kSteepestGround) return Landing{*hit, seconds + hit->share * kStep};
  }
  return std::nullopt;
}

}  // namespace zygote::obstacles
