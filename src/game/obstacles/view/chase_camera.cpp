#include "game/obstacles/view/chase_camera.hpp"

#include <algorithm>

#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

constexpr float kLookHeight = 3;
constexpr float kFieldOfView = 0.98F;
constexpr float kRushWidening = 0.16F;
constexpr float kMinAspect = 1.3F;  ///< A narrower window sees more height, and no less width.

constexpr float kJumpHeight = 2.2F;
constexpr float kLowestFollow = 3;  ///< Further below the ground than this, it only watches.
constexpr float kSoarPitch = 0.42F;
constexpr float kSoarLookHeight = 2.1F;
constexpr float kShowSeconds = 1.1F;

// It turns to the track a little way on, so that it sees round a bend and over a hill.
constexpr float kLookAhead = 9;
constexpr float kTurnRate = 4.5F;
constexpr float kSlopeShare = 0.8F;
constexpr float kBankShare = 0.3F;

// The pose that shows the runner's face.
constexpr float kShowYaw = 2.75F;
constexpr float kShowPitch = 0.03F;
constexpr float kShowDistance = 5;
constexpr float kShowLookHeight = 1.75F;

}  // namespace

Chase ChaseCamera::cut(const Race& race, bool greet) {
  place_ = race.runner().place();
  ground_ = place_.y;
  return {.focus = race.runner().feet(),
          .yaw = race.course().track.at(distanceOf(place_)).yaw,
          .show = greet ? 1.0F : 0.0F};
}

Chase ChaseCamera::follow(Chase chase, const Race& race) {
  const Runner& runner = race.runner();
  const Vec3 feet = runner.place();
  if (runner.footing()) ground_ = feet.y;
  const float height = feet.y - ground_;
  const float followed = std::max(height - 0.7F * std::clamp(height, 0.0F, kJumpHeight), -kLowestFollow);

  place_.x += (feet.x - place_.x) * easing(7, kTickSeconds);
  place_.y += (ground_ + followed - place_.y) * easing(8, kTickSeconds);
  place_.z = feet.z;
  chase.focus = race.course().track.toWorld(place_);
  const Section ahead = race.course().track.at(distanceOf(feet) + kLookAhead);
  const float turning = easing(kTurnRate, kTickSeconds);
  chase.yaw += (ahead.yaw - chase.yaw) * turning;
  chase.pitch += (kSlopeShare * std::atan(ahead.grade) - chase.pitch) * turning;
  chase.roll += (kBankShare * std::atan(ahead.camber) - chase.roll) * turning;
  chase.drop += (std::max(0.0F, -kLowestFollow - height) - chase.drop) * easing(20, kTickSeconds);
  const float soar = runner.thrown() ? 1 : glm::smoothstep(kJumpHeight, tuning::kDuckHeight, height);
  chase.soar += (soar - chase.soar) * easing(3.5F, kTickSeconds);
  const bool isRushing = runner.riding() || runner.dive().phase() == Dive::Phase::Flying;
  const float rush = isRushing ? 1 : std::clamp(runner.boost() / tuning::kRampBoost, 0.0F, 1.0F);
  chase.rush += (rush - chase.rush) * easing(4, kTickSeconds);
  chase.show = std::clamp(chase.show + (race.finished() ? kTickSeconds : -kTickSeconds) / kShowSeconds, 0.0F, 1.0F);
  return chase;
}

void ChaseCamera::orbit(Vec2 motion) {
  yaw_ = std::remainder(yaw_ - motion.x * kPi, kTau);
  pitch_ = std::clamp(pitch_ + motion.y * kPi / 2, 0.0F, 1.4F);
}

void ChaseCamera::zoom(float notches) {
  distance_ = std::clamp(distance_ * std::pow(0.9F, notches), 4.0F, 30.0F);
}

Cam ChaseCamera::camera(const Snapshot& snapshot, const ViewParams& viewParams) const {
  const Chase& chase = snapshot.chase;
  const float show = glm::smoothstep(0.0F, 1.0F, chase.show);
  const float pitch = glm::mix(pitch_, std::max(pitch_, kSoarPitch), chase.soar);
  const float lookHeight = glm::mix(std::min(kLookHeight, 0.35F * distance_), kSoarLookHeight, chase.soar);
  const Quat turn = glm::angleAxis(chase.yaw + glm::mix(yaw_, kShowYaw, show), kUp) *
                    glm::angleAxis(-glm::mix(pitch - chase.pitch, kShowPitch, show), kRight);
  const float distance = glm::mix(distance_, kShowDistance, show);
  const Vec3 target = chase.focus + kUp * glm::mix(lookHeight, kShowLookHeight, show);
  const Vec3 eye = target - turn * kForward * distance;

  const float angle = kFieldOfView + (viewParams.shake ? kRushWidening * chase.rush * (1 - show) : 0);
  const float widened = 2 * std::atan(std::tan(angle / 2) * std::max(1.0F, kMinAspect / viewParams.aspect));
  const Vec3 up = glm::angleAxis(viewParams.shake ? -chase.roll : 0, chase.forward()) * kUp;
  return {{eye, facing(target - kUp * chase.drop - eye, up)},
          {.fieldOfView = widened, .aspect = viewParams.aspect, .nearPlane = 0.4F, .farPlane = viewParams.farPlane}};
}

}  // namespace zygote::obstacles
