#include "game/voyage/view/enemy_look.hpp"

#include <algorithm>

#include "game/voyage/view/palette.hpp"
#include "scene/transforms.hpp"

namespace zygote::voyage {
namespace {

/// Sperm are modelled at their real size, and the others with a radius of 1.
Vec3 scaleOf(const Enemy& enemy) {
  if (isSperm(enemy.species)) return Vec3(1);
  // A cell gathers itself before it strikes, and stretches out as it does.
  const bool lunging = enemy.mode == Mode::Strike && enemy.attack == Attack::Lunge;
  const float stretch = lunging ? 1 + 0.3F * std::exp(-2 * enemy.modeSeconds) : 1 - 0.2F * enemy.warning();
  const float girth = 1 / std::sqrt(stretch);
  return Vec3(girth, girth, stretch) * enemy.radius;
}

Role roleOf(Species species) {
  switch (species) {
    case Species::Fighter: return Role::Fighter;
    case Species::Racer: return Role::Racer;
    case Species::Caster:
    case Species::Neutrophil: return Role::Neutrophil;
    case Species::Antibody: return Role::Antibody;
    case Species::Swarm:
    case Species::Macrophage: return Role::Macrophage;
  }
  return Role::Fighter;
}

/// Its figure and how much larger that is drawn, which its level may have chosen.
std::pair<Figure, float> looksOf(const SceneBuilder& scene, Species species, int plan) {
  const Figure& usual = scene.models[roleOf(species)];
  if (plan < 0) return {usual, 1};
  const EnemySpawn& spawn = scene.level.enemies[static_cast<std::size_t>(plan)];
  return {spawn.look ? scene.models.look(*spawn.look) : usual, spawn.scale};
}

Vec3 flashOf(const SceneBuilder& scene, const Enemy& enemy) {
  const bool boss = enemy.species == Species::Macrophage;
  const float hurt = (boss ? 0.2F : 0.25F) * std::exp(-12 * enemy.sinceHurt);
  const float warning = enemy.warning() * (0.35F + 0.25F * scene.wave(2.5F));
  const float rage = 0.2F * static_cast<float>(enemy.as<BossState>().phase) * scene.pulse();
  return (Vec3(hurt) + Vec3(hue::kThreat) * (warning + rage)) * (boss ? 0.4F : 1);
}

/// A ring closes on the enemy, and it strikes as the ring arrives. What goes with the ring tells the attack.
void paintWarning(const SceneBuilder& scene, const Enemy& enemy, const Placement& placement) {
  const float warning = enemy.warning();
  const Vec3 mouth = placement.position + placement.forward() * (enemy.radius * 1.15F);
  const Colour colour = faded(glm::mix(hue::kThreat, hue::kWhite, 0.25F * warning), std::min(1.0F, 4 * warning));
  scene.sprite({.position = placement.position,
                .radius = enemy.radius * 1.4F + 0.8F + 3 * (1 - warning),
                .colour = colour,
                .image = SpriteImage::Ring,
                .radiance = 0.4F});
  scene.light(mouth, faded(hue::kThreat, 0.7F * warning), 10 + 3 * enemy.radius);
  if (enemy.attack == Attack::Shoot) {
    scene.sprite({.position = mouth,
                  .radius = (1.2F + 0.5F * enemy.radius) * warning,
                  .colour = glm::mix(hue::kThreat, hue::kWhite, warning * warning),
                  .image = SpriteImage::Star,
                  .turn = 3 * warning});
  } else if (enemy.attack == Attack::Lunge) {
    constexpr int kDashes = 8;
    for (int dash = 0; dash < kDashes; ++dash) {
      const float along = (static_cast<float>(dash) + glm::fract(3 * scene.seconds)) / kDashes;
      scene.sprite({.position = mouth + placement.forward() * (along * warning * (6 + 4 * enemy.radius)),
                    .radius = 0.25F + 0.1F * enemy.radius,
                    .colour = faded(colour, 1 - along * along),
                    .streak = placement.forward()});
    }
  }
}

/// Specks that race into the macrophage's mouth.
void paintGulp(const SceneBuilder& scene, const Enemy& enemy, const Placement& placement) {
  constexpr int kSpecks = 70;
  const float strength = enemy.mode == Mode::WindUp ? enemy.warning() : 1;
  const Vec3 mouth = placement.position + placement.forward() * enemy.radius;
  Random random(enemy.id);
  for (int speck = 0; speck < kSpecks; ++speck) {
    const Vec3 outward = glm::normalize(placement.forward() + random.direction() * 0.75F);
    const float left = 1 - glm::fract(random.unit() + 1.3F * scene.seconds);
    scene.sprite({.position = mouth + outward * (34 * left),
                  .radius = 0.2F,
                  .colour = {1, 0.7F, 0.6F, strength * std::sin(kPi * left)},
                  .image = SpriteImage::Mote,
                  .streak = outward * 2.5F});
  }
}

void paintWeakPoints(const SceneBuilder& scene, const Enemy& enemy, const Placement& placement) {
  for (const WeakPoint& point : enemy.weakPoints) {
    if (point.health <= 0) continue;
    const Vec3 offset = placement.orientation * (point.offset * scaleOf(enemy) / enemy.radius);
    const Placement seat{placement.position + offset, facing(offset, placement.up())};
    const float size = point.radius * (point.open ? 1 + 0.1F * scene.wave(1.5F) : 0.6F);
    Actor& actor = scene.actor(scene.models[Role::WeakPoint], seat, Vec3(size));
    actor.velocity = enemy.motion() / kTickSeconds;
    actor.castsShadow = false;
    if (point.open) {
      actor.flash = Vec3(0.1F * scene.wave(1.5F) + 0.25F * std::exp(-12 * enemy.sinceHurt));
      scene.haze(seat.position + seat.forward() * size, 2.4F * size, faded(hue::kBeacon, 0.2F));
    } else {
      actor.tint = {0.3F, 0.16F, 0.22F, 1};
    }
  }
}

void paintEnemy(const SceneBuilder& scene, const Enemy& enemy, const Gait& gait, float opacity) {
  const auto [figure, scale] = looksOf(scene, enemy.species, enemy.plan);
  Entity entity(enemy, figure, scene.viewParams.blend);
  if (isSperm(enemy.species)) entity.placement = gait.leaning(entity.placement, scene.lag);
  const Placement& placement = entity.placement;
  entity.offset = scaled(scaleOf(enemy) * scale);
  gait.animate(entity, scene.lag);
  Actor& actor = entity.addTo(scene.frame);
  actor.flash = flashOf(scene, enemy);
  actor.tint.a = opacity;

  // A small body far off is a few pixels, so it carries a halo that grows with distance.
  const float distance = glm::distance(placement.position, scene.eye().position);
  const Colour colour = hue::of(enemy.species);
  if (enemy.species == Species::Macrophage) {
    paintWeakPoints(scene, enemy, placement);
    scene.light(placement.position, faded(colour, 0.45F), 6 * enemy.radius);
  } else {
    const float afar = glm::smoothstep(20.0F, 55.0F, distance);
    const float strength = 0.7F * afar * opacity;
    scene.shade({placement.position, enemy.radius}, (1 - afar) * opacity);
    scene.haze(placement.position, enemy.radius * 2 + distance / 30, faded(colour, strength));
  }
  if (enemy.mode == Mode::WindUp) paintWarning(scene, enemy, placement);
  if (enemy.attack == Attack::Gulp && (enemy.mode == Mode::WindUp || enemy.mode == Mode::Strike)) {
    paintGulp(scene, enemy, placement);
  }
  if (enemy.mode == Mode::Burn) {
    scene.glow(placement.position + placement.forward() * enemy.radius, 1 + scene.wave(2.5F), colour);
  }
}

}  // namespace

void paintHusk(const SceneBuilder& scene, const Husk& husk) {
  const float gone = std::max(0.0F, husk.age - scene.lag) / husk.seconds();
  const auto [figure, scale] = looksOf(scene, husk.species, husk.plan);
  const float size = (isSperm(husk.species) ? 1 : husk.radius) * (1 + 0.35F * std::sqrt(gone));
  Entity entity(Body::restingAt(husk.placement), figure, 1);
  entity.offset = scaled(Vec3(size * scale));
  entity.playCycles(3 * husk.age);
  Actor& actor = entity.addTo(scene.frame);
  actor.tint.a = (1 - gone) * scene.clearOfLens({husk.placement.position, size});
  actor.flash = Vec3(hue::of(husk.species)) * (0.15F * (1 - gone));
  actor.castsShadow = false;
}

void paintEnemies(const SceneBuilder& scene, const Gaits& gaits) {
  // The fusion has the stage to itself.
  const bool fusing = scene.state.outcome == Outcome::Won && scene.level.goalKind == Goal::Ovum;
  const float presence = fusing ? 1 - glm::smoothstep(1.5F, 4.0F, scene.sceneSeconds) : 1;
  for (const Enemy& enemy : scene.state.enemies) {
    const float opacity = presence * scene.clearOfView(enemy.sphere());
    if (opacity > 0 && scene.isNear(enemy.sphere())) paintEnemy(scene, enemy, gaits.of(enemy), opacity);
  }
}

}  // namespace zygote::voyage
