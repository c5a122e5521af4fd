#include "audio/spatializer.hpp"

#include "audio/signal.hpp"

namespace zygote::audio {
namespace {

/// Gentler than the inverse law, so that a warning from across a chamber is still heard.
constexpr float kRolloff = 0.7F;
/// The far ear always hears a little: a sound in one ear alone is unpleasant in headphones.
constexpr float kWidth = 0.8F;
/// Nearer than this, a sound moves to the middle, so it doesn't flip sides as it passes through the listener.
constexpr float kHeadRadius = 3;
constexpr float kNearCutoff = 12000;
constexpr float kFarCutoff = 700;
constexpr float kCutoffBehind = 0.35F;

}  // namespace

Spatializer hear(const Sound& sound, const Placement& listener) {
  if (!sound.position) return {.gain = Vec2(sound.volume)};

  const Vec3 offset = glm::conjugate(listener.orientation) * (*sound.position - listener.position);
  const float distance = glm::length(offset);
  if (!std::isfinite(distance) || distance >= kEarshot) return {.gain = Vec2(0)};

  const float spreading = std::pow(kFullVolumeDistance / std::max(distance, kFullVolumeDistance), kRolloff);
  const float horizon = 1 - glm::smoothstep(kEarshot / 2, kEarshot, distance);
  const Vec3 direction = offset / std::max(distance, kHeadRadius);
  const float side = kWidth * glm::dot(direction, kRight);
  const Vec2 equalPower = glm::normalize(Vec2(1 - side, 1 + side)) * std::sqrt(2.0F);

  const float behind = std::max(0.0F, -glm::dot(direction, kForward));
  const float cutoff =
      kNearCutoff * std::pow(kFarCutoff / kNearCutoff, distance / kEarshot) * std::lerp(1.0F, kCutoffBehind, behind);
  return {.gain = equalPower * sound.volume * spreading * horizon, .clarity = easing(kTau * cutoff, secondsOf(1))};
}

}  // namespace zygote::audio
