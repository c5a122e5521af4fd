#pragma once

#include <functional>
#include <vector>

#include "core/algebra.hpp"
#include "core/image.hpp"

namespace zygote::icons {

/// Draws glowing lines on a round, dark badge. The badge is the unit disc, with y up, and a width is a half-width.
class Pen {
 public:
  /// Of everything drawn from now on.
  void dip(Vec3 colour) { colour_ = colour; }

  /// With round ends, tapering from the one width to the other.
  void line(Vec2 from, Vec2 to, float width, float endWidth);
  void dot(Vec2 centre, float radius) { line(centre, centre, radius, radius); }
  /// Follows `path` from 0 to 1.
  void curve(const std::function<Vec2(float)>& path, float width, float endWidth);
  /// Angles run counter-clockwise from +X.
  void arc(Vec2 centre, float radius, float width, float from = 0, float to = kTau);

  /// The badge's rim takes the pen's last colour.
  Image paint(int side) const;

 private:
  struct Mark {
    Vec2 from;
    Vec2 to;
    float width;
    float endWidth;
    Vec3 colour;

    float distanceTo(Vec2 point) const;
  };

  Vec4 colourAt(Vec2 point, float pixel) const;

  Vec3 colour_{1};
  std::vector<Mark> marks_;
};

inline Vec2 heading(float angle) {
  return {std::cos(angle), std::sin(angle)};
}

}  // namespace zygote::icons
