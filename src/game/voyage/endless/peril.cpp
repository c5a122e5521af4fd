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
    {1, {.damage = 0.25F, .health = 1, .boss = 0.5F, .numbers = 1.6F, .glucose = 0.8F, .tide = 9}},
    {4, {.damage = 0.45F, .health = 1, .boss = 0.5F, .numbers = 2.5F, .glucose = 0.7F, .tide = 10}},
    {8, {.damage = 1.8F, .health = 1.7F, .boss = 0.7F, .numbers = 8, .glucose = 0.3F, .tide = 14}},
    {12, {.damage = 3.4F, .health = 2.8F, .boss = 1, .numbers = 13, .glucose = 0.2F, .tide = 16}},
    {20, {.damage = 7, .health = 5, .boss = 1.6F, .numbers = 20, .glucose = 0.2F, .tide = 17}},
}};

}  // namespace

Peril perilAt(int depth) {
  const auto* const above = std::ranges::upper_bound(kPerilSteps, depth, {}, &PerilStep::depth);
  if (above == kPerilSteps.end()) return kPerilSteps.back().peril;
  const PerilStep& below = *std::prev(above);
  const float share = static_cast<float>(depth - below.depth) / static_cast<float>(above->depth - below.depth);
  const auto between = [&](float Peril::*figure) { return glm::mix(below.peril.*figure, above->peril.*figure, share); };
  return {between(&Peril::damage),  between(&Peril::health),  between(&Peril::boss),
          between(&Peril::numbers), between(&Peril::glucose), between(&Peril::tide)};
}

}  // namespace zygote::voyage::endless
