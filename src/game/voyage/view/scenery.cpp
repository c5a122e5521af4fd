#include "game/voyage/view/scenery.hpp"

#include <algorithm>

#include "game/voyage/rules/water.hpp"
#include "game/voyage/view/mechanism_look.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

void paintAcid(const SceneBuilder& scene, AcidPool pool, Random random) {
  const float presence = presenceOf(scene.state, pool.phases);
  if (presence <= 0) return;
  // One that is welling up bubbles where its surface will be, as a warning.
  const float brim = pool.surface.y;
  pool.surface.y = surfaceOf(pool, scene.state);
  scene.frame.pools.push_back({pool.surface, pool.radius, Vec3(hue::kAcid)});
  scene.light(pool.surface + kUp * 2.0F, faded(hue::kAcid, 0.45F * presence), pool.radius + 10);
  const int bubbles = std::min(static_cast<int>(2 * pool.radius), 40);
  for (int bubble = 0; bubble < bubbles; ++bubble) {
    const Vec3 place = random.inBall() * Vec3(pool.radius, 0, pool.radius);
    const float speed = random.between(0.15F, 0.35F);
    const float risen = glm::fract(random.unit() + speed * scene.seconds);
    scene.sprite(
        {.position = pool.surface + place + Vec3(0.3F * std::sin(9 * risen), (6 + brim - pool.surface.y) * risen, 0),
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
    if (!level.checkpoints[next].gland) paintCheckpoint(scene, level.checkpoints[next], 0);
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
  for (const Player& rival : state.players) {
    if (rival.opponent && rival.isSwimming()) outline({rival.blended(blend).position, rival.radius}, hue::of(rival));
  }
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
  paintMechanismShapes(scene);
}

}  // namespace zygote::voyage
