#include "game/voyage/view/situation.hpp"

#include <algorithm>

#include "game/voyage/rules/movers.hpp"

namespace zygote::voyage {
namespace {

constexpr float kThreatRange = 70;
constexpr float kBossAtHandRange = 110;
constexpr float kMinGiantReach = 30;

}  // namespace

const FlowField& guidingRoute(const Level& level, const Player& person) {
  const std::optional<Tour> tour = tourFrom(level, person.position(), person.glands);
  return tour && tour->first ? *level.glands[*tour->first].route : routeFrom(level, person.position());
}

bool isUnguided(const Level& level, const Player& person) {
  return person.progress >= level.darkStretch.x && person.progress < level.darkStretch.y;
}

bool threatensPerson(const Enemy& enemy, const State& state) {
  return enemy.species != Species::Racer && enemy.mode != Mode::Idle && !enemy.isDormant() && enemy.quarry == 0 &&
         glm::distance(enemy.position(), state.person().position()) < kThreatRange;
}

const Enemy* bossAtHand(const State& state) {
  const auto boss = std::ranges::find_if(state.enemies, [&state](const Enemy& enemy) {
    const float range = kBossAtHandRange * (enemy.mode == Mode::Idle ? 1.0F : 2.0F);
    return isBoss(enemy.species) && glm::distance(enemy.position(), state.person().position()) < range;
  });
  return boss == state.enemies.end() ? nullptr : &*boss;
}

std::optional<float> tideNearness(const State& state) {
  if (!state.mechanisms.tide) return std::nullopt;
  return std::clamp(1 - (*state.mechanisms.tide - state.person().remaining) / tuning::tide::kLongestLag, 0.0F, 1.0F);
}

std::vector<Sphere> giantsOf(const Level& level, const State& state) {
  std::vector<Sphere> giants;
  for (std::size_t index = 0; index < level.movers.size(); ++index) {
    const Mover& mover = level.movers[index];
    if (mover.damage == 0 || mover.path.empty() || mover.colliders->reach() * mover.scale < kMinGiantReach) continue;
    const MechanismPose pose = poseOfMover(level, state, index);
    if (pose.scale > 0) giants.push_back({pose.placement.position, mover.colliders->reach() * pose.scale});
  }
  return giants;
}

}  // namespace zygote::voyage
