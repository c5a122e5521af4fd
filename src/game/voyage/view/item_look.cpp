#include "game/voyage/view/item_look.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kAtpModelRange = 34;  ///< There are hundreds, so further off each is only a star.
constexpr float kSecretGlintRange = 48;
constexpr float kNetSpreadSeconds = 0.35F;

/// It spreads as it leaves its caster, and spins as it flies.
void paintNet(const SceneBuilder& scene, const Shot& net) {
  const Vec3 position = glm::mix(net.previous, net.position, scene.viewParams.blend);
  const float flown = tuning::caster::kNetLife - net.secondsLeft;
  const float radius = net.radius * glm::mix(0.3F, 1.0F, glm::smoothstep(0.0F, kNetSpreadSeconds, flown));
  const float opacity = scene.clearOfView({position, radius}) * std::min(1.0F, 4 * net.secondsLeft);
  if (opacity <= 0) return;
  const Placement placement{position, facing(net.velocity) * glm::angleAxis(2.5F * scene.seconds, kForward)};
  Actor& actor = scene.actor(scene.models[Role::Net], placement, Vec3(radius));
  actor.tint.a = opacity;
  actor.keepDetail = true;
  actor.castsShadow = false;
  scene.shade({position, radius / 2}, 0.6F * opacity);
  scene.hoop(placement, radius, 0.12F + scene.rangeTo(position) / 150, faded(hue::kSilk, 0.8F * opacity));
}

/// Shots are seen one behind another. They are mostly paint, so that they pile up to their own colour and not to white.
void paintShot(const SceneBuilder& scene, const Shot& shot) {
  const Vec3 position = glm::mix(shot.previous, shot.position, scene.viewParams.blend);
  const bool fromRival = shot.shooter == Shooter::Player && shot.player != 0;
  const Colour colour = fromRival ? hue::of(scene.state.players[shot.player]) : hue::of(shot.shooter);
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
    case PickupKind::Atp: return Role::Atp;
    case PickupKind::Zinc: return Role::Zinc;
    case PickupKind::Secret: return Role::Secret;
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

void paintAtp(const SceneBuilder& scene, const Pickup& atp) {
  const Vec3 position = glm::mix(atp.previous, atp.position, scene.viewParams.blend);
  // A shimmer runs along each row.
  const float shimmer = scene.wave(1, -0.13F * static_cast<float>(atp.id));
  const float opacity = scene.clearOfView({position, 1});
  const float near = scene.within(kAtpModelRange, position);
  const float size = 1.2F + 0.3F * shimmer + scene.rangeTo(position) / 90;
  scene.sprite(
      {position, 1.3F * size, faded(hue::kEnergy, opacity * (0.9F - 0.3F * near)), SpriteImage::Glow, 0, 0.5F});
  scene.sprite({position, size, faded(hue::kEnergy, opacity * (1 - near)), SpriteImage::Star, scene.seconds});
  if (near * opacity <= 0) return;
  const Quat turn = glm::angleAxis(2 * scene.seconds + static_cast<float>(atp.id), kUp);
  Actor& actor = scene.actor(scene.models[Role::Atp], {position, turn});
  actor.tint.a = near * opacity;
  actor.castsShadow = false;
}

/// Nothing announces it from afar.
void paintSecret(const SceneBuilder& scene, const Pickup& secret) {
  const Vec3 position = glm::mix(secret.previous, secret.position, scene.viewParams.blend);
  const float near = scene.within(kSecretGlintRange, position);
  Actor& actor = scene.animated(scene.models[Role::Secret], {position, glm::angleAxis(0.6F * scene.seconds, kUp)}, 1.2F,
                                0.2F * scene.seconds);
  actor.tint = {Vec3(0.4F + 0.6F * near), scene.clearOfView({position, 2})};
  actor.castsShadow = false;
  if (near <= 0) return;
  const float glint = std::pow(scene.wave(0.7F), 6.0F);
  scene.sprite({position, 2 + 4 * glint, faded(hue::kWhite, near * glint), SpriteImage::Star, 0.5F * scene.seconds});
  scene.haze(position, 4, faded(hue::kMutation, 0.35F * near));
  scene.light(position, faded(hue::kWhite, 0.6F * near), 14);
}

}  // namespace

void paintItems(const SceneBuilder& scene) {
  for (const Shot& shot : scene.state.shots) {
    if (!scene.isNear({shot.position, shot.radius})) continue;
    shot.shooter == Shooter::Caster ? paintNet(scene, shot) : paintShot(scene, shot);
  }
  for (const Pickup& pickup : scene.state.pickups) {
    if (!scene.isNear({pickup.position, 0})) continue;
    if (pickup.kind == PickupKind::Atp) {
      if (scene.isInView({pickup.position, 3})) paintAtp(scene, pickup);
    } else {
      pickup.kind == PickupKind::Secret ? paintSecret(scene, pickup) : paintPickup(scene, pickup);
    }
  }
}

}  // namespace zygote::voyage
