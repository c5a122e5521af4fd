#include "game/voyage/view/hints.hpp"

#include <algorithm>

#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/water.hpp"

namespace zygote::voyage {
namespace {

/// An event this near to a thing's surface happened to that thing.
constexpr float kHintReach = 3;

/// Shots glance off mechanisms too, and that needs no words.
std::string_view glanceHint(const State& state, Vec3 place) {
  for (const Enemy& enemy : state.enemies) {
    if (glm::distance(enemy.position(), place) > enemy.radius + kHintReach) continue;
    if (enemy.isShielded()) return "A caster is shielded until it throws its net. Shoot it just after.";
    if (enemy.species == Species::Swarm && std::ranges::none_of(enemy.weakPoints, &WeakPoint::open))
      return "The swarm's heart is closed while its casters live.";
    if (isBoss(enemy.species)) return "Its hide is too thick. Aim for the glowing spots.";
  }
  return {};
}

std::string_view barrierHint(const Level& level, Vec3 place) {
  for (const Barrier& barrier : level.barriers) {
    const Vec3 offset = place - barrier.placement.position;
    if (glm::length(offset) > barrier.radius + kHintReach ||
        std::abs(glm::dot(offset, barrier.placement.forward())) > thicknessOf(barrier) + kHintReach)
      continue;
    switch (barrier.kind) {
      case Barrier::Kind::Valve: return "A valve keeps time with the heart. Go through as it opens.";
      case Barrier::Kind::Plug: return "A plug of mucus. Shoot it open with {fire}, or dash through it.";
      case Barrier::Kind::Gate: return "This gate opens when its guard is beaten.";
    }
  }
  return {};
}

}  // namespace

std::string_view hintFor(const Level& level, const State& state, const Event& event) {
  if (event.player != 0) return {};
  switch (event.kind) {
    case EventKind::Stuck: return "The wall is sticky. Turn the way of the arrows to swim free.";
    case EventKind::OutOfEnzyme: return "Out of enzyme. It returns slowly, and green zinc refills it.";
    case EventKind::OutOfEnergy:
      return "A dash needs energy. Stroke {stroke_left} and {stroke_right} steadily, or skim a wall.";
    case EventKind::EnteredAcid:
      return isInTide(level, state, state.person().sphere()) ? "The tide burns. Keep high, and swim on."
                                                             : "Acid! Swim up, away from the pool.";
    case EventKind::EnteredMucus: return "Mucus slows you. Look for a way round it.";
    case EventKind::AntibodyLatched: return "An antibody has you. Hold {roll_left} or {roll_right} to shake it off.";
    case EventKind::Snared: return "A net has you. Hold {roll_left} or {roll_right} to roll out of it.";
    case EventKind::GlucoseEaten: return "Glucose mends your membrane.";
    case EventKind::ZincEaten: return "Zinc refills your enzyme.";
    case EventKind::EnemyWoke:
      if (glm::distance(event.position, state.person().position()) > tuning::sleeper::kHearing) return {};
      return "Speed, shots and light wake a sleeper.";
    case EventKind::ShotGlanced: return glanceHint(state, event.position);
    case EventKind::HitMechanism: return barrierHint(level, event.position);
    default: return {};
  }
}

}  // namespace zygote::voyage
