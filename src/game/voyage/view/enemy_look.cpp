#include "game/voyage/view/enemy_look.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/palette.hpp"
#include "scene/transforms.hpp"

namespace zygote::voyage {
namespace {

constexpr Colour kSleepColour{0.35F, 0.42F, 0.8F, 1};
constexpr float kSleeperBrightness = 0.75F;
constexpr float kLurkerBrightness = 0.35F;
constexpr Vec3 kSpentTint{1.6F, 1.5F, 0.25F};
constexpr float kOpenSwarmBrightness = 0.5F;
constexpr float kEnemyFogShare = 0.7F;

/// Sperm are modelled at the player's size, and the others with a radius of 1.
float modelScaleOf(Species species, float radius) {
  return isSperm(species) ? radius / tuning::swim::kRadius : radius;
}

Vec3 scaleOf(const Enemy& enemy) {
  if (isSperm(enemy.species)) return Vec3(modelScaleOf(enemy.species, enemy.radius));
  // One that holds on must not hide the head.
  if (enemy.mode == Mode::Latched) return Vec3(std::min(enemy.radius, tuning::swim::kRadius));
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
    case Species::Caster: return Role::Caster;
    case Species::Neutrophil: return Role::Neutrophil;
    case Species::Antibody: return Role::Antibody;
    case Species::Swarm: return Role::Swarm;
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

/// A swarm dims while it can be hurt, so that its weak points stand out.
float brightnessOf(const Enemy& enemy) {
  const bool open = enemy.species == Species::Swarm && std::ranges::any_of(enemy.weakPoints, &WeakPoint::open);
  return open ? kOpenSwarmBrightness : 1;
}

Vec3 flashOf(const SceneBuilder& scene, const Enemy& enemy) {
  const bool boss = isBoss(enemy.species);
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
  if (enemy.attack == Attack::Cast) {
    const Vec3 toPerson = directionOr(scene.player.position - placement.position, placement.forward());
    const Placement loom{placement.position + toPerson * (1.6F * enemy.radius),
                         facing(toPerson) * glm::angleAxis(6 * warning, kForward)};
    scene.actor(scene.models[Role::Net], loom, Vec3(0.7F * tuning::caster::kNetRadius * warning)).castsShadow = false;
  } else if (enemy.attack == Attack::Shoot) {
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
      scene.haze(seat.position + seat.forward() * size, 2.4F * size, faded(hue::kBeacon, 0.3F));
    } else {
      actor.tint = {0.3F, 0.16F, 0.22F, 1};
    }
  }
}

/// Slow bubbles rise from it while it is calm. As it is disturbed, a red ring closes round it bead by bead.
void paintSleep(const SceneBuilder& scene, const Enemy& enemy, Vec3 position) {
  constexpr int kBubbles = 3;
  constexpr int kBeads = 20;
  for (int bubble = 0; bubble < kBubbles; ++bubble) {
    const float risen = glm::fract(0.2F * scene.seconds + static_cast<float>(bubble) / kBubbles + enemy.lane.x);
    scene.sprite({.position = position + Vec3(0.3F * std::sin(7 * risen), 1 + 1.5F * risen, 0) * enemy.radius,
                  .radius = enemy.radius * (0.08F + 0.2F * risen),
                  .colour = faded(hue::kSelf, std::sin(kPi * risen) * (1 - enemy.alarm)),
                  .image = SpriteImage::Bubble});
  }
  const Placement dial{position, scene.eye().orientation};
  for (int bead = 0; bead < kBeads; ++bead) {
    const float shown = std::min(1.0F, enemy.alarm * kBeads - static_cast<float>(bead));
    if (shown <= 0) break;
    const Vec3 place = onHoop(dial, 1.7F * enemy.radius, kPi / 2 - kTau * static_cast<float>(bead) / kBeads);
    scene.sprite({place, 0.17F * enemy.radius, faded(hue::kThreat, shown), SpriteImage::Mote, 0, 0.4F});
  }
}

/// A sleeper is dim and blue, breathes, and trembles and reddens as it stirs. A lurker lies flat and dark, and only
/// its slow red throb gives it away.
void paintDormant(const SceneBuilder& scene, const Enemy& enemy, Entity entity, float opacity) {
  const bool asleep = enemy.mode == Mode::Asleep;
  const float breath = scene.wave(0.25F, enemy.lane.x);
  const Vec3 position = entity.placement.position;
  entity.placement.position += glm::sin(Vec3(31, 37, 43) * scene.seconds) * (0.07F * enemy.radius * enemy.alarm);
  entity.offset *= scaled(Vec3(1, asleep ? 0.9F : 0.7F, 1) * (0.88F + 0.12F * breath));
  Actor& actor = entity.addTo(scene.frame);
  const Vec3 calm = asleep ? Vec3(0.6F, 1.2F, 1.9F) * kSleeperBrightness : Vec3(kLurkerBrightness);
  actor.tint = {glm::mix(calm, Vec3(1.3F, 0.45F, 0.3F), enemy.alarm), opacity};
  actor.flash = Vec3(hue::kThreat) * (0.25F * enemy.alarm);
  actor.fogShare = kEnemyFogShare;
  const Colour colour = asleep ? glm::mix(kSleepColour, hue::kThreat, enemy.alarm) : hue::kThreat;
  scene.haze(position, 2.2F * enemy.radius, faded(colour, opacity * (0.25F + 0.25F * breath + 0.3F * enemy.alarm)));
  if (asleep) paintSleep(scene, enemy, position);
}

/// A bubble, fed along a thread from its swarm, while it can't be hurt. Spent, it glows as a weak point does.
void paintGuard(const SceneBuilder& scene, const Enemy& caster, Vec3 position, float opacity) {
  constexpr int kLinks = 14;
  if (caster.mode == Mode::Recover) {
    scene.glow(position, caster.radius * (2.2F + 0.4F * scene.wave(2)), faded(hue::kBeacon, 0.8F * opacity));
    scene.light(position, faded(hue::kBeacon, 0.7F), 7 * caster.radius);
  }
  const Enemy* swarm = findEnemy(scene.state, caster.as<CasterState>().swarm);
  if (!caster.isShielded() || swarm == nullptr) return;
  for (const SpriteImage image : {SpriteImage::Bubble, SpriteImage::Ring})
    scene.sprite({position, 2.1F * caster.radius, faded(hue::kStream, 0.7F * opacity), image});
  const auto at = [&](int link) {
    const float share = static_cast<float>(link) / kLinks;
    return glm::mix(swarm->position(), position, glm::mix(0.25F, 0.85F, share)) - kUp * std::sin(kPi * share);
  };
  for (int link = 0; link < kLinks; ++link) {
    const float surge = scene.wave(1.5F, -0.15F * static_cast<float>(link));
    scene.thread(at(link), at(link + 1), 0.45F + 0.45F * surge, faded(hue::kStream, 0.5F + 0.5F * surge));
  }
}

void paintEnemy(const SceneBuilder& scene, const Enemy& enemy, const Gait& gait, float opacity) {
  const auto [figure, scale] = looksOf(scene, enemy.species, enemy.plan);
  Entity entity(enemy, figure, scene.viewParams.blend);
  if (isSperm(enemy.species)) entity.placement = gait.leaning(entity.placement, scene.lag);
  const Placement& placement = entity.placement;
  entity.offset = scaled(scaleOf(enemy) * scale);
  gait.animate(entity, scene.lag);
  if (enemy.isDormant()) return paintDormant(scene, enemy, entity, opacity);
  const bool spentCaster = enemy.species == Species::Caster && enemy.mode == Mode::Recover;
  Actor& actor = entity.addTo(scene.frame);
  actor.flash = flashOf(scene, enemy);
  actor.tint = {spentCaster ? kSpentTint : Vec3(brightnessOf(enemy)), opacity};
  actor.fogShare = kEnemyFogShare;

  // A small body far off is a few pixels, so it carries a halo that grows with distance.
  const float distance = glm::distance(placement.position, scene.eye().position);
  const Colour colour = spentCaster ? hue::kBeacon : hue::of(enemy.species);
  if (isBoss(enemy.species)) {
    paintWeakPoints(scene, enemy, placement);
    scene.light(placement.position, faded(colour, 0.45F), 6 * enemy.radius);
  } else {
    const float afar = glm::smoothstep(20.0F, 55.0F, distance);
    const float strength = 0.7F * afar * opacity * glm::smoothstep(8.0F, 28.0F, distance / enemy.radius);
    scene.shade({placement.position, enemy.radius}, (1 - strength / 0.7F) * opacity);
    scene.haze(placement.position, enemy.radius * 2 + distance / 30, faded(colour, strength));
  }
  if (enemy.species == Species::Caster) paintGuard(scene, enemy, placement.position, opacity);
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
  const float size = modelScaleOf(husk.species, husk.radius) * (1 + 0.35F * std::sqrt(gone));
  Entity entity(Body::restingAt(husk.placement), figure, 1);
  entity.offset = scaled(Vec3(size * scale));
  entity.playCycles(3 * husk.age);
  Actor& actor = entity.addTo(scene.frame);
  actor.tint.a = (1 - gone) * scene.clearOfLens({husk.placement.position, size});
  actor.flash = Vec3(hue::of(husk.species)) * (0.15F * (1 - gone));
  actor.castsShadow = false;
}

void paintEnemies(const SceneBuilder& scene, const Gaits& gaits) {
  const float presence = presenceBesideFusion(scene);
  for (const Enemy& enemy : scene.state.enemies) {
    const float opacity = presence * scene.clearOfView(enemy.sphere());
    if (opacity > 0 && scene.isNear(enemy.sphere())) paintEnemy(scene, enemy, gaits.of(enemy), opacity);
  }
}

}  // namespace zygote::voyage
