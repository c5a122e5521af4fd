#pragma once

#include "core/algebra.hpp"

namespace zygote {

/// The body of a character: a sphere that moves and turns. A view gives it a model, and poses that by a KEY file.
struct Entity {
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

  /// Puts it somewhere at rest, with no path from where it was.
  void place(const Placement& where) {
    placement = previous = where;
    velocity = Vec3(0);
  }
};

}  // namespace zygote
