// The functions of floats. A race is chaotic, so that one other last bit sends a recording into a wall. Those that the
// voyage's tick uses therefore round exactly as glibc 2.36 did, on which recordings of `rules 1` were made. That fixes
// their coefficients, which are Arm's for the sine and Sun's for the arcs, and even the order of their sums.
#include <bit>
#include <cmath>
#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <limits>

#include "core/polynomial.hpp"
#include "core/strict_math.hpp"

namespace zygote::strict {
namespace {

/// An angle to twice a float's precision.
struct SplitAngle {
  float high;
  float low;
};

constexpr SplitAngle kRightAngle{1.5707962513F, 7.5497894159e-08F};

/// The sine of the angle plus some quarter turns, by minimax polynomials over an eighth of a turn.
float minimaxSine(double angle, int quarterTurns) {
  static constexpr std::array kSine{1.0, -0x1.555545995a603p-3, 0x1.1107605230bc4p-7, -0x1.994eb3774cf24p-13};
  static constexpr std::array kCosine{1.0, -0x1.ffffffd0c621cp-2, 0x1.55553e1068f19p-5, -0x1.6c087e89a359dp-10,
                                      0x1.99343027bf8c3p-16};
  const auto [rest, quadrant] = reduceAngle(angle, quarterTurns);
  const double size = quadrant % 2 == 0 ? rest * polynomial(kSine, rest * rest) : polynomial(kCosine, rest * rest);
  return static_cast<float>(quadrant < 2 ? size : -size);
}

/// How far the arctangent of a small slope falls short of the slope.
float arctangentShortfall(float slope) {
  static constexpr std::array kEven{3.3333334327e-01F, 1.4285714924e-01F, 9.0908870101e-02F,
                                    6.6610731184e-02F, 4.9768779427e-02F, 1.6285819933e-02F};
  static constexpr std::array kOdd{-2.0000000298e-01F, -1.1111110449e-01F, -7.6918758452e-02F, -5.8335702866e-02F,
                                   -3.6531571299e-02F};
  const float square = slope * slope;
  const float fourth = square * square;
  return slope * (square * polynomial(kEven, fourth) + fourth * polynomial(kOdd, fourth));
}

/// For a slope of 0 or more: a known angle nearby, plus the small one that is left.
float arctangentOf(float slope) {
  const auto beyond = [](SplitAngle known, float rest) {
    return known.high - ((arctangentShortfall(rest) - known.low) - rest);
  };
  const auto beyondSlope = [&](float known, SplitAngle angle) {
    return beyond(angle, (slope - known) / (1 + known * slope));
  };
  if (slope < 7.0F / 16) return slope - arctangentShortfall(slope);
  if (slope < 11.0F / 16) return beyondSlope(0.5F, {4.6364760399e-01F, 5.0121582440e-09F});
  if (slope < 19.0F / 16) return beyondSlope(1, {7.8539812565e-01F, 3.7748947079e-08F});
  if (slope < 39.0F / 16) return beyondSlope(1.5F, {9.8279368877e-01F, 3.4473217170e-08F});
  return beyond(kRightAngle, slope < 0x1p25F ? -1 / slope : 0);
}

/// asin(x) / x - 1, from the square of x, for an x of at most a half.
float arcsineExcess(float square) {
  static constexpr std::array kAbove{1.6666667163e-01F,  -3.2556581497e-01F, 2.0121252537e-01F,
                                     -4.0055535734e-02F, 7.9153501429e-04F,  3.4793309169e-05F};
  static constexpr std::array kBelow{1.0F, -2.4033949375F, 2.0209457874F, -6.8828397989e-01F, 7.7038154006e-02F};
  return square * polynomial(kAbove, square) / polynomial(kBelow, square);
}

}  // namespace

float sin(float angle) {
  return minimaxSine(angle, 0);
}

float cos(float angle) {
  return minimaxSine(angle, 1);
}

float asin(float sine) {
  return static_cast<float>(asin(double{sine}));
}

float acos(float cosine) {
  if (std::abs(cosine) < 0.5F) {
    return kRightAngle.high - (cosine - (kRightAngle.low - cosine * arcsineExcess(cosine * cosine)));
  }
  if (cosine == 1) return 0;
  // Twice the arcsine of the half angle's sine.
  const float square = (1 - std::abs(cosine)) / 2;
  const float sine = std::sqrt(square);
  const float excess = arcsineExcess(square) * sine;
  if (cosine < 0) return 2 * (kRightAngle.high - (sine + (excess - kRightAngle.low)));
  // The root's upper half has an exact square, which shows what rounding took from the root.
  const auto upper = std::bit_cast<float>(std::bit_cast<std::uint32_t>(sine) & ~0xfffU);
  return 2 * (upper + (excess + (square - upper * upper) / (sine + upper)));
}

float atan2(float y, float x) {
  constexpr SplitAngle kStraightAngle{3.1415927410F, -8.7422776573e-08F};
  const float slope = std::abs(y / x);
  if (y == 0 || !std::isfinite(slope)) return static_cast<float>(atan2(double{y}, double{x}));
  const float angle = arctangentOf(slope);
  return std::copysign(x < 0 ? kStraightAngle.high - (angle - kStraightAngle.low) : angle, y);
}

float exp(float power) {
  return static_cast<float>(exp(double{power}));
}

float log(float number) {
  return static_cast<float>(log(double{number}));
}

float tanh(float number) {
  constexpr float kLinearBelow = 1e-4F;
  if (std::abs(number) < kLinearBelow) return number;
  return static_cast<float>(1 - 2 / (exp(2 * double{number}) + 1));
}

/// A quadratic guess at the mantissa's root, and one step of Halley's method.
float cbrt(float number) {
  static constexpr std::array kGuess{0.492659620528969547, 0.697570460207922770, -0.191502161678719066};
  constexpr double kRootOfTwo = 1.2599210498948731648;
  static constexpr std::array kThirds{1 / (kRootOfTwo * kRootOfTwo), 1 / kRootOfTwo, 1.0, kRootOfTwo,
                                      kRootOfTwo * kRootOfTwo};
  if (number == 0 || !std::isfinite(number)) return number;
  int doublings = 0;
  const double mantissa = std::frexp(std::abs(number), &doublings);
  const auto guess = static_cast<float>(polynomial(kGuess, mantissa));
  const double cube = guess * guess * guess;
  const double root = guess * (cube + 2 * mantissa) / (2 * cube + mantissa);
  const int third = 2 + doublings % 3;
  return std::copysign(std::ldexp(static_cast<float>(root * kThirds[static_cast<std::size_t>(third)]), doublings / 3),
                       number);
}

glm::quat angleAxis(float angle, glm::vec3 axis) {
  return {cos(angle / 2), axis * sin(angle / 2)};
}

glm::quat slerp(glm::quat from, glm::quat to, float amount) {
  if (glm::dot(from, to) < 0) to = -to;
  const float cosine = glm::dot(from, to);
  if (cosine > 1 - std::numeric_limits<float>::epsilon()) return from * (1 - amount) + to * amount;
  const float angle = acos(cosine);
  return (from * sin((1 - amount) * angle) + to * sin(amount * angle)) / sin(angle);
}

}  // namespace zygote::strict
