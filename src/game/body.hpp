#pragma once

#include "core/algebra.hpp"

namespace zygote {

/// The body of a character: a sphere that moves and turns. It is all that the rules see of an Entity.
struct Body {
  Placement placement;
  Placement previous;  ///< A tick earlier, for drawing between the two.
  Vec3 velocity{0};
  float radius = 1;

  Vec3 position() const { return placement.position; }
  Vec3 forward() const { return placement.forward(); }
  Sphere sphere() const { return {placement.position, radius}; }
  /// How far it went in the last tick.
  Vec3 motion() const { return placement.position - previous.position; }
  /// Where to draw it: 0 is the tick before the last, and 1 the last.
  Placement blended(float amount) const { return blend(previous, placement, amount); }

  static Body restingAt(const Placement& where) { return {where, where}; }
  /// Puts it somewhere at rest, with no path from where it was.
  void place(const Placement& where) {
    placement = previous = where;
    velocity = Vec3(0);
  }
};

}  // namespace zygote
