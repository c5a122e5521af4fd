#include "game/voyage/view/fusion.hpp"

#include <algorithm>

namespace zygote::voyage {
namespace {

constexpr float kFirstBearing = 0.95F;  ///< Of the camera, round from the breach.
constexpr float kCirclingRate = 0.05F;
/// The camera's distances, in the ovum's radii.
constexpr float kCloseUp = 2.2F;
constexpr float kWholeView = 2.75F;
/// The scene is made for an ovum of this radius. That of a greater one begins at the breach, this far from it.
constexpr float kUsualRadius = 12;
constexpr float kBreachDistance = 24;
constexpr Fusion::Act kDrawingBack{0.9F, 3.2F};

float progressOf(Fusion::Act act, float seconds) {
  return glm::smoothstep(act.from, act.to, seconds);
}

/// The level direction from the ovum to the camera.
Vec3 bearingAt(Vec3 breach, float seconds) {
  const Vec3 level = directionOr({breach.x, 0, breach.z}, kRight);
  // It circles ever more slowly, so that the two cells stay side by side for as long as the scene is left running.
  return glm::angleAxis(kFirstBearing + kCirclingRate * 12 * std::tanh(seconds / 12), kUp) * level;
}

}  // namespace

float greatnessOf(const Sphere& shell) {
  return glm::smoothstep(kUsualRadius, 3 * kUsualRadius, shell.radius);
}

Fusion::Fusion(const Sphere& shell, Vec3 entrance, float sceneSeconds)
    : ovum(shell),
      breach(entrance),
      seconds(sceneSeconds),
      entered(progressOf(kEntry, seconds)),
      sealed(progressOf(kSealing, seconds)),
      dissolved(progressOf(kDissolving, seconds)),
      met(progressOf(kMeeting, seconds)),
      merged(progressOf(kMerging, seconds)),
      parted(progressOf(kParting, seconds)),
      cleaved(progressOf(kCleaving, seconds)) {}

Placement Fusion::sperm() const {
  return {ovum.centre + breach * (ovum.radius * glm::mix(1 + 0.6F / ovum.radius, 0.5F, entered)), facing(-breach)};
}

float Fusion::spermScale() const {
  return glm::mix(1.0F, std::max(1.0F, ovum.radius / kUsualRadius), entered);
}

Vec3 Fusion::standpoint() const {
  const float distance = ovum.radius * glm::mix(kCloseUp, kWholeView, sealed);
  const Vec3 bearing = bearingAt(breach, seconds);
  const Vec3 atBreach = breach * (ovum.radius + 0.6F * kBreachDistance) + bearing * (0.6F * kBreachDistance);
  const float close = greatnessOf(ovum) * (1 - progressOf(kDrawingBack, seconds));
  return ovum.centre + glm::mix((bearing + kUp * 0.08F) * distance, atBreach, close);
}

Vec3 Fusion::axis() const {
  return glm::normalize(glm::cross(kUp, bearingAt(breach, kCleaving.to)) + kUp * 0.2F);
}

}  // namespace zygote::voyage
