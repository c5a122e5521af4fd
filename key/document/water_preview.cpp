#include "document/water_preview.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "scene/transforms.hpp"
#include "world/carver/sketch.hpp"

namespace zygote {
namespace {

constexpr float kCaveSide = 440;
constexpr float kRingRadius = 135;
constexpr float kSwimmerRadius = 3.6F;
constexpr float kUnitsPerStroke = 6.5F;  ///< As the player's, who makes three a second at full speed.
constexpr float kSpeedEasing = 3;
constexpr float kBankPerTurn = 25;  ///< For each radian of turn in a unit of the way.
constexpr float kHeartbeatSeconds = 1.3F;

constexpr Vec2 kHomeOrbit{0.62F, 0.26F};
constexpr float kSteepestOrbit = 1.4F;
constexpr float kHomeDistance = 7.5F;
constexpr float kMinDistance = 4;
constexpr float kMaxDistance = 24;
constexpr float kLensClearance = 2;
constexpr Cam::Lens kWaterLens{.fieldOfView = 0.8F, .nearPlane = 0.2F, .farPlane = 170};

constexpr Atmosphere kLagoon{.fogBelow = {0.01F, 0.12F, 0.3F},
                             .fogAbove = {0.08F, 0.5F, 0.6F},
                             .fogOnset = 0.1F,
                             .ambient = {0.36F, 0.43F, 0.6F},
                             .cameraLight = {0.22F, 0.21F, 0.24F},
                             .towardLight = {0.4F, 0.86F, -0.3F},
                             .light = {0.85F, 0.72F, 0.64F}};
constexpr Tissue kCoral{.floor = {0.8F, 0.32F, 0.46F},
                        .ceiling = {0.3F, 0.36F, 0.8F},
                        .vein = {0.46F, 0.18F, 0.58F},
                        .glow = {0.85F, 0.46F, 0.4F},
                        .villi = 0.4F};
constexpr Colour kMoteColour{0.95F, 0.85F, 0.85F, 0.7F};
constexpr Colour kCrowdColour{0.75F, 0.92F, 1, 0.7F};

/// The middle of the passage, at an angle round the ring. It winds, rises and widens two or three times in a lap.
Knot ringAt(float angle) {
  constexpr float kWinding = 18;
  constexpr float kRise = 9;
  constexpr Vec2 kHalfSize{36, 21};
  constexpr Vec2 kSwelling{10, 4};
  const float radius = kRingRadius + kWinding * std::sin(3 * angle);
  const Vec2 halfSize = kHalfSize + kSwelling * std::cos(2 * angle);
  return {kCaveSide / 2 + radius * Vec2(std::cos(angle), std::sin(angle)), kRise * std::sin(2 * angle), halfSize.x,
          halfSize.y};
}

Vec3 pointAt(float angle) {
  const Knot knot = ringAt(angle);
  return {knot.place.x, knot.elevation, knot.place.y};
}

/// The way along the ring, for each radian round it.
Vec3 tangentAt(float angle) {
  constexpr float kStep = 0.02F;
  return (pointAt(angle + kStep) - pointAt(angle - kStep)) / (2 * kStep);
}

}  // namespace

std::shared_ptr<const World> WaterPreview::carveCave() {
  constexpr int kKnots = 24;
  constexpr int kPillars = 9;
  constexpr float kPillarAside = 0.7F;  ///< Of the passage's half width.
  constexpr float kPillarRadius = 4;
  Sketch sketch{.extent = Vec2(kCaveSide), .cellSize = 1.6F, .cobbles = {16, 1.5F}, .polyps = {36, 7}};
  Passage& ring = sketch.passages.emplace_back(Passage{.pleats = {.depth = 2.5F, .period = 44}});
  // Its ends overlap, to close the ring.
  for (int knot = -1; knot <= kKnots; ++knot) ring.knots.push_back(ringAt(kTau * static_cast<float>(knot) / kKnots));
  for (int pillar = 0; pillar < kPillars; ++pillar) {
    const float angle = kTau * (static_cast<float>(pillar) + 0.5F) / kPillars;
    const Vec3 aside = facing(glm::normalize(tangentAt(angle))) * kRight * (pillar % 2 == 0 ? 1.0F : -1.0F);
    const Vec3 place = pointAt(angle) + aside * (kPillarAside * ringAt(angle).halfWidth);
    sketch.pillars.push_back({{place.x, place.z}, kPillarRadius});
  }
  CaveMaps maps = carve(sketch);
  return std::make_shared<const World>(std::move(maps.floor), std::move(maps.ceiling), maps.shape);
}

WaterPreview::WaterPreview(std::shared_ptr<const World> cave, float strokeRate) : world_(std::move(cave)) {
  setStrokeRate(strokeRate);
  resetCamera();
}

void WaterPreview::setStrokeRate(float rate) {
  if (std::isfinite(rate)) strokeRate_ = std::clamp(rate, kMinStrokeRate, kMaxStrokeRate);
}

void WaterPreview::advance(float seconds) {
  seconds_ += seconds;
  speed_ = glm::mix(speed_, kUnitsPerStroke * strokeRate_, easing(kSpeedEasing, seconds));
  round_ = std::fmod(round_ + speed_ * seconds / glm::length(tangentAt(round_)), kTau);
}

void WaterPreview::orbit(Vec2 angles) {
  orbit_ = {orbit_.x + angles.x, std::clamp(orbit_.y + angles.y, -kSteepestOrbit, kSteepestOrbit)};
}

void WaterPreview::approach(float amount) {
  distance_ = std::clamp(distance_ * std::exp(-amount), kMinDistance, kMaxDistance);
}

void WaterPreview::resetCamera() {
  orbit_ = kHomeOrbit;
  distance_ = kHomeDistance;
}

Placement WaterPreview::swimmer() const {
  constexpr float kAhead = 0.1F;
  const Vec3 tangent = tangentAt(round_);
  const Quat level = facing(glm::normalize(tangent));
  const float turn =
      glm::dot(glm::normalize(tangentAt(round_ + kAhead)), level * kRight) / (kAhead * glm::length(tangent));
  return {pointAt(round_), level * glm::angleAxis(kBankPerTurn * turn, kForward)};
}

Cam WaterPreview::camera(float aspect) const {
  const Vec3 target = pointAt(round_);
  const Vec3 tangent = tangentAt(round_);
  const Quat turn = facing(glm::normalize(Vec3(tangent.x, 0, tangent.z))) * glm::angleAxis(orbit_.x, kUp) *
                    glm::angleAxis(-orbit_.y, kRight);
  const Vec3 back = turn * -kForward;
  // It backs away from the swimmer until it is far enough, or a wall is near.
  constexpr float kStep = 0.1F;
  float distance = 0;
  while (distance < distance_ && world_->isWater(target + back * (distance + kLensClearance))) distance += kStep;
  Cam::Lens lens = kWaterLens;
  lens.aspect = aspect;
  return {{target + back * distance, turn}, lens};
}

void WaterPreview::fillFrame(const std::shared_ptr<const Model>& model, const Pose& pose, float aspect,
                             Frame& frame) const {
  frame.clear();
  frame.seconds = seconds_;
  frame.camera = camera(aspect);
  frame.atmosphere = kLagoon;
  frame.cave = Cave{world_, kCoral, seconds_ / kHeartbeatSeconds};
  const Sphere& bounds = model->bounds;
  const float scale = bounds.radius > 0 ? kSwimmerRadius / bounds.radius : 1;
  frame.addActor(model, swimmer().matrix() * scaled(Vec3(scale)) * moved(-bounds.centre), pose).keepDetail = true;
  addMotes(frame);
  addCrowd(frame);
}

/// They tile all space, and only the tile round the swimmer is drawn.
void WaterPreview::addMotes(Frame& frame) const {
  constexpr int kMotes = 420;
  constexpr float kTile = 56;
  constexpr Vec2 kRadii{0.03F, 0.13F};
  constexpr float kStreakSeconds = 0.03F;
  constexpr float kNearest = 3;
  const Placement centre = swimmer();
  Random random;
  for (int mote = 0; mote < kMotes; ++mote) {
    const Vec3 home{random.unit(), random.unit(), random.unit()};
    const float radius = random.between(kRadii.x, kRadii.y);
    const Vec3 offset = glm::mod(home * kTile - centre.position, kTile) - kTile / 2;
    const Vec3 position = centre.position + offset;
    const float opacity = (1 - glm::smoothstep(kTile / 3, kTile / 2, glm::length(offset))) *
                          glm::smoothstep(1.0F, kNearest, glm::distance(position, frame.camera.placement().position));
    if (opacity <= 0) continue;
    frame.sprites.push_back({.position = position,
                             .radius = radius,
                             .colour = faded(kMoteColour, opacity),
                             .image = SpriteImage::Mote,
                             .streak = centre.forward() * (speed_ * kStreakSeconds)});
  }
}

/// Others swim the ring at their own pace, clear of its middle.
void WaterPreview::addCrowd(Frame& frame) const {
  constexpr int kCells = 150;
  constexpr Vec2 kSpeeds{6, 13};
  constexpr Vec2 kAside{0.35F, 0.6F};  ///< Of the way to the wall.
  constexpr float kLength = 3.5F;
  Random random;
  for (int cell = 0; cell < kCells; ++cell) {
    const float speed = random.between(kSpeeds.x, kSpeeds.y);
    const auto angle = static_cast<float>(std::fmod(random.between(0, kTau) + seconds_ * speed / kRingRadius, kTau));
    const float bearing = random.between(0, kTau);
    const Knot knot = ringAt(angle);
    const Vec3 forward = glm::normalize(tangentAt(angle));
    const Vec3 aside = Vec3(knot.halfWidth * std::cos(bearing), knot.halfHeight * std::sin(bearing), 0) *
                       random.between(kAside.x, kAside.y);
    const auto strokes = static_cast<float>(glm::fract(seconds_ * speed / kLength));
    frame.crowd.push_back({pointAt(angle) + facing(forward) * aside, forward, kLength, strokes, kCrowdColour});
  }
}

}  // namespace zygote
