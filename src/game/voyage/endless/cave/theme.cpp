#include "game/voyage/endless/cave/theme.hpp"

#include <array>
#include <numeric>

#include "core/hash.hpp"
#include "core/random.hpp"

namespace zygote::voyage::endless {
namespace {

constexpr std::array<Theme, 10> kThemes{{
    {"outset", Encounter::Skirmish, Obstacle::Sparks, "rod_arch", 0.02F, 24, {2, 24, 0, false}, {40, 8}},
    {"labyrinth", Encounter::Hunt, Obstacle::Plug, "fern", 0, 20, {2.5F, 0, 10, false}, {30, 0}},
    {"crypts", Encounter::Crypt, Obstacle::Plug, "chandelier", 1, 13, {2, 16, 0, false}, {28, 9}},
    {"sea", Encounter::Debris, Obstacle::Jet, "fimbria", 0, 24, {2, 60, -6, false}, {30, 0}},
    {"snare", Encounter::Nets, Obstacle::Plug, "web", 0.5F, 20, {2.5F, 20, 6, true}, {30, 0}},
    {"valves", Encounter::Skirmish, Obstacle::Valve, "pacemaker", 0.78F, 18, {3, 30, 0, false}, {30, 0}},
    {"maw", Encounter::Arms, Obstacle::Squeeze, "spire", 0, 18, {3, 40, 3, false}, {34, 9}},
    {"rapids", Encounter::Wheels, Obstacle::Jet, "fern", 0, 18, {2.5F, 0, 8, false}, {30, 0}},
    {"glands", Encounter::Pool, Obstacle::Wheel, "spire", 0, 24, {2, 20, 6, true}, {38, 7}},
    {"corona", Encounter::Hunt, Obstacle::Squeeze, "fimbria", 0, 22, {2.5F, 40, 3, false}, {30, 0}},
}};

}  // namespace

const Theme& themeAt(std::uint64_t seed, int depth) {
  const auto index = static_cast<std::size_t>(depth - 1);
  Random random(StateHash().add(seed, index / kThemes.size()).value());
  // Not std::shuffle, whose order differs between standard libraries.
  std::array<std::size_t, kThemes.size()> order{};
  std::iota(order.begin(), order.end(), 0U);
  for (std::size_t left = order.size(); left > 1; --left) std::swap(order.at(left - 1), order.at(random.below(left)));
  return kThemes.at(order.at(index % kThemes.size()));
}

}  // namespace zygote::voyage::endless
