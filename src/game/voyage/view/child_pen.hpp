#pragma once

#include <array>
#include <initializer_list>

#include "stage/canvas.hpp"

namespace zygote::voyage::child {

inline constexpr Colour kWhite{1, 1, 1, 1};
inline constexpr Colour kCream{1, 0.96F, 0.88F, 1};
inline constexpr Colour kDark{0.16F, 0.09F, 0.13F, 1};
inline constexpr Colour kRose{0.96F, 0.38F, 0.42F, 1};
inline constexpr Colour kYellow{1, 0.8F, 0.2F, 1};
/// Left and right, for what comes in pairs.
inline constexpr std::array kSides{-1.0F, 1.0F};

inline Colour darker(Colour colour, float share) {
  return glm::mix(colour, kDark, share);
}

inline Colour lighter(Colour colour, float share) {
  return glm::mix(colour, kCream, share);
}

/// The unit vector at an angle clockwise from twelve o'clock.
inline Vec2 toward(float angle) {
  return {std::sin(angle), -std::cos(angle)};
}

/// Draws in a cartoon's manner, about an origin of its own that may be turned. y runs down.
class Pen {
 public:
  /// A disc, if both ends are one.
  struct Capsule {
    Vec2 from{0};
    Vec2 to{0};
    float width = 0;
  };
  /// A quadratic Bezier curve, whose width goes from its start's through its middle's to its end's.
  struct Curve {
    std::array<Vec2, 3> points;
    std::array<float, 3> widths;
  };

  Pen(Canvas& canvas, Vec2 origin, float turn = 0) : canvas_(canvas), origin_(origin), turn_(turn) {}

  Pen at(Vec2 place, float turn = 0) const { return {canvas_, onCanvas(place), turn_ + turn}; }

  void disc(Vec2 centre, float radius, Colour colour, float softness = 0) const;
  void line(Vec2 from, Vec2 to, float width, Colour colour, float softness = 0) const;
  void arc(Vec2 centre, float radius, float width, Colour colour, float from = 0, float to = kTau) const;
  void triangle(Vec2 first, Vec2 second, Vec2 third, Colour colour) const;
  void curve(const Curve& curve, Colour colour) const;
  void star(Vec2 centre, float radius, int points, Colour colour) const;

  // These have one darker outline, round the whole.
  void solid(std::initializer_list<Capsule> parts, Colour colour) const;
  void ball(Vec2 centre, float radius, Colour colour) const { solid({{centre, centre, 2 * radius}}, colour); }
  void lock(Curve shape, Colour colour) const;

 private:
  Vec2 onCanvas(Vec2 place) const;

  Canvas& canvas_;
  Vec2 origin_;
  float turn_;
};

}  // namespace zygote::voyage::child
