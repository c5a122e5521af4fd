#include "game/voyage/view/effects.hpp"

#include <algorithm>

#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/palette.hpp"
#include "game/voyage/view/particle_kinds.hpp"

namespace zygote::voyage {
namespace {

constexpr float kFlareSeconds = 0.5F;
constexpr float kRippleRadius = particle::kRipple.radius.low * particle::kRipple.growth;
constexpr float kWakeDistance = 3.5F;  ///< Behind the head, where the tail sheds its eddies.
constexpr float kEffectRange = 170;  ///< What happens further from the person is not seen, unless the water is clearer.

}  // namespace

void Effects::watch(const Level& level, const State& state, const Events& events) {
  leaveTrails(level, state);
  for (const Event& event : events) {
    const bool near = glm::distance(event.position, state.person().position()) < kEffectRange * level.view;
    if (near) {
      reactToMove(state.players[event.player], event);
      reactToMechanism(level, event);
    }
    if (befellRival(event)) {
      if (near) reactToRival(state, event);
      continue;
    }
    reactToPlayer(level, state, event);
    reactToFight(level, event);
    reactToLevel(state, event);
  }
  particles_.advance(kTickSeconds);
  for (Flare& flare : flares_) flare.strength -= kTickSeconds / kFlareSeconds;
  for (Husk& husk : husks_) husk.age += kTickSeconds;
  std::erase_if(husks_, [](const Husk& husk) { return husk.age >= husk.seconds(); });
  std::erase_if(flares_, [](const Flare& flare) { return flare.strength <= 0; });
}

void Effects::strikeSparks(const Player& skimmer, const Contact& wall) {
  const Vec3 onward = directionOr(skimmer.velocity, skimmer.forward());
  particles_.emit(particle::kSkimSpark,
                  {wall.point + wall.normal * 0.3F + onward, glm::normalize(wall.normal + onward)});
}

void Effects::reactToRival(const State& state, const Event& event) {
  const Colour colour = hue::of(state.players[event.player]);
  switch (event.kind) {
    case EventKind::RivalDestroyed: explode(event.position, 1, colour); break;
    case EventKind::RivalRegrew: celebrate(event.position, 0.8F, colour); break;
    case EventKind::PlayerHurt:
      particles_.emit(particle::kEnemyHit, {event.position, event.direction, 0.5F, colour});
      break;
    case EventKind::ShellBurned:
      particles_.emit(particle::kFizz, {event.position, event.direction, 1.6F, colour});
      break;
    case EventKind::ShellBreached: celebrate(event.position, 2, colour); break;
    default: break;
  }
}

void Effects::reactToMove(const Player& player, const Event& event) {
  const Colour colour = hue::of(player);
  switch (event.kind) {
    case EventKind::Dashed:
    case EventKind::Dodged:
      particles_.emit(particle::kRipple, {event.position, kUp, 0.9F, colour});
      particles_.emit(particle::kWake, {event.position, -event.direction, 2.2F, colour});
      break;
    case EventKind::Squeezed: celebrate(event.position, 1.5F * event.amount, hue::kEnergy); break;
    case EventKind::Parried:
      particles_.emit(particle::kFlash, {event.position, kUp, 1.3F});
      particles_.emit(particle::kEnemyHit, {event.position, event.direction, 0.9F});
      celebrate(event.position, 0.7F, hue::kWhite);
      break;
    case EventKind::Snared: particles_.emit(particle::kExplosion, {event.position, kUp, 0.5F, hue::kSilk}); break;
    case EventKind::Shoved:
      particles_.emit(particle::kFlash, {event.position + event.direction, kUp, 0.8F, faded(hue::kWhite, 0.6F)});
      break;
    case EventKind::HitMechanism: particles_.emit(particle::kWallHit, {event.position, event.direction, 0.6F}); break;
    case EventKind::GlandWoken:
      celebrate(event.position, player.opponent ? 2 : 4, player.opponent ? colour : hue::kBeacon);
      break;
    default: break;
  }
}

void Effects::reactToMechanism(const Level& level, const Event& event) {
  constexpr int kScraps = 6;
  const Colour tissue{glm::mix(level.tissue.floor, level.tissue.glow, 0.5F), 1};
  switch (event.kind) {
    case EventKind::ValveShut:
      for (const float side : {-1.0F, 1.0F})
        particles_.emit(particle::kFizz, {event.position, event.direction * side, 3});
      break;
    case EventKind::PlugHit:
      particles_.emit(particle::kWallHit, {event.position, event.direction, 1.4F, hue::kEnzyme});
      break;
    case EventKind::PlugBurst:
      explode(event.position, 2, hue::kBeacon);
      for (int scrap = 0; scrap < kScraps; ++scrap) {
        const Vec3 place = onHoop({event.position, facing(event.direction)}, 0.4F * event.amount,
                                  kTau * static_cast<float>(scrap) / kScraps);
        particles_.emit(particle::kWallHit, {place, directionOr(place - event.position, kUp), 2.5F, hue::kEnzyme});
      }
      break;
    case EventKind::LampLit: particles_.emit(particle::kSparkle, {event.position, kUp, 1.4F, hue::kLamplight}); break;
    case EventKind::EnemyWoke:
      particles_.emit(particle::kRipple, {event.position, kUp, 3, hue::kThreat});
      flares_.push_back({event.position, hue::kThreat, 30});
      break;
    case EventKind::EnemyAmbushed:
      particles_.emit(particle::kExplosion, {event.position, kUp, 1.8F, tissue});
      particles_.emit(particle::kMist, {event.position, kUp, 2.5F, tissue});
      particles_.emit(particle::kRipple, {event.position, kUp, 2.2F, hue::kThreat});
      flares_.push_back({event.position, hue::kThreat, 26});
      break;
    default: break;
  }
}

void Effects::reactToPlayer(const Level& level, const State& state, const Event& event) {
  const Placement& player = state.person().placement;
  const Colour tissue{glm::mix(level.tissue.glow, Vec3(1), 0.3F), 1};
  switch (event.kind) {
    case EventKind::Stroked: {
      const Vec3 side = player.right() * (state.person().tail.lastSide == Side::Left ? -1.0F : 1.0F);
      particles_.emit(particle::kWake, {player.position - player.forward() * 1.5F + side * 0.5F, side, 1.2F});
      break;
    }
    case EventKind::Leapt:
      particles_.emit(particle::kRipple, {player.position, kUp, 0.8F, hue::kSelf});
      particles_.emit(particle::kWake, {player.position - player.forward() * kWakeDistance, -player.forward(), 2});
      break;
    case EventKind::Whirled:
      particles_.emit(particle::kSparkle, {player.position, kUp, event.amount / 4, hue::kSelf});
      particles_.emit(particle::kRipple, {player.position, kUp, 1.2F, hue::kSelf});
      break;
    case EventKind::HitWall:
      particles_.emit(particle::kWallHit, {player.position - event.direction * 0.7F, event.direction, 0.6F, tissue});
      break;
    case EventKind::Fired:
      particles_.emit(particle::kFlash,
                      {player.position + player.forward() * 1.6F, kUp, 0.4F, faded(hue::kEnzyme, 0.6F)});
      break;
    case EventKind::PlayerHurt:
      particles_.emit(particle::kEnemyHit, {player.position, event.direction, 0.6F, hue::kThreat});
      break;
    case EventKind::ShieldBroke: particles_.emit(particle::kExplosion, {player.position, kUp, 0.6F, hue::kSelf}); break;
    case EventKind::ShieldRegrew: particles_.emit(particle::kRipple, {player.position, kUp, 0.5F, hue::kSelf}); break;
    case EventKind::GlucoseEaten: celebrate(player.position, 0.7F, hue::kGlucose); break;
    case EventKind::ZincEaten: celebrate(player.position, 0.7F, hue::kEnzyme); break;
    case EventKind::SecretFound: celebrate(player.position, 1.5F, hue::kWhite); break;
    case EventKind::MutationGained: celebrate(player.position, 1.2F, hue::kMutation); break;
    default: break;
  }
}

void Effects::reactToFight(const Level& level, const Event& event) {
  const Colour species = hue::of(event.species);
  switch (event.kind) {
    case EventKind::ShotHitWall: {
      const Vec3 position = event.position + event.direction * 0.4F;
      const Colour shot = hue::of(static_cast<Shooter>(event.index));
      particles_.emit(particle::kWallHit, {position, event.direction, 1, shot});
      particles_.emit(particle::kMist, {position, event.direction, 0.7F, {level.tissue.glow, 1}});
      flares_.push_back({position + event.direction, shot, 10});
      break;
    }
    case EventKind::ShotGlanced: particles_.emit(particle::kRipple, {event.position, kUp, 0.3F}); break;
    case EventKind::ShotBurst:
      particles_.emit(particle::kRipple, {event.position, kUp, event.amount / kRippleRadius, hue::kEnzyme});
      particles_.emit(particle::kMist, {event.position, kUp, 1.3F, hue::kEnzyme});
      break;
    case EventKind::EnemyHurt:
    case EventKind::Rammed:
      particles_.emit(particle::kEnemyHit, {event.position, -event.direction});
      particles_.emit(particle::kFlash, {event.position, kUp, 0.8F, faded(species, 0.6F)});
      break;
    case EventKind::EnemyDestroyed:
      explode(event.position, event.amount, species);
      husks_.push_back({event.species, {event.position, facing(event.direction)}, event.amount, event.plan});
      break;
    case EventKind::WeakPointBurst: explode(event.position, 2, hue::kBeacon); break;
    case EventKind::EnemyNoticed: particles_.emit(particle::kFlash, {event.position, kUp, 1.2F, species}); break;
    case EventKind::EnemyCalled: particles_.emit(particle::kRipple, {event.position, kUp, 2.5F, species}); break;
    case EventKind::PhaseBegan: particles_.emit(particle::kRipple, {event.position, kUp, 5, hue::kThreat}); break;
    case EventKind::AntibodyShaken: particles_.emit(particle::kEnemyHit, {event.position, kUp, 0.5F, species}); break;
    default: break;
  }
}

void Effects::reactToLevel(const State& state, const Event& event) {
  switch (event.kind) {
    case EventKind::CheckpointPassed: celebrate(state.person().position(), 1, hue::kSelf); break;
    case EventKind::CloudCellHit: particles_.emit(particle::kFizz, {event.position, kUp, 1, hue::kEnzyme}); break;
    case EventKind::CloudCellBurst: explode(event.position, 1, hue::kBeacon); break;
    case EventKind::ShellBurned:
      particles_.emit(particle::kFizz, {event.position, event.direction, 1.2F, hue::kEnzyme});
      break;
    case EventKind::ShellBreached: celebrate(event.position, 1.5F, hue::kWhite); break;
    case EventKind::Won: celebrate(state.person().position(), 1.5F, hue::kBeacon); break;
    case EventKind::Lost:
      if (state.defeat == Defeat::Destroyed) explode(state.person().position(), 0.3F, hue::kSelf);
      break;
    default: break;
  }
}

void Effects::leaveTrails(const Level& level, const State& state) {
  for (const Shot& shot : state.shots) {
    if ((state.tick + shot.id) % 2 == 0 && shot.shooter != Shooter::Caster)
      particles_.emit(particle::kShot, {shot.previous, kUp, 1, hue::of(shot.shooter)});
  }
  for (const Husk& husk : husks_) {
    if (isBoss(husk.species) && state.tick % 8 == 0) {
      particles_.emit(particle::kSparkle, {husk.placement.position, kUp, 3, hue::kBeacon});
    }
  }
  if (state.defeat == Defeat::Destroyed && state.ticksSinceOutcome < kTicksPerSecond && state.tick % 6 == 0) {
    const Vec3 alongBody = state.person().position() - state.person().forward() * (5 * sceneSecondsOf(state));
    particles_.emit(particle::kSparkle, {alongBody, kUp, 0.45F, hue::kSelf});
  }
  if (state.person().inAcid && state.tick % 4 == 0) {
    particles_.emit(particle::kFizz, {state.person().position(), kUp, 0.8F, hue::kAcid});
  }
  if (state.outcome == Outcome::Won && level.goalKind == Goal::Ovum &&
      (reaches(state, Fusion::kMerging.to) || reaches(state, Fusion::kCleaving.to))) {
    celebrate(level.goal.centre, level.goal.radius / 3, hue::kWhite);
  }
}

void Effects::explode(Vec3 position, float radius, Colour colour) {
  const float scale = 0.9F + 0.45F * radius;
  particles_.emit(particle::kExplosion, {position, kUp, scale, colour});
  particles_.emit(particle::kMist, {position, kUp, scale, colour});
  particles_.emit(particle::kRipple, {position, kUp, 1.3F * scale, faded(colour, 0.6F)});
  particles_.emit(particle::kFlash, {position, kUp, 1.8F * scale});
  flares_.push_back({position, faded(colour, 1.2F), 20 * scale});
}

void Effects::celebrate(Vec3 position, float scale, Colour colour) {
  particles_.emit(particle::kSparkle, {position, kUp, scale, colour});
  particles_.emit(particle::kRipple, {position, kUp, scale, colour});
  flares_.push_back({position, colour, 20 * scale});
}

void Effects::paint(const SceneBuilder& scene) const {
  std::vector<Sprite> sprites;
  particles_.addSprites(sprites, scene.lag);
  for (Sprite& sprite : sprites) {
    sprite.colour.a *= scene.clearOfLens({sprite.position, sprite.radius});
    scene.sprite(sprite);
  }
  for (const Husk& husk : husks_) paintHusk(scene, husk);
  for (const Flare& flare : flares_) scene.light(flare.position, faded(flare.colour, flare.strength), flare.reach);
}

float joltOf(const Event& event, Vec3 player) {
  switch (event.kind) {
    case EventKind::PlayerHurt: return 0.35F + event.amount / 40;
    case EventKind::HitMechanism:
    case EventKind::Shoved:
    case EventKind::HitWall: return event.amount / 40;
    case EventKind::EnemyDestroyed: return 4 * event.amount / (10 + glm::distance(event.position, player));
    case EventKind::ValveShut:
      return 0.25F * (1 - glm::smoothstep(10.0F, 35.0F, glm::distance(event.position, player)));
    case EventKind::Leapt:
    case EventKind::Squeezed:
    case EventKind::Snared:
    case EventKind::AntibodyLatched: return 0.2F;
    case EventKind::ShieldBroke:
    case EventKind::Rammed:
    case EventKind::WeakPointBurst: return 0.45F;
    case EventKind::TideSetOff:
    case EventKind::PhaseBegan:
    case EventKind::Lost: return 0.8F;
    default: return 0;
  }
}

}  // namespace zygote::voyage
