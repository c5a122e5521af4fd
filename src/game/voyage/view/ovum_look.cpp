#include "game/voyage/view/ovum_look.hpp"

#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

// In the shell's radii.
constexpr float kCellRadius = 0.8F;
constexpr float kDaughterRadius = 0.54F;
constexpr float kDaughterOffset = 0.41F;
constexpr float kNucleusRadius = 0.17F;

constexpr float kModelledRange = 17;
constexpr Colour kCloudColour{1, 0.68F, 0.42F, 0.8F};

void paintCell(const Painter& painter, const Sphere& cell, float turn, float opacity) {
  const Placement placement{cell.centre, glm::angleAxis(turn + 0.04F * painter.seconds, kUp)};
  Actor& actor = painter.actor(painter.cast[Role::Ovum], placement, Vec3(cell.radius * (1 + 0.01F * painter.pulse())));
  actor.tint.a = opacity;
  actor.flash = Vec3(hue::kBeacon) * (0.06F * painter.pulse());
  actor.castsShadow = false;
}

void paintNucleus(const Painter& painter, const Sphere& nucleus, Colour colour) {
  if (nucleus.radius <= 0) return;
  const Placement placement{nucleus.centre, glm::angleAxis(0.3F * painter.seconds, kUp)};
  Actor& actor = painter.actor(painter.cast[Role::Nucleus], placement, Vec3(nucleus.radius));
  actor.tint = colour;
  actor.castsShadow = false;
  painter.glow(nucleus.centre, 2.6F * nucleus.radius, faded(colour, 0.5F));
}

/// His nucleus and hers circle each other as they close, and turn white as they merge.
void paintMeeting(const Painter& painter, const Fusion& fusion) {
  const float radius = fusion.ovum.radius;
  const Vec3 toCamera = glm::normalize(fusion.standpoint() - fusion.ovum.centre);
  const Vec3 apart = glm::angleAxis(kPi * 1.25F * fusion.met * fusion.met, toCamera) * fusion.breach * radius;
  const float touching = 0.9F * kNucleusRadius * (1 - fusion.merged);
  const float size = kNucleusRadius * radius * (1 + 0.25F * fusion.merged);
  paintNucleus(painter, {fusion.ovum.centre - apart * (touching * fusion.dissolved), size},
               glm::mix(hue::kBeacon, hue::kWhite, fusion.merged));
  if (fusion.merged >= 1) return;
  paintNucleus(painter, {fusion.ovum.centre + apart * glm::mix(0.5F, touching, fusion.met), size * fusion.dissolved},
               glm::mix(hue::kSelf, hue::kWhite, fusion.merged));
}

/// The threads that draw the two new nuclei apart.
void paintSpindle(const Painter& painter, const Fusion& fusion, Vec3 pole) {
  constexpr int kThreads = 9;
  constexpr int kBeads = 12;
  const float strength = std::sin(kPi * fusion.parted) * (1 - fusion.cleaved);
  const Vec3 axis = fusion.axis();
  for (int thread = 0; thread < kThreads; ++thread) {
    const Vec3 outward = glm::angleAxis(kTau * static_cast<float>(thread) / kThreads, axis) * perpendicularTo(axis);
    const Vec3 bulge = outward * (0.24F * fusion.ovum.radius);
    for (int bead = 0; bead < kBeads; ++bead) {
      const float along = (2 * static_cast<float>(bead) + 1) / kBeads - 1;
      painter.sprite({.position = fusion.ovum.centre + pole * along + bulge * (1 - along * along),
                      .radius = 0.012F * fusion.ovum.radius,
                      .colour = faded(hue::kSelf, strength),
                      .streak = (pole - bulge * (2 * along)) * (2.0F / kBeads)});
    }
  }
}

void paintDivision(const Painter& painter, const Fusion& fusion) {
  const Sphere& ovum = fusion.ovum;
  const Vec3 pole = fusion.axis() * (ovum.radius * kDaughterOffset);
  const float cellRadius = ovum.radius * glm::mix(kCellRadius, kDaughterRadius, fusion.cleaved);
  const float nucleusRadius = ovum.radius * kNucleusRadius * glm::mix(1.25F, 0.85F, fusion.parted);
  paintCell(painter, {ovum.centre + pole * fusion.cleaved, cellRadius}, 0, 1);
  paintCell(painter, {ovum.centre - pole * fusion.cleaved, cellRadius}, kPi, glm::smoothstep(0.0F, 0.4F, fusion.cleaved));
  for (const float side : {-1.0F, 1.0F}) {
    paintNucleus(painter, {ovum.centre + pole * (side * fusion.parted), nucleusRadius}, hue::kWhite);
  }
  paintSpindle(painter, fusion, pole * fusion.parted);
}

/// A front of sparks that runs over the shell from the breach to the far side, and flies off it.
void paintSealing(const Painter& painter, const Fusion& fusion, Colour colour) {
  constexpr int kSparks = 260;
  constexpr float kSparkSeconds = 2.2F;
  Random random(kSparks);
  for (int spark = 0; spark < kSparks; ++spark) {
    const Vec3 outward = random.direction();
    const float speed = random.between(0.1F, 0.7F);
    const float share = std::acos(glm::clamp(glm::dot(outward, fusion.breach), -1.0F, 1.0F)) / kPi;
    const float age = (fusion.seconds - glm::mix(Fusion::kSealing.from, Fusion::kSealing.to, share)) / kSparkSeconds;
    if (age <= 0 || age >= 1) continue;
    painter.sprite({.position = fusion.ovum.centre + outward * (fusion.ovum.radius * (1 + speed * age * (2 - age))),
                    .radius = fusion.ovum.radius * 0.09F * (1 - age),
                    .colour = faded(colour, 1 - age * age),
                    .image = SpriteImage::Star,
                    .turn = 9 * speed});
  }
}

/// There are hundreds, so only the nearest are models. The rest are sprites, and those behind her are left out.
void paintCloud(const Painter& painter, float scattered) {
  const Sphere& shell = painter.level.goal;
  const Vec3 eye = painter.eye().position;
  Random random;
  for (const CloudCell& cell : painter.state.ovum.cloud) {
    const float quirk = random.unit();
    const Vec3 outward = cell.sphere.centre - shell.centre;
    const Vec3 position = cell.sphere.centre + outward * (scattered * scattered * (0.4F + quirk));
    const Vec3 sight = directionOr(position - eye, kForward);
    const float fromHer = glm::length(glm::cross(outward, sight)) / shell.radius;
    const float unhidden = glm::dot(outward, sight) > 0 ? glm::smoothstep(1.0F, 1.25F, fromHer) : 1;
    const float opacity = unhidden * (1 - scattered) * painter.clearOfLens({position, cell.sphere.radius});
    if (cell.health <= 0 || opacity <= 0) continue;

    const float radius = cell.sphere.radius * (0.8F + 0.15F * quirk + 0.08F * painter.wave(0.3F, 7 * quirk));
    const Colour tint = glm::mix(hue::kEnzyme, hue::kWhite, cell.health);
    const float near = 1 - glm::smoothstep(kModelledRange - 4, kModelledRange, glm::distance(position, eye));
    painter.sprite({.position = position,
                    .radius = 1.1F * radius,
                    .colour = faded(tint * kCloudColour, opacity * (1 - near)),
                    .image = SpriteImage::Cell,
                    .turn = kTau * quirk,
                    .radiance = 0.8F});
    if (near <= 0) continue;
    Actor& actor = painter.actor(painter.cast[Role::CloudCell], {position, facing(outward)}, Vec3(radius));
    actor.tint = faded(tint, opacity * near);
    actor.castsShadow = false;
  }
}

/// Where the player's enzyme is eating through.
void paintBreach(const Painter& painter) {
  const float burn = painter.state.player.burn;
  if (burn <= 0 || painter.state.outcome != Outcome::Playing) return;
  const Sphere& shell = painter.level.goal;
  const Vec3 breach = shell.centre + painter.state.ovum.breach * (shell.radius + 0.2F);
  painter.glow(breach, 1 + 2 * burn, faded(hue::kEnzyme, 0.7F));
  painter.sprite({.position = breach,
                  .radius = 0.8F + 1.6F * burn + 0.2F * painter.wave(2),
                  .colour = burn >= 1 ? hue::kWhite : hue::kEnzyme,
                  .image = SpriteImage::Ring});
}

}  // namespace

void paintOvum(const Painter& painter) {
  const Sphere& shell = painter.level.goal;
  const State& state = painter.state;
  // She is seen through the fog long before she can be made out.
  painter.sprite({.position = shell.centre,
                  .radius = shell.radius * 3.5F,
                  .colour = faded(hue::kBeacon, 0.55F + 0.15F * painter.pulse()),
                  .fogged = false});
  const bool taken = isOvumTaken(painter.level, state);
  if (!painter.isNear({shell.centre, 2 * shell.radius}) && !taken) return;
  painter.light(shell.centre, faded(hue::kBeacon, 1.3F + 0.2F * painter.pulse()), 7 * shell.radius);

  const bool won = state.outcome == Outcome::Won;
  const Fusion fusion(shell, state.ovum.breach, won ? painter.sceneSeconds : 0);
  if (fusion.parted > 0) {
    paintDivision(painter, fusion);
  } else {
    paintCell(painter, {shell.centre, shell.radius * kCellRadius}, 0, 1);
    paintMeeting(painter, fusion);
  }
  Actor& zona = painter.actor(painter.cast[Role::Shell], {shell.centre}, Vec3(shell.radius));
  zona.flash = Vec3(0.3F * std::sin(kPi * fusion.sealed));
  zona.castsShadow = false;
  paintCloud(painter, glm::smoothstep(0.0F, Fusion::kSealing.to, fusion.seconds));
  paintBreach(painter);
  if (won) paintSealing(painter, fusion, hue::kSelf);
  if (taken && !won) {
    paintSealing(painter, {shell, state.ovum.breach, Fusion::kSealing.from + 2 * painter.sceneSeconds}, hue::kThreat);
  }
}

}  // namespace zygote::voyage
