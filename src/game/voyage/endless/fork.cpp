#include "game/voyage/endless/fork.hpp"

namespace zygote::voyage::endless {

std::optional<Species> bossAt(int depth) {
  constexpr int kBossEvery = 4;
  if (depth % kBossEvery != 0) return std::nullopt;
  return depth / kBossEvery % 2 == 1 ? Species::Macrophage : Species::Swarm;
}

std::array<Terms, 2> drawTerms(int depth, Random& random) {
  const auto oneOf = [&random](const auto& choices) { return choices[random.below(choices.size())]; };
  std::vector mild{Risk::Shoals, Risk::Mucus};
  std::vector grave{Risk::Horde, Risk::Famine, Risk::Venom, Risk::Gloom};
  // Neither leaves time to stop and fight.
  if (!bossAt(depth + 1)) {
    mild.push_back(Risk::Current);
    grave.push_back(Risk::Tide);
  }
  return {{{oneOf(mild), oneOf(std::array{Reward::Mending, Reward::Plenty, Reward::WideChoice})},
           {oneOf(grave), oneOf(std::array{Reward::TwoRanks, Reward::FullMending, Reward::DoubleScore})}}};
}

const Sphere& goalTaken(const Level& level, const State& state) {
  return state.run && state.run->exit ? level.fork->exits.at(*state.run->exit).body : level.goal;
}

bool isAtFork(const Level& level, const Player& player) {
  constexpr float kApproach = 105;
  return level.fork && player.remaining < kApproach;
}

}  // namespace zygote::voyage::endless
