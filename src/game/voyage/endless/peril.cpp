#include "game/voyage/endless/peril.hpp"
#include "core/algebra.hpp"

#include <algorithm>

namespace zygote::voyage::endless {
namespace {

struct PerilStep {
  int depth;
  Peril peril;
};

/// Between two steps it changes evenly, and beyond the last it stays.
constexpr std::array<PerilStep, 5> kPerilSteps{{
    {1, {.damage = 0.4F, .health = 1, .boss = 0.5F, .numbers = 1.5F, .glucose = 0.7F}},
    {4, {.damage = 0.6F, .health = 1, .boss = 0.5F, .numbers = 2.5F, .glucose = 0.6F}},
    {8, {.damage = 1.5F, .health = 1.5F, .boss = 0.8F, .numbers = 6, .glucose = 0.35F}},
    {12, {.damage = 2.6F, .health = 2.5F, .boss = 1.2F, .numbers = 9, .glucose = 0.2F}},
    {24, {.damage = 5, .health = 5, .boss = 2, .numbers = 14, .glucose = 0.2F}},
}};

}  // namespace

Peril perilAt(int depth) {
  const auto* const above = std::ranges::upper_bound(kPerilSteps, depth, {}, &PerilStep::depth);
  if (above == kPerilSteps.end()) return kPerilSteps.back().peril;
  const PerilStep& below = *std::prev(above);
  const float share = static_cast<float>(depth - below.depth) / static_cast<float>(above->depth - below.depth);
  const auto between = [&](float Peril::*figure) { return glm::mix(below.peril.*figure, above->peril.*figure, share); };
  return {between(&Peril::damage), between(&Peril::health), between(&Peril::boss), between(&Peril::numbers),
          between(&Peril::glucose)};
}

}  // namespace zygote::voyage::endless
