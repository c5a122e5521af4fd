#include "game/mayari/view/chase_camera.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

constexpr float kFocusHeight = 1.15F;
/// Radians below level. It looks down more in the air and near a platform, to show where she will land, and more still
/// beside a boulder, to see over it.
constexpr float kRestingTilt = 0.16F;
constexpr float kAloftTilt = 0.38F;
constexpr float kBoulderTilt = 0.44F;
/// Over a sea, the whole of a puzzle lies below her.
constexpr float kSeaTilt = 0.25F;
constexpr float kSeaLength = 10;
constexpr float kBoulderNear = 6;
constexpr float kPlatformNear = 17;
constexpr float kLowestPitch = -0.85F;
constexpr float kMaxPitch = 0.45F;
constexpr float kDragRadians = 3.2F;  ///< For a drag of the window's height.
constexpr int kTicksBeforeSwingingBack = 40;
constexpr float kShortest = 1.5F;
constexpr float kMinZoom = 3.5F;
constexpr float kMaxZoom = 16;
constexpr float kClearance = 0.6F;

// Rates for `easing`.
constexpr Vec3 kFollowRate{16, 6, 16};
constexpr float kYawRate = 7;
constexpr float kTiltRate = 1.8F;
constexpr float kSwingBackRate = 2;
constexpr float kPullInRate = 14;
constexpr float kLetOutRate = 2.5F;

float lowestHeight(const State& state, Vec3 at) {
  const Terrain& terrain = state.valley().terrain;
  float ground = state.waterLevelAt(onMap(at));
  for (const Vec2 corner : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
    ground = std::max(ground, terrain.heightAt(onMap(at) + corner * kClearance));
  }
  return ground + kClearance;
}

/// Going down a shadow, the camera must stay above the slope behind her.
float tiltOverShadows(const State& state) {
  constexpr float kBehind = 5;
  constexpr float kMargin = 0.14F;
  const Vec3 behind = state.player().feet() - state.player().body().forward() * kBehind;
  const auto slope = state.simulation().castRay(behind + kUp * (kBehind / 2), behind, layer::kDeck);
  return slope ? std::atan2(slope->point.y - behind.y, kBehind) + kMargin : 0;
}

float tiltOf(Quat orientation) {
  return -std::asin(std::clamp((orientation * kForward).y, -1.0F, 1.0F));
}

Quat levelled(Quat orientation) {
  return orientation * glm::angleAxis(tiltOf(orientation), kRight);
}

}  // namespace

Placement ChaseCamera::wantedBoom(const State& state) {
  const Player& player = state.player();
  float tilt = !player.standingOn() ? kAloftTilt : state.valley().terrain.sea() ? kSeaTilt : kRestingTilt;
  for (const FixtureState& fixture : state.fixtures()) {
    const Part part = fixture.plan().part;
    const Vec3 offset = fixture.top() - player.position();
    const bool inReach = glm::length(offset) < kPlatformNear && std::abs(offset.y) < 2 * movement::kFloatRise;
    if (inReach && (part == Part::Blossom || part == Part::Moonstone)) tilt = kAloftTilt;
  }
  if (!state.casters().empty()) tilt = std::max(tilt, tiltOverShadows(state));
  for (const Boulders& puzzle : state.puzzles()) {
    for (const Boulder& boulder : puzzle.all()) {
      if (glm::distance(boulder.body.position(), player.position()) > kBoulderNear) continue;
      tilt = boulder.phase == Boulder::Phase::Rolling ? kBoulderTilt : kAloftTilt;
    }
  }
  return {player.position() + kUp * kFocusHeight, player.body().placement.orientation * glm::angleAxis(-tilt, kRight)};
}

ChaseCamera::ChaseCamera(const Valley& valley) {
  if (valley.terrain.sea()) wantedLength_ = kSeaLength;
}

void ChaseCamera::cut(const State& state) {
  boom_.place(wantedBoom(state));
  draggedYaw_ = Quat(1, 0, 0, 0);
  length_ = previousLength_ = clearLength(state, boom_.position(), withDrag(boom_.placement.orientation));
}

void ChaseCamera::follow(const State& state) {
  const auto eased = [](float rate) { return easing(rate, kTickSeconds); };
  const Placement wanted = wantedBoom(state);
  boom_.previous = boom_.placement;
  Placement& boom = boom_.placement;
  for (int axis = 0; axis < 3; ++axis) {
    boom.position[axis] = glm::mix(boom.position[axis], wanted.position[axis], eased(kFollowRate[axis]));
  }
  const float tilt = glm::mix(tiltOf(boom.orientation), tiltOf(wanted.orientation), eased(kTiltRate));
  const Vec3 ahead = glm::slerp(levelled(boom.orientation), levelled(wanted.orientation), eased(kYawRate)) * kForward;
  boom.orientation = facing(atHeight(onMap(ahead), 0)) * glm::angleAxis(-tilt, kRight);

  if (++ticksSinceDrag_ > kTicksBeforeSwingingBack && glm::length(onMap(state.player().ownVelocity())) > 1) {
    draggedYaw_ = glm::normalize(glm::slerp(draggedYaw_, Quat(1, 0, 0, 0), eased(kSwingBackRate)));
  }
  const float clear = clearLength(state, boom.position, withDrag(boom.orientation));
  previousLength_ = length_;
  length_ = glm::mix(length_, clear, eased(clear < length_ ? kPullInRate : kLetOutRate));
}

void ChaseCamera::drag(Vec2 motion) {
  draggedYaw_ = glm::normalize(glm::angleAxis(-motion.x * kDragRadians, kUp) * draggedYaw_);
  draggedPitch_ = std::clamp(draggedPitch_ - motion.y * kDragRadians, kLowestPitch, kMaxPitch);
  ticksSinceDrag_ = 0;
}

void ChaseCamera::zoom(float notches) {
  wantedLength_ = std::clamp(wantedLength_ * std::pow(0.88F, notches), kMinZoom, kMaxZoom);
}

Quat ChaseCamera::withDrag(Quat boom) const {
  return draggedYaw_ * boom * glm::angleAxis(draggedPitch_, kRight);
}

float ChaseCamera::clearLength(const State& state, Vec3 focus, Quat orientation) const {
  const Vec3 back = orientation * -kForward;
  const auto hit = state.simulation().castRay(focus, focus + back * (wantedLength_ + 1), layer::kLand | layer::kWall);
  return hit ? std::max(glm::distance(focus, hit->point) - 1, kShortest) : wantedLength_;
}

Placement ChaseCamera::placement(const State& state, float blend) const {
  const Placement boom = boom_.blended(blend);
  const Vec3 back = withDrag(boom.orientation) * -kForward;
  Vec3 eye = boom.position + back * glm::mix(previousLength_, length_, blend);
  eye.y = std::max(eye.y, lowestHeight(state, eye));
  return {eye, facing(boom.position - eye)};
}

}  // namespace zygote::mayari
