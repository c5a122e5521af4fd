// Deterministic maths: the functions of <cmath> and GLM whose last bit differs between C libraries, built here from the
// operations that IEEE 754 pins down. Whatever reaches a game's rules uses these, so that a recording is the same run
// on every system. `sqrt`, `floor`, `fmod` and `remainder` are exact everywhere, and need no stand-in.
//
// A double is within a few units in the last place, and a float within two.
#pragma once

#include <glm/fwd.hpp>

namespace zygote::strict {

/// An angle as `quadrant` quarter turns, from 0 to 3, and a `rest` of at most an eighth of a turn either way.
struct ReducedAngle {
  double rest;
  int quadrant;
};
ReducedAngle reduceAngle(double angle, int moreQuarterTurns);

double sin(double angle);
double cos(double angle);
double asin(double sine);
double acos(double cosine);
double atan2(double y, double x);
double exp(double power);
double log(double number);
/// Exact for a whole exponent, where the result fits. Otherwise its error grows with the result's logarithm.
double pow(double base, double exponent);

float sin(float angle);
float cos(float angle);
float asin(float sine);
float acos(float cosine);
float atan2(float y, float x);
float exp(float power);
float log(float number);
float tanh(float number);
float cbrt(float number);

/// The rotation about a unit axis.
glm::quat angleAxis(float angle, glm::vec3 axis);
/// `from` at 0 and `to` at 1, turning steadily the shorter way.
glm::quat slerp(glm::quat from, glm::quat to, float amount);

}  // namespace zygote::strict
