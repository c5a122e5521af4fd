#include "game/voyage/view/chase_camera.hpp"

#include <algorithm>

#include "game/common/camera_motion.hpp"
#include "game/voyage/rules/tuning.hpp"

namespace zygote::voyage {
namespace {

constexpr float kNearPlane = 0.2F;
constexpr float kLookAhead = 14;  ///< It looks at the point this far in front of the player.
constexpr std::array kLifts{ChaseCamera::kLift, 2.0F, 5.5F, 0.0F, -2.0F};  ///< The best first.
constexpr float kShortBoom = 6.5F;  ///< What the boom lacks of this, the camera makes up by stepping aside.
constexpr std::array kAsideAngles{0.0F,     kPi / 4,     -kPi / 4,     kPi / 2,
                                  -kPi / 2, 3 * kPi / 4, -3 * kPi / 4, kPi};  ///< From up.
constexpr float kCostOfTurning = 0.5F;  ///< The distance from the head that a radian of that must gain.
constexpr float kValveForesight = 0.25F;
constexpr float kMaxHeadAngle = 0.4F;  ///< From the middle of the picture.
constexpr float kMaxGlance = 0.25F;    ///< Any more would lose the crosshair.

// Rates of easing, a second.
constexpr float kTurnRate = 7;
constexpr float kLiftRate = 4;
constexpr float kReachRate = 2.5F;
constexpr float kHurryRate = 16;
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
constexpr float kViewPerDash = 0.3F;
/// The field of view is for windows between these shapes. Outside them, it is the width that is kept.
constexpr float kMinAspect = 1.1F;
constexpr float kWidestAspect = 2.7F;

/// Looks ahead of the player, but turns toward a head that would be out of the picture. `eye` is from the head.
Quat gazeFrom(Vec3 eye) {
  const Quat ahead = facing(kForward * kLookAhead - eye);
  const Vec3 toHead = directionOr(-eye, kForward);
  const float offAxis = std::acos(std::clamp(glm::dot(ahead * kForward, toHead), -1.0F, 1.0F));
  if (offAxis <= kMaxHeadAngle) return ahead;
  return facing(turnToward(ahead, toHead, std::min(offAxis - kMaxHeadAngle, kMaxGlance)) * kForward);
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

void ChaseCamera::cut(const CameraRoom& room, const Player& player) {
  constexpr float kForever = 1000;
  chase(room, player, kForever);
  shake_ = 0;
  beginTick();
}

void ChaseCamera::follow(const CameraRoom& room, const Player& player) {
  beginTick();
  chase(room, player, kTickSeconds);
}

void ChaseCamera::beginTick() {
  previous_ = placement_;
  previousFieldOfView_ = fieldOfView();
  shake_ *= 1 - easing(kShakeRate, kTickSeconds);
}

void ChaseCamera::chase(const CameraRoom& room, const Player& player, float seconds) {
  const Vec3 pivot = player.position();
  const Quat turned = glm::slerp(heading_, player.placement.orientation, easing(kTurnRate, seconds));
  heading_ = glm::normalize(withPitchLagLimited(turned, player.forward()));
  lift_ = glm::mix(lift_, roomiestLift(room, pivot), easing(kLiftRate, seconds));
  const Vec3 boom = boomWith(lift_);
  // It hurries through a valve that is about to shut, so that it need not jump.
  const float wanted = room.beforeBarriers(pivot, boom, kValveForesight);
  reach_ = glm::mix(reach_, wanted, easing(wanted < reach_ ? kHurryRate : kReachRate, seconds));
  reach_ = std::min({reach_, room.beforeWalls(pivot, boom), room.beforeBarriers(pivot, boom)});
  bank_ = glm::mix(bank_, player.spin.y * kBankPerYawRate, easing(kLensRate, seconds));
  fieldOfView_ = glm::mix(fieldOfView_, kRestingView + kViewPerPace * paceOf(player), easing(kLensRate, seconds));
  const float kick = player.drive.dashLeft / tuning::dash::kSeconds;
  kick_ = glm::mix(kick_, kick, easing(kHurryRate, seconds));

  const Vec3 end = stepAside(room, pivot, pivot + boom * reach_, seconds);
  Vec3 eye = room.outsideSolids(pivot, end) - pivot;
  eye *= room.beforeBarriers(pivot, eye);
  placement_ = {pivot + eye, heading_ * gazeFrom(glm::conjugate(heading_) * eye) * glm::angleAxis(-bank_, kForward)};
}

Vec3 ChaseCamera::stepAside(const CameraRoom& room, Vec3 pivot, Vec3 end, float seconds) {
  const float shortfall = kShortBoom - glm::distance(pivot, end);
  if (shortfall <= 0) {
    asideAngle_ = 0;
    return end;
  }
  const auto stepped = [&](float angle) {
    const Vec3 step = heading_ * Vec3(std::sin(angle), std::cos(angle), 0) * shortfall;
    const Vec3 eye = room.slid(end, step) - pivot;
    return pivot + eye * room.beforeBarriers(pivot, eye);
  };
  const auto turnTo = [&](float angle) { return std::remainder(angle - asideAngle_, kTau); };
  const auto merit = [&](float angle) {
    return glm::distance(stepped(angle), pivot) - kCostOfTurning * (std::abs(turnTo(angle)) + std::abs(angle) / 2);
  };
  const float best = std::ranges::max(kAsideAngles, {}, merit);
  const bool inTheHead = glm::distance(stepped(asideAngle_), pivot) < kMinDistance;
  asideAngle_ += turnTo(best) * (inTheHead ? 1 : easing(kTurnRate, seconds));
  return stepped(asideAngle_);
}

float ChaseCamera::roomiestLift(const CameraRoom& room, Vec3 pivot) const {
  constexpr float kWorthChanging = 0.12F;
  float best = kLift;
  float toBeat = 0;
  for (const float lift : kLifts) {
    if (toBeat >= 1) break;
    const float share = room.beforeWalls(pivot, boomWith(lift));
    if (share < toBeat) continue;
    best = lift;
    toBeat = share + kWorthChanging;
  }
  return best;
}

void ChaseCamera::regard(const CameraRoom& room, const Sphere& subject, Vec3 standpoint) {
  beginTick();
  kick_ *= 1 - easing(kLensRate, kTickSeconds);
  // Direction and distance are eased apart, so that the path goes round the subject and not through it.
  const float glide = easing(kGlideRate, kTickSeconds);
  const Vec3 from = placement_.position - subject.centre;
  const Vec3 to = standpoint - subject.centre;
  const Vec3 direction = directionOr(glm::mix(directionOr(from, kUp), directionOr(to, kUp), glide), kUp);
  float distance = glm::mix(glm::length(from), glm::length(to), glide);
  distance *= room.beforeWalls(subject.centre, direction * distance);

  const Quat carried = Quat(directionOr(from, kUp), direction) * placement_.orientation;
  const Quat gaze = facing(-direction, glm::mix(carried * kUp, kUp, 0.3F));
  placement_ = {subject.centre + direction * distance,
                glm::normalize(glm::slerp(carried, gaze, easing(kGazeRate, kTickSeconds)))};
  const float wholeView = 2 * std::atan2(subject.radius, distance);
  fieldOfView_ = glm::mix(fieldOfView_, std::clamp(wholeView, kRestingView, 1.5F), glide);
}

float ChaseCamera::fieldOfView() const {
  return fieldOfView_ + kViewPerDash * kick_;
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
  const float view = fittedView(glm::mix(previousFieldOfView_, fieldOfView(), viewParams.blend), viewParams.aspect);
  frame.camera = Cam(eye, {view, viewParams.aspect, kNearPlane, frameState.farPlane});
  setCameraMotion(frame, previous_, placement_, kTickSeconds);
}

std::optional<Vec2> onCanvas(const Frame& frame, Vec3 point) {
  const Vec4 clip = frame.camera.viewProjection() * Vec4(point, 1);
  if (clip.w < kNearPlane) return std::nullopt;
  return (Vec2(clip.x, -clip.y) / clip.w + 1.0F) * frame.canvas.size / 2.0F;
}

}  // namespace zygote::voyage
