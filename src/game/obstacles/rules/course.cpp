#include "game/obstacles/rules/course.hpp"

#include <algorithm>

#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {

float Cycle::angleAt(double seconds) const {
  return kTau * (static_cast<float>(std::fmod(seconds / period, 1)) + phase);
}

float Platform::depth() const {
  return biscuit ? tuning::kBiscuitDepth : tuning::kPlatformDepth;
}

Vec3 Platform::topAt(double seconds) const {
  return top + kRight * (slide * strict::sin(cycle.angleAt(seconds)));
}

bool Platform::covers(Vec3 point, float margin) const {
  return std::abs(point.x - top.x) <= width / 2 + margin && std::abs(point.z - top.z) <= length / 2 + margin;
}

std::optional<Platform> deckOf(const Toy& toy) {
  const bool isTower = toy.kind == Toy::Kind::Tower;
  if (toy.kind == Toy::Kind::Fan || toy.kind == Toy::Kind::Marble || (isTower && toy.way.x != 0)) return std::nullopt;
  return Platform{.top = toy.place + toy.way * (isTower ? toy.length / 2 : 0),
                  .width = toy.width,
                  .length = toy.length,
                  .risky = toy.risky};
}

Placement Spinner::pencilAt(double seconds) const {
  return {base + kUp * tuning::kPencilHeight, strict::angleAxis(cycle.angleAt(seconds), kUp)};
}

Vec3 Pendulum::pivot() const {
  constexpr float kClearance = 0.15F;
  return base + kUp * (tuning::kRopeLength + tuning::kBallRadius + kClearance);
}

Placement Pendulum::ballAt(double seconds) const {
  const float widest = strict::asin(reach / tuning::kRopeLength);
  const Quat swing = strict::angleAxis(widest * strict::sin(cycle.angleAt(seconds)), -kForward);
  return {pivot() - swing * kUp * tuning::kRopeLength, swing};
}

Vec3 Course::start() const {
  const Platform& first = platforms.front();
  return {first.top.x, first.top.y, -std::min(first.length / 2, 4.0F)};
}

Vec3 Course::finish() const {
  const Vec3 top = platforms[finishPlatform].top;
  return {top.x, top.y, -length};
}

float Course::abyss() const {
  float lowest = platforms.front().top.y;
  for (const Platform& platform : platforms) lowest = std::min(lowest, platform.top.y);
  return lowest - tuning::kAbyssDepth;
}

float Course::lowest() const {
  float height = 0;
  for (const Platform& platform : platforms) {
    for (const float distance : {platform.start(), distanceOf(platform.top), platform.end()}) {
      height = std::min(height, track.at(distance).centre.y);
    }
  }
  return abyss() + height;
}

}  // namespace zygote::obstacles
