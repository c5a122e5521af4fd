// How a value gets from one key to the next.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "core/algebra.hpp"

namespace zygote {

enum class Interpolation : std::uint8_t { Linear, Smooth, Step };

/// As KEY files spell them.
inline constexpr std::array<std::string_view, 3> kInterpolationNames{"linear", "smooth", "step"};

/// The cubic Hermite curve, `amount` of the way along. A tangent is the slope at that end times the curve's duration.
/// With the slopes of `smoothSlope` it stays between its ends, and the clamp only takes off rounding.
template <typename Value>
Value hermite(Value from, Value fromTangent, Value to, Value toTangent, float amount) {
  const float rest = 1 - amount;
  const Value value = from + (to - from) * (amount * amount * (3 - 2 * amount)) +
                      (fromTangent * rest - toTangent * amount) * (amount * rest);
  return glm::clamp(value, glm::min(from, to), glm::max(from, to));
}

/// The stretch of a curve between two keys.
struct Segment {
  float duration = 1;
  float rise = 0;
  Interpolation interpolation = Interpolation::Linear;
};

/// The slope with which a smooth curve passes the key between two segments. It is that of a straight neighbour, or
/// else of the parabola through the three keys. So that it never overshoots, it is level at a peak, and at most three
/// times either segment's own (Fritsch and Carlson's bound).
inline float smoothSlope(const Segment& before, const Segment& after) {
  if (before.interpolation == Interpolation::Step || after.interpolation == Interpolation::Step) return 0;
  const float in = before.rise / before.duration;
  const float out = after.rise / after.duration;
  if ((in > 0) != (out > 0)) return 0;
  float slope = (in * after.duration + out * before.duration) / (before.duration + after.duration);
  if (before.interpolation == Interpolation::Linear) slope = in;
  if (after.interpolation == Interpolation::Linear) slope = out;
  const float steepest = 3 * std::min(std::abs(in), std::abs(out));
  return std::clamp(slope, -steepest, steepest);
}

}  // namespace zygote
