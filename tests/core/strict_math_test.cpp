#include "core/strict_math.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "core/hash.hpp"
#include "core/random.hpp"

namespace zygote {
namespace {

/// Checks a function against the C library's, in extended precision, and adds its results to a hash.
template <typename Number, typename Ours, typename Theirs>
void compare(StateHash& hash, float low, float high, Ours ours, Theirs theirs) {
  const long double tolerance = std::numeric_limits<Number>::epsilon() * (sizeof(Number) == sizeof(float) ? 2 : 4);
  Random random;
  for (int trial = 0; trial < 20000; ++trial) {
    const Number input = random.between(low, high) * (trial % 4 == 0 ? 1e-3F : 1);
    const Number found = ours(input);
    const long double wanted = theirs(static_cast<long double>(input));
    ASSERT_LE(std::abs(found - wanted), tolerance * std::abs(wanted)) << input;
    hash.add(found);
  }
}

/// The sine of the angle plus `phase` half turns. The C library is given a small angle, because MinGW's would reduce a
/// large one by the x87's pi, which has only 66 bits.
long double librarySine(long double angle, long double phase) {
  constexpr long double kPiHigh = 0x3.243f6a88p0L;
  constexpr long double kPiLow = 0x0.85a308d313198a2e0370p-32L;
  const long double halfTurns = std::round(angle / kPiHigh + phase);
  const long double sine = std::sin(angle - (halfTurns - phase) * kPiHigh - (halfTurns - phase) * kPiLow);
  return std::fmod(halfTurns, 2) == 0 ? sine : -sine;
}

template <typename Number>
void compareAll(StateHash& hash) {
  const auto check = [&](float low, float high, Number (*ours)(Number), auto theirs) {
    compare<Number>(hash, low, high, ours, theirs);
  };
  check(-1000, 1000, strict::sin, [](auto x) { return librarySine(x, 0); });
  check(-1000, 1000, strict::cos, [](auto x) { return librarySine(x, 0.5); });
  check(-1, 1, strict::asin, [](auto x) { return std::asin(x); });
  check(-1, 1, strict::acos, [](auto x) { return std::acos(x); });
  check(-80, 80, strict::exp, [](auto x) { return std::exp(x); });
  check(1e-6F, 2000, strict::log, [](auto x) { return std::log(x); });
  for (const Number run : {Number{-2}, Number{3}}) {
    compare<Number>(
        hash, -9, 9, [run](Number y) { return strict::atan2(y, run); },
        [run](auto y) { return std::atan2(y, static_cast<long double>(run)); });
  }
}

TEST(StrictMath, IsAccurateAndHasTheSameBitsInEveryBuild) {
  StateHash hash;
  compareAll<float>(hash);
  compareAll<double>(hash);
  compare<float>(hash, -12, 12, strict::tanh, [](auto x) { return std::tanh(x); });
  compare<float>(hash, -50, 50, strict::cbrt, [](auto x) { return std::cbrt(x); });
  EXPECT_EQ(hash.value(), 0x87123635eb8d2a5cU);
}

TEST(StrictMath, AgreesWithTheStandardAtTheEdges) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  for (const double y : {-kInfinity, -1.0, -0.0, 0.0, 1.0, kInfinity}) {
    for (const double x : {-kInfinity, -1.0, -0.0, 0.0, 1.0, kInfinity}) {
      EXPECT_DOUBLE_EQ(strict::atan2(y, x), std::atan2(y, x)) << y << " " << x;
    }
  }
  for (const double base : {-3.0, 0.0, 0.7, 1.001, 10.0}) {
    for (const double exponent : {0.0, 1.0, 7.0, 22.0}) {
      EXPECT_NEAR(strict::pow(base, exponent), std::pow(base, exponent), std::abs(std::pow(base, exponent)) * 1e-14);
    }
  }
  EXPECT_NEAR(strict::pow(27, 1.0 / 3), 3, 1e-14);
  for (const double power : {-746.0, -740.0, -709.0, -708.4, 708.4, 709.0, 709.7, 710.0}) {
    EXPECT_DOUBLE_EQ(strict::exp(power), std::exp(power)) << power;
  }
  EXPECT_EQ(strict::exp(1e9), kInfinity);
  EXPECT_EQ(strict::exp(-1e9), 0);
  EXPECT_EQ(strict::log(0.0), -kInfinity);
  EXPECT_EQ(strict::cbrt(0), 0);
  EXPECT_LE(std::abs(strict::sin(1e300)), 1);
  for (const double result : {strict::log(-1.0), strict::acos(2.0), strict::sin(kInfinity), strict::pow(-2, 0.3)}) {
    EXPECT_TRUE(std::isnan(result));
  }
}

TEST(StrictMath, RotationsAgreeWithGlm) {
  Random random;
  for (int trial = 0; trial < 500; ++trial) {
    const Vec3 axis = random.direction();
    const float angle = random.between(-7, 7);
    const Quat from = strict::angleAxis(angle, axis);
    const Quat to = trial % 10 == 0 ? from : facing(random.direction());
    const float amount = random.unit();
    EXPECT_LT(glm::length(from - glm::angleAxis(angle, axis)), 1e-6F);
    EXPECT_LT(glm::length(strict::slerp(from, to, amount) - glm::slerp(from, to, amount)), 1e-5F);
  }
}

}  // namespace
}  // namespace zygote
