#include "game/voyage/view/ovum_look.hpp"

#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/palette.hpp"
#include "game/voyage/view/shell_look.hpp"
#include "scene/shapes.hpp"
#include "scene/transforms.hpp"

namespace zygote::voyage {
namespace {

// In the shell's radii.
constexpr float kCellRadius = 0.8F;
constexpr float kDaughterWidth = 0.6F;
constexpr float kDaughterLength = 0.47F;
constexpr float kNucleusRadius = 0.17F;

constexpr float kEndingLight = 0.3F;  ///< The cave darkens to this, to leave her alone in a dark field.
constexpr float kScatterSeconds = 2.2F;
constexpr float kModelledRange = 6;  ///< In a cloud cell's radii.
constexpr float kGreatFogShare = 0.22F;
constexpr Vec3 kGreatGlow{0.2F, 0.15F, 0.02F};
constexpr Vec3 kGreatShellGlow{0.07F, 0.07F, 0.1F};
constexpr float kGreatSight = 16;  ///< In her radii.
constexpr Colour kCloudColour{0.95F, 0.6F, 0.38F, 0.62F};

/// How far off her shape can be seen.
float sightOfOvum(const SceneBuilder& scene) {
  const Sphere& shell = scene.level.goal;
  return std::max(1.5F * scene.farPlane + 2 * shell.radius, kGreatSight * shell.radius * greatnessOf(shell));
}

void dim(Atmosphere& atmosphere, float share) {
  for (Vec3* light : {&atmosphere.fogBelow, &atmosphere.fogAbove, &atmosphere.ambient, &atmosphere.light})
    *light *= share;
  if (atmosphere.fogLevel) *atmosphere.fogLevel *= share;
}

/// One of the two overlapping ellipsoids that the cell is made of, in the shell's radii and with y along the axis of
/// division. They begin as one sphere, and end just touching.
struct Lobe {
  explicit Lobe(float cleaved)
      : offset(kDaughterLength * cleaved),
        radii(glm::mix(Vec3(kCellRadius), Vec3(kDaughterWidth, kDaughterLength, kDaughterWidth), cleaved)) {}

  float offset;
  Vec3 radii;
};

/// The cell's model, with its shape replaced by the outside of both lobes.
Figure furrowed(const Figure& cell, const Lobe& lobe) {
  constexpr std::size_t kPoints = 16;
  constexpr int kSides = 36;
  const float toFurrow = std::acos(-lobe.offset / lobe.radii.y);
  std::array<Vec2, 2 * kPoints + 1> profile{};
  for (std::size_t point = 0; point <= kPoints; ++point) {
    const float angle = toFurrow * static_cast<float>(point) / kPoints;
    profile[point] = {lobe.radii.x * std::sin(angle), lobe.offset + lobe.radii.y * std::cos(angle)};
    profile[2 * kPoints - point] = profile[point] * Vec2(1, -1);
  }
  const auto shape = std::make_shared<const Primitive>(makeLathe(profile, kSides, 1));
  Model model = *cell;
  for (SceneNode& node : model.nodes) {
    if (node.primitive && node.bones.empty()) node.primitive = shape;
  }
  return {std::make_shared<const Model>(std::move(model))};
}

void paintCell(const SceneBuilder& scene, const Fusion& fusion) {
  const Sphere& ovum = fusion.ovum;
  const Lobe lobe(fusion.cleaved);
  // The axis follows the breach, which wanders until the player is in, so she turns to it only then.
  const Quat upright = glm::slerp(Quat(1, 0, 0, 0), Quat(kUp, fusion.axis()), fusion.met);
  const auto add = [&](const Figure& figure, float side, Vec3 radii) {
    const Placement placement{ovum.centre + fusion.axis() * (side * lobe.offset * ovum.radius),
                              upright * glm::angleAxis(side * (1 + 0.04F * scene.seconds), kUp)};
    Actor& actor = scene.actor(figure, placement, radii * ovum.radius);
    actor.flash = Vec3(hue::kBeacon) * (0.06F * scene.pulse());
    if (figure != scene.models[Role::Grains]) actor.flash += kGreatGlow * (greatnessOf(ovum) * (1 - fusion.sealed));
    actor.castsShadow = false;
  };
  const Figure& cell = scene.models[Role::Ovum];
  for (const float side : {-1.0F, 1.0F}) {
    add(scene.models[Role::Grains], side, lobe.radii);
    if (fusion.cleaved >= 1) add(cell, side, lobe.radii);
  }
  if (fusion.cleaved <= 0) add(cell, 0, lobe.radii);
  if (fusion.cleaved > 0 && fusion.cleaved < 1) add(furrowed(cell, lobe), 0, Vec3(1));
}

void paintNucleus(const SceneBuilder& scene, const Sphere& nucleus, Colour colour) {
  if (nucleus.radius <= 0) return;
  // It is put a little nearer than it is, so that it is drawn after the cell round it and stays bright.
  const Placement placement{nucleus.centre - scene.eye().forward() * nucleus.radius,
                            glm::angleAxis(0.3F * scene.seconds, kUp)};
  Actor& actor = scene.actor(scene.models[Role::Nucleus], placement, Vec3(nucleus.radius));
  actor.tint = colour;
  actor.castsShadow = false;
  scene.haze(nucleus.centre, 3 * nucleus.radius, faded(colour, 0.5F));
}

/// His nucleus and hers circle each other as they close, and turn white as they merge.
void paintMeeting(const SceneBuilder& scene, const Fusion& fusion) {
  const float radius = fusion.ovum.radius;
  const Vec3 toCamera = glm::normalize(fusion.standpoint() - fusion.ovum.centre);
  const Vec3 apart = glm::angleAxis(kPi * 1.25F * fusion.met * fusion.met, toCamera) * fusion.breach * radius;
  const float touching = 0.9F * kNucleusRadius * (1 - fusion.merged);
  const float size = kNucleusRadius * radius * (1 + 0.25F * fusion.merged);
  paintNucleus(scene, {fusion.ovum.centre - apart * (touching * fusion.dissolved), size},
               glm::mix(hue::kBeacon, hue::kWhite, fusion.merged));
  if (fusion.merged >= 1) return;
  paintNucleus(scene, {fusion.ovum.centre + apart * glm::mix(0.5F, touching, fusion.met), size * fusion.dissolved},
               glm::mix(hue::kSelf, hue::kWhite, fusion.merged));
}

/// The threads that draw the two new nuclei apart.
void paintSpindle(const SceneBuilder& scene, const Fusion& fusion, Vec3 pole) {
  constexpr int kThreads = 9;
  constexpr int kBeads = 12;
  const float strength = std::sin(kPi * fusion.parted) * (1 - fusion.cleaved);
  const Vec3 axis = fusion.axis();
  for (int thread = 0; thread < kThreads; ++thread) {
    const Vec3 outward = glm::angleAxis(kTau * static_cast<float>(thread) / kThreads, axis) * perpendicularTo(axis);
    const Vec3 bulge = outward * (0.24F * fusion.ovum.radius);
    for (int bead = 0; bead < kBeads; ++bead) {
      const float along = (2 * static_cast<float>(bead) + 1) / kBeads - 1;
      scene.sprite({.position = fusion.ovum.centre + pole * along + bulge * (1 - along * along),
                    .radius = 0.008F * fusion.ovum.radius,
                    .colour = faded(hue::kSelf, strength),
                    .image = SpriteImage::Mote,
                    .streak = (pole - bulge * (2 * along)) * (2.6F / kBeads)});
    }
  }
}

void paintParting(const SceneBuilder& scene, const Fusion& fusion) {
  const Sphere& ovum = fusion.ovum;
  const Vec3 pole = fusion.axis() * (ovum.radius * kDaughterLength * fusion.parted);
  const float radius = ovum.radius * kNucleusRadius * glm::mix(1.25F, 0.9F, fusion.parted);
  paintNucleus(scene, {ovum.centre + pole, radius}, hue::kWhite);
  paintNucleus(scene, {ovum.centre - pole, radius}, faded(hue::kWhite, std::min(1.0F, 8 * fusion.parted)));
  paintSpindle(scene, fusion, pole);
}

/// A front of sparks that runs over the shell from the breach to the far side, and flies off it.
void paintSealing(const SceneBuilder& scene, const Fusion& fusion, Colour colour) {
  constexpr int kSparks = 260;
  constexpr float kSparkSeconds = 2.2F;
  Random random(kSparks);
  for (int spark = 0; spark < kSparks; ++spark) {
    const Vec3 outward = random.direction();
    const float speed = random.between(0.1F, 0.7F);
    const float share = std::acos(glm::clamp(glm::dot(outward, fusion.breach), -1.0F, 1.0F)) / kPi;
    const float age = (fusion.seconds - glm::mix(Fusion::kSealing.from, Fusion::kSealing.to, share)) / kSparkSeconds;
    if (age <= 0 || age >= 1) continue;
    scene.sprite({.position = fusion.ovum.centre + outward * (fusion.ovum.radius * (1 + speed * age * (2 - age))),
                  .radius = fusion.ovum.radius * 0.09F * (1 - age),
                  .colour = faded(colour, 1 - age * age),
                  .image = SpriteImage::Star,
                  .turn = 9 * speed});
  }
}

/// There are hundreds, so only the nearest are models. The rest are sprites. Those behind her are left out, and
/// from close by so is the whole far side.
void paintCloud(const SceneBuilder& scene, float scattered) {
  const Sphere& shell = scene.level.goal;
  const Vec3 eye = scene.eye().position;
  const float afar = glm::smoothstep(3 * shell.radius, 6 * shell.radius, glm::distance(eye, shell.centre));
  Random random;
  for (const CloudCell& cell : scene.state.ovum.cloud) {
    const float quirk = random.unit();
    const Vec3 outward = cell.sphere.centre - shell.centre;
    const Vec3 position = cell.sphere.centre + outward * (scattered * scattered * (0.4F + quirk));
    const Vec3 sight = directionOr(position - eye, kForward);
    const float fromHer = glm::length(glm::cross(outward, sight)) / shell.radius;
    const float beyond = glm::smoothstep(-0.25F, 0.0F, glm::dot(directionOr(outward, kUp), sight) - 0.5F * afar);
    // One swims among the cells of a loose cloud, so only those that she hides may be left out.
    const float shownBeyond = scene.level.cloudDepth > 0 ? 1 : afar;
    const float unhidden = 1 - beyond * (1 - shownBeyond * glm::smoothstep(1.0F, 1.25F, fromHer));
    const float opacity = unhidden * (1 - scattered) * scene.clearOfLens({position, cell.sphere.radius});
    if (cell.health <= 0 || opacity <= 0) continue;

    const float radius = cell.sphere.radius * (0.8F + 0.15F * quirk + 0.08F * scene.wave(0.3F, 7 * quirk));
    const Colour tint = glm::mix(hue::kEnzyme, hue::kWhite, cell.health);
    const float near = scene.within(kModelledRange * cell.sphere.radius, position);
    scene.sprite({.position = position,
                  .radius = radius,
                  .colour = faded(tint * kCloudColour, opacity * (1 - near)),
                  .image = SpriteImage::Cell,
                  .turn = kTau * quirk,
                  .radiance = 0.45F,
                  .streak = outward * (0.9F * radius / glm::length(outward))});
    if (near <= 0) continue;
    Actor& actor = scene.actor(scene.models[Role::CloudCell], {position, facing(outward)}, Vec3(radius));
    actor.tint = faded(tint, opacity * near);
    actor.castsShadow = false;
  }
}

/// Rays that stand round her outline, and slowly trade places.
void paintCorona(const SceneBuilder& scene, float strength) {
  constexpr int kRays = 56;
  const Sphere& shell = scene.level.goal;
  const Quat face = facing(shell.centre - scene.eye().position);
  Random random;
  for (int ray = 0; ray < kRays; ++ray) {
    const float angle = kTau * (static_cast<float>(ray) + random.unit()) / kRays + 0.01F * scene.seconds;
    const float flare = scene.wave(0.12F, random.unit());
    const Vec3 outward = face * Vec3(std::cos(angle), std::sin(angle), 0) * shell.radius;
    scene.sprite({.position = shell.centre + outward * 1.2F,
                  .radius = 0.16F * shell.radius,
                  .colour = faded(hue::kBeacon, strength * (0.25F + 0.3F * flare)),
                  .streak = outward * (0.8F + 1.6F * flare),
                  .fogged = greatnessOf(shell) == 0});
  }
}

/// Beyond the far plane she is drawn nearer and smaller, which looks the same.
void drawNearer(const SceneBuilder& scene, std::size_t firstActor) {
  const Sphere& shell = scene.level.goal;
  const Vec3 eye = scene.eye().position;
  const float range = scene.rangeTo(shell.centre);
  const float share = std::min(1.0F, 0.97F * scene.farPlane / (range + 0.3F * shell.radius));
  const float seen = scene.within(sightOfOvum(scene), shell.centre);
  for (Actor& actor : std::span(scene.frame.actors).subspan(firstActor)) {
    actor.transform = moved(eye) * scaled(Vec3(share)) * moved(-eye) * actor.transform;
    actor.fogShare = glm::mix(1.0F, kGreatFogShare, greatnessOf(shell));
    actor.tint.a *= seen;
    actor.keepDetail = true;
  }
}

}  // namespace

void paintOvum(const SceneBuilder& scene) {
  const Sphere& shell = scene.level.goal;
  const State& state = scene.state;
  // She is seen through the fog long before she can be made out.
  scene.sprite({.position = shell.centre,
                .radius = shell.radius * 3.5F,
                .colour = faded(hue::kBeacon, 0.55F + 0.15F * scene.pulse()),
                .image = SpriteImage::Cloud,
                .fogged = false});
  const bool taken = isOvumTaken(scene.level, state);
  if (scene.rangeTo(shell.centre) > sightOfOvum(scene)) return;
  scene.light(shell.centre, faded(hue::kBeacon, 1.3F + 0.2F * scene.pulse()), 7 * shell.radius);

  const bool won = state.outcome == Outcome::Won;
  const Fusion fusion(shell, state.ovum.breach, won ? scene.sceneSeconds : 0);
  dim(scene.frame.atmosphere, glm::mix(1.0F, kEndingLight, fusion.sealed));
  const std::size_t firstActor = scene.frame.actors.size();
  paintCell(scene, fusion);
  if (fusion.parted > 0) {
    paintParting(scene, fusion);
  } else {
    paintMeeting(scene, fusion);
  }
  Actor& zona = scene.actor(scene.models[Role::Shell], {shell.centre}, Vec3(shell.radius));
  zona.flash = Vec3(hue::kSelf) * (0.12F * std::sin(kPi * fusion.sealed));
  zona.flash += kGreatShellGlow * (greatnessOf(shell) * (1 - fusion.sealed));
  zona.castsShadow = false;
  drawNearer(scene, firstActor);
  paintCloud(scene, glm::smoothstep(0.0F, kScatterSeconds, fusion.seconds));
  // Among the cloud the rays would be lost, and would cost a screenful of drawing.
  const float distant = glm::smoothstep(3.0F, 4.0F, scene.rangeTo(shell.centre) / shell.radius) *
                        scene.within(sightOfOvum(scene), shell.centre);
  paintCorona(scene, std::max(distant, fusion.entered) * (0.8F + 0.2F * scene.pulse()));
  paintShellSurface(scene, 1 - glm::smoothstep(1.0F, 3.0F, taken ? scene.sceneSeconds : 0));
  if (won) paintSealing(scene, fusion, hue::kSelf);
  if (taken && !won) {
    paintSealing(scene, {shell, state.ovum.breach, Fusion::kSealing.from + 2 * scene.sceneSeconds}, hue::kThreat);
  }
}

}  // namespace zygote::voyage
