#include "game/voyage/view/scenery.hpp"

#include <algorithm>

#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

/// Shots are seen one behind another. They are mostly paint, so that they pile up to their own colour and not to white.
void paintShot(const SceneBuilder& scene, const Shot& shot) {
  const Vec3 position = glm::mix(shot.previous, shot.position, scene.viewParams.blend);
  const Colour colour = hue::of(shot.shooter);
  const float opacity = scene.clearOfView({position, shot.radius});
  const Vec3 streak = shot.velocity * 0.035F;
  const auto add = [&](SpriteImage image, float radius, Colour tone, Vec3 stretch) {
    scene.sprite({position, radius, faded(tone, opacity), image, 0, 0.2F, stretch});
  };
  add(SpriteImage::Glow, 0.5F + 2 * shot.radius, colour, streak);
  if (shot.shooter == Shooter::Player) {
    add(SpriteImage::Mote, 0.6F * shot.radius, glm::mix(colour, hue::kWhite, 0.5F), streak * 0.6F);
  } else {
    // A hostile shot is hollow, so that it is told from the player's without its colour.
    add(SpriteImage::Mote, shot.radius * 1.1F, {0.25F, 0, 0.03F, 0.8F}, Vec3(0));
    add(SpriteImage::Ring, 0.2F + shot.radius * (1.1F + 0.15F * scene.wave(2.5F)), {1, 0.6F, 0.35F, 1}, Vec3(0));
  }
  scene.light(position, faded(colour, 0.6F), 13);
}

Role roleOf(PickupKind kind) {
  switch (kind) {
    case PickupKind::Glucose: return Role::Glucose;
    case PickupKind::Atp:
    case PickupKind::Zinc: return Role::Zinc;
    case PickupKind::Secret:
    case PickupKind::Mutation: return Role::Gene;
  }
  return Role::Glucose;
}

void paintPickup(const SceneBuilder& scene, const Pickup& pickup) {
  const float offset = Random(pickup.id).unit();
  const float bob = scene.wave(0.4F, offset);
  const Vec3 position = glm::mix(pickup.previous, pickup.position, scene.viewParams.blend) + kUp * (0.5F * bob - 0.25F);
  const Quat turn = glm::angleAxis(1.2F * scene.seconds + kTau * offset, kUp) * glm::angleAxis(0.35F, kForward);
  const float opacity = scene.clearOfView({position, 1.5F}) * (1 - glm::smoothstep(0.0F, 2.0F, scene.sceneSeconds));
  Actor& actor = scene.actor(scene.models[roleOf(pickup.kind)], {position, turn});
  actor.tint.a = opacity;
  actor.castsShadow = false;

  const Colour colour = hue::of(pickup.kind);
  const float size = pickup.kind == PickupKind::Mutation ? 1.7F : 1;
  scene.haze(position, size * (3 + 0.5F * bob), faded(colour, 0.45F * opacity));
  scene.light(position, faded(colour, 0.6F * opacity), 12 * size);
}

void paintAcid(const SceneBuilder& scene, const AcidPool& pool, Random random) {
  scene.frame.pools.push_back({pool.surface, pool.radius, Vec3(hue::kAcid)});
  scene.light(pool.surface + kUp * 2.0F, faded(hue::kAcid, 0.45F), pool.radius + 10);
  const int bubbles = std::min(static_cast<int>(2 * pool.radius), 40);
  for (int bubble = 0; bubble < bubbles; ++bubble) {
    const Vec3 place = random.inBall() * Vec3(pool.radius, 0, pool.radius);
    const float speed = random.between(0.15F, 0.35F);
    const float risen = glm::fract(random.unit() + speed * scene.seconds);
    scene.sprite({.position = pool.surface + place + Vec3(0.3F * std::sin(9 * risen), 6 * risen, 0),
                  .radius = speed * (0.8F + risen),
                  .colour = faded(hue::kAcid, 1 - risen * risen),
                  .image = SpriteImage::Bubble});
  }
}

/// A slack thread across a gob of mucus, beaded like a wet web.
void paintThread(const SceneBuilder& scene, const Sphere& blob, Random& random) {
  constexpr int kLinks = 12;
  constexpr Colour kGleam{0.7F, 1, 0.6F, 1};
  const Vec3 from = random.direction();
  const Vec3 to = directionOr(1.6F * random.direction() - from, -from);
  const Vec3 slack = -0.3F * (from + to) - kUp * (0.2F + 0.08F * scene.wave(0.2F, random.unit()));
  const auto along = [&](float links) {
    const float share = links / kLinks;
    return blob.centre + blob.radius * (glm::mix(from, to, share) + slack * (4 * share * (1 - share)));
  };
  for (int link = 0; link < kLinks; ++link) {
    const float middle = static_cast<float>(link) + 0.5F;
    const Vec3 place = along(middle);
    const float shown = glm::smoothstep(2.0F, 7.0F, glm::distance(place, scene.eye().position));
    const Vec3 stretch = 4.0F * (along(middle + 0.5F) - along(middle - 0.5F));
    scene.sprite({.position = place, .radius = 0.13F, .colour = faded(kGleam, 0.24F * shown), .streak = stretch});
    const float bead = random.between(-0.3F, 0.25F);
    if (bead > 0) scene.sprite({place, 0.1F + bead, faded(kGleam, 0.6F * shown), SpriteImage::Bubble});
  }
}

void paintMucus(const SceneBuilder& scene, const Sphere& blob, Random random) {
  constexpr int kThreads = 11;
  Actor& actor = scene.actor(scene.models[Role::Mucus], {blob.centre, facing(random.direction())}, Vec3(blob.radius));
  actor.castsShadow = false;
  for (int thread = 0; thread < kThreads; ++thread) paintThread(scene, blob, random);
}

/// A point on a circle that faces along the placement.
Vec3 onHoop(const Placement& hoop, float radius, float angle) {
  return hoop.position + hoop.orientation * Vec3(std::cos(angle), std::sin(angle), 0) * radius;
}

/// A hoop of lights that widens and fades once it has been passed.
void paintCheckpoint(const SceneBuilder& scene, const Placement& hoop, float sincePassed) {
  constexpr int kLights = 36;
  const float radius =
      std::clamp(scene.level.world->waterAt(hoop.position.x, hoop.position.z).depth() * 0.4F, 3.0F, 8.0F);
  for (int light = 0; light < kLights; ++light) {
    const float share = static_cast<float>(light) / kLights;
    const float shimmer = scene.wave(0.5F, 3 * share);
    const float angle = kTau * share + 0.2F * scene.seconds;
    const Vec3 position = onHoop(hoop, radius * (1 + sincePassed), angle);
    const Colour colour = faded(hue::kSelf, (0.5F + 0.5F * shimmer) * (1 - sincePassed));
    const Vec3 onward = onHoop(hoop, radius * (1 + sincePassed), angle + kTau / kLights) - position;
    scene.sprite({.position = position, .radius = 0.55F, .colour = colour, .streak = onward * 4.0F});
    if (light % 3 == 0) scene.sprite({position, 0.8F + shimmer, colour, SpriteImage::Star});
  }
}

/// A whirlpool of light that always faces the camera. While it is shut, it is dull red and skinned over.
void paintPassage(const SceneBuilder& scene) {
  constexpr int kArms = 5;
  constexpr int kSpecks = 320;
  const Sphere& goal = scene.level.goal;
  const bool open = scene.state.goalOpen;
  const Colour colour = open ? hue::kBeacon : hue::kThreat;
  scene.sprite({.position = goal.centre, .radius = 2.4F * goal.radius, .colour = faded(colour, 0.8F), .fogged = !open});
  if (!scene.isNear(goal)) return;
  scene.light(goal.centre, faded(colour, 0.6F), 30 + 2 * goal.radius);
  scene.glow(goal.centre, goal.radius, colour);

  const Placement hoop{goal.centre, facing(goal.centre - scene.eye().position)};
  Random random(kSpecks);
  for (int speck = 0; speck < kSpecks; ++speck) {
    const float out = 1 - glm::fract(random.unit() + scene.seconds * (open ? 0.22F : 0.04F));
    const float angle = kTau * static_cast<float>(speck % kArms) / kArms + 3.5F * out + random.between(-0.25F, 0.25F);
    const Vec3 position = onHoop(hoop, 1.3F * goal.radius * out, angle);
    scene.sprite({.position = position,
                  .radius = goal.radius * random.between(0.025F, 0.08F),
                  .colour = faded(colour, std::sin(kPi * out) * std::sqrt(out)),
                  .radiance = 0.7F,
                  .streak = onHoop(hoop, 1.3F * goal.radius * (out + 0.1F), angle + 0.35F) - position});
  }
  if (open) return;
  Actor& skin = scene.actor(scene.models[Role::Mucus], {goal.centre}, Vec3(goal.radius));
  skin.tint = {2, 0.3F, 0.25F, 1};
  skin.castsShadow = false;
}

}  // namespace

void paintItems(const SceneBuilder& scene) {
  for (const Shot& shot : scene.state.shots) paintShot(scene, shot);
  for (const Pickup& pickup : scene.state.pickups) {
    if (scene.isNear({pickup.position, 0})) paintPickup(scene, pickup);
  }
}

void paintScenery(const SceneBuilder& scene) {
  const Level& level = scene.level;
  const State& state = scene.state;
  Random seeds;
  for (const AcidPool& pool : level.acid) {
    const Random random(seeds.next());
    if (scene.isNear({pool.surface, pool.radius})) paintAcid(scene, pool, random);
  }
  for (const Sphere& blob : level.mucus) {
    const Random random(seeds.next());
    if (scene.isNear(blob)) paintMucus(scene, blob, random);
  }
  const auto passed = static_cast<std::size_t>(state.checkpoint);
  // The next on the common way, and those on branches before it.
  for (std::size_t next = passed; next < level.checkpoints.size(); ++next) {
    paintCheckpoint(scene, level.checkpoints[next], 0);
    if (level.checkpoints[next].radius == 0) break;
  }
  const auto sincePassed = static_cast<float>(state.seconds - state.atCheckpoint.seconds);
  if (passed > 0 && passed <= level.checkpoints.size() && sincePassed < 1) {
    paintCheckpoint(scene, level.checkpoints[passed - 1], sincePassed);
  }
  if (level.goalKind == Goal::Passage) paintPassage(scene);
}

void paintCollisionShapes(const SceneBuilder& scene) {
  const auto outline = [&](const Sphere& sphere, Colour colour) {
    if (scene.isNear(sphere)) scene.frame.addOutline(sphere, colour);
  };
  const State& state = scene.state;
  const float blend = scene.viewParams.blend;
  outline({scene.player.position, state.person().radius}, hue::kSelf);
  outline(scene.level.goal, hue::kBeacon);
  for (const Enemy& enemy : state.enemies) {
    outline({enemy.blended(blend).position, enemy.radius}, hue::kThreat);
    for (const WeakPoint& point : enemy.weakPoints) {
      if (point.open) outline(enemy.sphereOf(point), hue::kBeacon);
    }
  }
  for (const Shot& shot : state.shots) {
    outline({glm::mix(shot.previous, shot.position, blend), shot.radius}, hue::of(shot.shooter));
  }
  for (const CloudCell& cell : state.ovum.cloud) {
    if (cell.health > 0) outline(cell.sphere, hue::kWhite);
  }
  for (const Sphere& blob : scene.level.mucus) outline(blob, hue::kEnzyme);
  for (const Sphere& solid : scene.level.solids) outline(solid, hue::kWhite);
}

}  // namespace zygote::voyage
