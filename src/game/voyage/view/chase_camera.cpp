#include "game/voyage/view/chase_camera.hpp"

#include <algorithm>

#include "game/common/camera_motion.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kRadius = 0.6F;  ///< Holds the near plane's corners, with room for the shake.
constexpr float kNearPlane = 0.2F;
constexpr float kLookAhead = 14;  ///< It looks at the point this far in front of the player.
constexpr std::array kLifts{ChaseCamera::kLift, 2.0F, 5.5F, 0.0F, -2.0F};  ///< The best first.

// Rates of easing, a second.
constexpr float kTurnRate = 7;
constexpr float kLiftRate = 4;
constexpr float kReachRate = 2.5F;
constexpr float kLensRate = 3;
constexpr float kGlideRate = 1.3F;
constexpr float kGazeRate = 4;
constexpr float kShakeRate = 5;

/// Any more, and a dive would bring the crosshair down onto the player's head.
constexpr float kMaxPitchLag = 0.09F;
constexpr float kBankPerYawRate = 0.06F;
constexpr float kShakeAngle = 0.03F;

constexpr float kRestingView = 1.0F;
constexpr float kViewPerPace = 0.2F;
/// The field of view is for windows between these shapes. Outside them, it is the width that is kept.
constexpr float kMinAspect = 1.1F;
constexpr float kWidestAspect = 2.7F;

/// The share of the boom that fits. A pivot inside a wall, where only a cheat can be, is not held back.
float roomAlong(const World& world, Vec3 pivot, Vec3 boom) {
  if (!world.isWater(pivot)) return 1;
  const auto contact = sweepSphere(world, {pivot, kRadius}, boom);
  return contact ? contact->time : 1;
}

Quat withPitchLagLimited(Quat heading, Vec3 forward) {
  const Vec3 seen = glm::conjugate(heading) * forward;
  const float lag = std::atan2(seen.y, -seen.z);
  return heading * glm::angleAxis(lag - std::clamp(lag, -kMaxPitchLag, kMaxPitchLag), kRight);
}

float fittedView(float fieldOfView, float aspect) {
  const float stretch = std::clamp(aspect, kMinAspect, kWidestAspect) / aspect;
  return 2 * std::atan(std::tan(fieldOfView / 2) * stretch);
}

}  // namespace

void ChaseCamera::cut(const World& world, const Player& player) {
  constexpr float kForever = 1000;
  chase(world, player, kForever);
  shake_ = 0;
  beginTick();
}

void ChaseCamera::follow(const World& world, const Player& player) {
  beginTick();
  chase(world, player, kTickSeconds);
}

void ChaseCamera::beginTick() {
  previous_ = placement_;
  previousFieldOfView_ = fieldOfView_;
  shake_ *= 1 - easing(kShakeRate, kTickSeconds);
}

void ChaseCamera::chase(const World& world, const Player& player, float seconds) {
  const Quat turned = glm::slerp(heading_, player.placement.orientation, easing(kTurnRate, seconds));
  heading_ = glm::normalize(withPitchLagLimited(turned, player.forward()));
  lift_ = glm::mix(lift_, roomiestLift(world, player.position()), easing(kLiftRate, seconds));
  const Vec3 boom = boomWith(lift_);
  reach_ = std::min(glm::mix(reach_, 1.0F, easing(kReachRate, seconds)), roomAlong(world, player.position(), boom));
  bank_ = glm::mix(bank_, player.spin.y * kBankPerYawRate, easing(kLensRate, seconds));
  fieldOfView_ = glm::mix(fieldOfView_, kRestingView + kViewPerPace * paceOf(player), easing(kLensRate, seconds));

  const float tilt = std::atan2(lift_ * reach_, kDistance * reach_ + kLookAhead);
  placement_ = {player.position() + boom * reach_,
                heading_ * glm::angleAxis(-tilt, kRight) * glm::angleAxis(-bank_, kForward)};
}

float ChaseCamera::roomiestLift(const World& world, Vec3 pivot) const {
  constexpr float kWorthChanging = 0.12F;
  float best = kLift;
  float toBeat = 0;
  for (const float lift : kLifts) {
    if (toBeat >= 1) break;
    const float room = roomAlong(world, pivot, boomWith(lift));
    if (room < toBeat) continue;
    best = lift;
    toBeat = room + kWorthChanging;
  }
  return best;
}

void ChaseCamera::regard(const World& world, const Sphere& subject, Vec3 standpoint) {
  beginTick();
  // Direction and distance are eased apart, so that the path goes round the subject and not through it.
  const float glide = easing(kGlideRate, kTickSeconds);
  const Vec3 from = placement_.position - subject.centre;
  const Vec3 to = standpoint - subject.centre;
  const Vec3 direction = directionOr(glm::mix(directionOr(from, kUp), directionOr(to, kUp), glide), kUp);
  float distance = glm::mix(glm::length(from), glm::length(to), glide);
  distance *= roomAlong(world, subject.centre, direction * distance);

  const Quat carried = Quat(directionOr(from, kUp), direction) * placement_.orientation;
  const Quat gaze = facing(-direction, glm::mix(carried * kUp, kUp, 0.3F));
  placement_ = {subject.centre + direction * distance,
                glm::normalize(glm::slerp(carried, gaze, easing(kGazeRate, kTickSeconds)))};
  const float wholeView = 2 * std::atan2(subject.radius, distance);
  fieldOfView_ = glm::mix(fieldOfView_, std::clamp(wholeView, kRestingView, 1.5F), glide);
}

void ChaseCamera::jolt(float amount) {
  shake_ = std::min(1.0F, shake_ + amount);
}

void ChaseCamera::buildFrame(Frame& frame, const FrameState& frameState) const {
  const ViewParams& viewParams = frameState.viewParams;
  Placement eye = blend(previous_, placement_, viewParams.blend);
  if (viewParams.shake) {
    const Vec3 tremor = glm::sin(Vec3(53, 61, 43) * frameState.seconds + Vec3(1, 2, 4));
    eye.orientation *= Quat(tremor * (kShakeAngle * shake_));
  }
  const float view = fittedView(glm::mix(previousFieldOfView_, fieldOfView_, viewParams.blend), viewParams.aspect);
  frame.camera = Cam(eye, {view, viewParams.aspect, kNearPlane, viewParams.farPlane});
  setCameraMotion(frame, previous_, placement_, kTickSeconds);
}

std::optional<Vec2> onCanvas(const Frame& frame, Vec3 point) {
  const Vec4 clip = frame.camera.viewProjection() * Vec4(point, 1);
  if (clip.w < kNearPlane) return std::nullopt;
  return (Vec2(clip.x, -clip.y) / clip.w + 1.0F) * frame.canvas.size / 2.0F;
}

}  // namespace zygote::voyage
