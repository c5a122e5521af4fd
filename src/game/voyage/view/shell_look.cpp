#include "game/voyage/view/shell_look.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kGrainRange = 70;
constexpr float kDrillingGap = 30;  ///< A rival this near the shell is at work on it.
constexpr Colour kThinColour{0.55F, 1, 0.9F, 1};

/// She is translucent, so this stands in for her hiding what is on her far side.
float unhiddenByOvum(const SceneBuilder& scene, Vec3 point) {
  const Sphere& shell = scene.level.goal;
  const Vec3 eye = scene.eye().position;
  const Vec3 line = point - eye;
  const float share = std::clamp(glm::dot(shell.centre - eye, line) / (glm::dot(line, line) + 1e-4F), 0.0F, 1.0F);
  return glm::smoothstep(0.96F, 1.0F, glm::distance(eye + line * share, shell.centre) / shell.radius);
}

/// Close to, a great shell is too clear and too flat to be seen, so it is dusted with beads.
void paintShellGrain(const SceneBuilder& scene, float opacity) {
  constexpr int kBeads = 3000;
  constexpr float kSpiralTurn = 2.39996323F;
  const Sphere& shell = scene.level.goal;
  if (opacity <= 0 || scene.rangeTo(shell.centre) > shell.radius + kGrainRange) return;
  for (int bead = 0; bead < kBeads; ++bead) {
    const auto count = static_cast<float>(bead);
    const float height = 1 - (2 * count + 1) / kBeads;
    const float ring = std::sqrt(1 - height * height);
    const Vec3 outward(ring * std::cos(kSpiralTurn * count), height, ring * std::sin(kSpiralTurn * count));
    const Vec3 place = shell.centre + outward * shell.radius;
    if (glm::dot(outward, scene.eye().position - place) < 0) continue;
    const float shimmer = scene.wave(0.25F, 3 * outward.x + 5 * height);
    scene.sprite({.position = place,
                  .radius = 0.3F + 0.25F * shimmer,
                  .colour = faded(hue::kGlucose, 0.7F * opacity * scene.within(kGrainRange, place)),
                  .image = SpriteImage::Mote});
  }
}

/// A bright pool with a rim, and a plume that shows over her horizon.
void paintThinSpot(const SceneBuilder& scene, Vec3 outward, float opacity) {
  constexpr int kPlumeMotes = 60;
  const Sphere& shell = scene.level.goal;
  const float radius = shell.radius * std::sin(tuning::ovum::kThinSpotAngle);
  const Placement spot{shell.centre + outward * shell.radius, facing(outward)};
  const float shown = opacity * unhiddenByOvum(scene, spot.position);
  const float inward = glm::fract(0.6F * scene.seconds);
  scene.hoop(spot, radius, 0.1F * radius, faded(kThinColour, shown));
  scene.hoop(spot, radius * (1 - inward), 0.07F * radius, faded(kThinColour, 0.7F * shown * std::sin(kPi * inward)));
  scene.signal({spot.position, 2 * radius, faded(kThinColour, shown)});
  scene.light(spot.position + outward * 4.0F, faded(kThinColour, shown), 4 * radius);
  Random random(kPlumeMotes);
  for (int mote = 0; mote < kPlumeMotes; ++mote) {
    const float risen = glm::fract(random.unit() + 0.25F * scene.seconds);
    const float offAxis = radius * std::sqrt(random.unit());
    const Vec3 place = onHoop(spot, offAxis, kTau * random.unit()) + outward * (0.8F * shell.radius * risen);
    const float strength = opacity * (1 - risen) * unhiddenByOvum(scene, place) * scene.clearOfLens({place, 5});
    scene.signal({.position = place,
                  .radius = 0.2F + scene.rangeTo(place) / 130,
                  .colour = faded(kThinColour, strength),
                  .streak = outward * 9.0F});
  }
}

/// Where a swimmer's enzyme is eating through. The hole widens as it deepens.
void paintBreach(const SceneBuilder& scene, Vec3 outward, float burn, Colour colour) {
  const Sphere& shell = scene.level.goal;
  const Vec3 breach = shell.centre + outward * (shell.radius + 0.2F);
  const float size = std::max(1.0F, scene.rangeTo(breach) / 30);
  colour.a *= glm::mix(0.35F, 1.0F, unhiddenByOvum(scene, breach));
  scene.signal({breach, size * (1 + 2 * burn), faded(colour, 0.7F)});
  scene.signal({.position = breach,
                .radius = size * (0.8F + 1.6F * burn + 0.2F * scene.wave(2)),
                .colour = burn >= 1 ? hue::kWhite : colour,
                .image = SpriteImage::Ring,
                .radiance = 0.5F});
}

}  // namespace

void paintShellSurface(const SceneBuilder& scene, float opacity) {
  const Sphere& shell = scene.level.goal;
  const State& state = scene.state;
  paintShellGrain(scene, opacity * greatnessOf(shell));
  for (const Vec3 spot : state.ovum.thinSpots) paintThinSpot(scene, spot, opacity);
  if (state.outcome != Outcome::Playing) return;
  for (const Player& player : state.players) {
    if (player.burn <= 0 || !player.isSwimming()) continue;
    const Vec3 offset = player.blended(scene.viewParams.blend).position - shell.centre;
    if (!player.rival) {
      paintBreach(scene, state.ovum.breach, player.burn, hue::kEnzyme);
    } else if (glm::length(offset) < shell.radius + kDrillingGap) {
      paintBreach(scene, directionOr(offset, kUp), player.burn, hue::of(player));
    }
  }
}

}  // namespace zygote::voyage
