// The functions of doubles. Each moves its argument into a small range by an identity, and there sums a Taylor series.
#include "core/strict_math.hpp"

#include <array>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

#include "core/polynomial.hpp"

namespace zygote::strict {
namespace {

static_assert(std::numeric_limits<double>::is_iec559 && FLT_EVAL_METHOD == 0,
              "every operation must be rounded to its own type; on 32-bit x86, build with -msse2 -mfpmath=sse");

constexpr double kHalfTurn = std::numbers::pi;
constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();

// Each constant is a sum of parts. All but the last end in enough zeros that a multiple of them is exact.
constexpr std::array kQuarterTurnParts{0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};
constexpr std::array kLn2Parts{0x1.62e42feep-1, 0x1.a39ef35793c76p-33};

/// 1 / first!, 1 / (first + step)!, and so on.
template <std::size_t Count>
constexpr std::array<double, Count> inverseFactorials(std::size_t first, std::size_t step) {
  std::array<double, Count> terms{};
  for (std::size_t index = 0; index < Count; ++index) {
    double factorial = 1;
    for (std::size_t factor = 2; factor <= first + index * step; ++factor) factorial *= static_cast<double>(factor);
    terms[index] = 1 / factorial;
  }
  return terms;
}

/// 1, 1/3, 1/5, and so on.
template <std::size_t Count>
constexpr std::array<double, Count> inverseOdds() {
  std::array<double, Count> terms{};
  for (std::size_t index = 0; index < Count; ++index) terms[index] = 1 / static_cast<double>(2 * index + 1);
  return terms;
}

/// The sine of the angle plus some quarter turns.
double shiftedSine(double angle, int quarterTurns) {
  static constexpr auto kSine = inverseFactorials<9>(1, 2);
  static constexpr auto kCosine = inverseFactorials<9>(0, 2);
  const auto [rest, quadrant] = reduceAngle(angle, quarterTurns);
  const double size = quadrant % 2 == 0 ? rest * polynomial(kSine, -rest * rest) : polynomial(kCosine, -rest * rest);
  return quadrant < 2 ? size : -size;
}

/// For a slope from 0 to 1.
double arctangent(double slope) {
  static constexpr auto kSeries = inverseOdds<21>();
  const bool nearDiagonal = slope > std::numbers::sqrt2 - 1;
  if (nearDiagonal) slope = (slope - 1) / (slope + 1);
  return (nearDiagonal ? kHalfTurn / 4 : 0) + slope * polynomial(kSeries, -slope * slope);
}

/// The other leg of a right triangle whose hypotenuse is 1.
double otherLeg(double leg) {
  return std::sqrt((1 - leg) * (1 + leg));
}

/// std::ldexp, without the call where the power of two is a normal double. Carving a cave needs millions.
double timesPowerOfTwo(double number, int exponent) {
  constexpr int kBias = 1023;
  constexpr unsigned kMantissaBits = 52;
  if (std::abs(exponent) >= kBias) return std::ldexp(number, exponent);
  return number * std::bit_cast<double>(static_cast<std::uint64_t>(exponent + kBias) << kMantissaBits);
}

}  // namespace

ReducedAngle reduceAngle(double angle, int moreQuarterTurns) {
  constexpr double kMaxExactAngle = 1e6;
  if (!std::isfinite(angle)) return {kNotANumber, 0};
  if (std::abs(angle) > kMaxExactAngle) angle = std::remainder(angle, 2 * kHalfTurn);
  const int turns = static_cast<int>(angle * (2 / kHalfTurn) + std::copysign(0.5, angle));
  for (const double part : kQuarterTurnParts) angle -= turns * part;
  return {angle, (turns + moreQuarterTurns) & 3};
}

double sin(double angle) {
  return shiftedSine(angle, 0);
}

double cos(double angle) {
  return shiftedSine(angle, 1);
}

double asin(double sine) {
  return atan2(sine, otherLeg(sine));
}

double acos(double cosine) {
  return atan2(otherLeg(cosine), cosine);
}

double atan2(double y, double x) {
  const double rise = std::abs(y);
  const double run = std::abs(x);
  const double angle = rise == run  ? (rise == 0 ? 0 : kHalfTurn / 4)
                       : rise < run ? arctangent(rise / run)
                                    : kHalfTurn / 2 - arctangent(run / rise);
  return std::copysign(std::signbit(x) ? kHalfTurn - angle : angle, y);
}

double exp(double power) {
  static constexpr auto kSeries = inverseFactorials<14>(0, 1);
  constexpr double kPastAnyDouble = 800;
  if (std::isnan(power)) return power;
  if (std::abs(power) > kPastAnyDouble) return power > 0 ? kInfinity : 0;
  const int doublings = static_cast<int>(power * std::numbers::log2e + std::copysign(0.5, power));
  for (const double part : kLn2Parts) power -= doublings * part;
  return timesPowerOfTwo(polynomial(kSeries, power), doublings);
}

double log(double number) {
  static constexpr auto kSeries = inverseOdds<11>();
  if (number == 0) return -kInfinity;
  if (!(number > 0 && number < kInfinity)) return number > 0 ? number : kNotANumber;
  int doublings = 0;
  double mantissa = std::frexp(number, &doublings);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2;
    --doublings;
  }
  const double ratio = (mantissa - 1) / (mantissa + 1);  // The logarithm is twice its inverse hyperbolic tangent.
  return doublings * kLn2Parts[0] + (doublings * kLn2Parts[1] + 2 * ratio * polynomial(kSeries, ratio * ratio));
}

double pow(double base, double exponent) {
  constexpr double kMaxBySquaring = 1024;
  if (exponent == 0.5) return std::sqrt(base);
  if (exponent != std::floor(exponent)) return exp(exponent * log(base));
  if (std::abs(exponent) > kMaxBySquaring) {
    const double size = exp(exponent * log(std::abs(base)));
    return std::fmod(exponent, 2) == 0 ? size : std::copysign(size, base);
  }
  double product = 1;
  for (auto bits = static_cast<unsigned>(std::abs(exponent)); bits != 0; bits /= 2, base *= base) {
    if (bits % 2 == 1) product *= base;
  }
  return exponent < 0 ? 1 / product : product;
}

}  // namespace zygote::strict
