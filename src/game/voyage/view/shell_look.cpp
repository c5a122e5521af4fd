#include "game/voyage/view/shell_look.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr std::array kGrainSpacings{2.2F, 6.0F};
constexpr Colour kGrainColour{0.8F, 0.85F, 1, 0.6F};
constexpr float kDrillingGap = 30;  ///< A rival this near the shell is at work on it.
constexpr Colour kThinColour{0.3F, 1, 0.9F, 1};

/// She is translucent, so this stands in for her hiding what is on her far side.
float unhiddenByOvum(const SceneBuilder& scene, Vec3 point) {
  const Sphere& shell = scene.level.goal;
  const Vec3 eye = scene.eye().position;
  const Vec3 line = point - eye;
  const float share = std::clamp(glm::dot(shell.centre - eye, line) / (glm::dot(line, line) + 1e-4F), 0.0F, 1.0F);
  return glm::smoothstep(0.96F, 1.0F, glm::distance(eye + line * share, shell.centre) / shell.radius);
}

/// Close to, a great shell is too clear and too flat to be seen, so it is dusted with beads. There is one for each
/// cell of a lattice that the shell passes through.
void paintShellGrain(const SceneBuilder& scene, float spacing, float opacity) {
  constexpr int kCellsEachWay = 14;
  constexpr int kSide = 2 * kCellsEachWay + 1;
  const Sphere& shell = scene.level.goal;
  const float range = spacing * kCellsEachWay;
  if (opacity <= 0 || scene.rangeTo(shell.centre) > shell.radius + range) return;
  const Vec3 corner = glm::round((scene.eye().position - shell.centre) / spacing) - Vec3(kCellsEachWay);
  for (int index = 0; index < kSide * kSide * kSide; ++index) {
    const Vec3 cell = corner + Vec3(glm::ivec3(index % kSide, index / kSide % kSide, index / (kSide * kSide)));
    if (std::abs(glm::length(cell) - shell.radius / spacing) > 0.5F) continue;
    Random random(static_cast<std::uint64_t>(std::lround(glm::dot(cell, Vec3(1, 211, 44521)))));
    const Vec3 outward = directionOr(cell + random.inBall() * 0.3F, kUp);
    const Vec3 place = shell.centre + outward * shell.radius;
    if (glm::dot(outward, scene.eye().position - place) < 0) continue;
    const float shimmer = 0.5F + 0.5F * scene.wave(0.4F, 9 * outward.x + 14 * outward.y);
    const float shown = opacity * scene.within(range, place) * scene.clearOfLens({place, spacing});
    scene.sprite({.position = place,
                  .radius = spacing * random.between(0.2F, 0.3F),
                  .colour = faded(kGrainColour, shimmer * shown),
                  .image = SpriteImage::Bubble});
  }
}

/// A bright pool with a rim, and a plume that shows over her horizon.
void paintThinSpot(const SceneBuilder& scene, Vec3 outward, float opacity) {
  constexpr int kPlumeMotes = 60;
  const Sphere& shell = scene.level.goal;
  const float radius = shell.radius * std::sin(tuning::ovum::kThinSpotAngle);
  const Placement spot{shell.centre + outward * shell.radius, facing(outward)};
  const float shown = opacity * unhiddenByOvum(scene, spot.position);
  const float thickness = 0.3F + scene.rangeTo(spot.position) / 80;
  const float inward = glm::fract(0.6F * scene.seconds);
  scene.hoop(spot, radius, thickness, faded(kThinColour, shown));
  scene.hoop(spot, radius * (1 - inward), 0.7F * thickness, faded(kThinColour, 0.7F * shown * std::sin(kPi * inward)));
  scene.signal({spot.position, 1.5F * radius, faded(kThinColour, 0.8F * shown), SpriteImage::Cloud, 0, 0.1F});
  scene.signal({spot.position, radius, faded(kThinColour, 0.55F * shown), SpriteImage::Mote, 0, 0.1F});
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
  // She is bright, so a colour shows on her only against a dark stain.
  if (greatnessOf(shell) > 0) scene.shade({breach, size * (1.5F + burn)}, colour.a);
  scene.signal({breach, size * (1 + 2 * burn), faded(colour, 0.7F), SpriteImage::Glow, 0, 0.4F});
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
  for (const float spacing : kGrainSpacings) paintShellGrain(scene, spacing, opacity * greatnessOf(shell));
  for (const Vec3 spot : state.ovum.thinSpots) paintThinSpot(scene, spot, opacity);
  if (state.outcome != Outcome::Playing) return;
  for (const Player& player : state.players) {
    if (player.burn <= 0 || !player.isSwimming()) continue;
    const Vec3 offset = player.blended(scene.viewParams.blend).position - shell.centre;
    if (!player.opponent) {
      paintBreach(scene, state.ovum.breach, player.burn, hue::kEnzyme);
    } else if (glm::length(offset) < shell.radius + kDrillingGap) {
      paintBreach(scene, directionOr(offset, kUp), player.burn, hue::of(player));
    }
  }
}

}  // namespace zygote::voyage
