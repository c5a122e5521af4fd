#pragma once

#include "core/algebra.hpp"

namespace zygote::obstacles {

/// Something that Bullet moves, as a level file describes it, in course space.
struct Toy {
  enum class Kind {
    Spring,      ///< A pad on a coil, which throws whoever touches it.
    Seesaw,      ///< A plank on a hinge, which tips under the runner's weight.
    Turntable,   ///< A disc on a motor, which carries what stands on it.
    Fan,         ///< A rotor on a motor, and the wind that it makes.
    Marble,      ///< A loose ball, which waits until the runner is near.
    Skateboard,  ///< A board on rails, which sets off when it is stood on.
    Tower,       ///< A slab on a hinge, which topples when the runner is near.
  };

  Kind kind = Kind::Spring;
  /// The middle of the ground that it covers. For a fan, of its wind; for a tower, its foot.
  Vec3 place{0};
  float width = 4;
  float length = 4;
  /// Where a fan blows, a marble rolls, a tower falls or a skateboard goes. The axis of a seesaw's hinge.
  Vec3 way = kForward;
  float reach = 0;   ///< How far a skateboard travels, or how high a fan's wind goes.
  float speed = 0;   ///< Of a marble, as it sets off. Of a turntable, in radians a second.
  float notice = 0;  ///< A marble or a tower starts when the runner is this far before it.
  bool risky = false;

  /// A seesaw that lies along its hinge, and tips to the sides.
  bool tipsAside() const { return kind == Kind::Seesaw && way.x == 0; }
  /// How far a seesaw's hinge is above `place`, which lets either end come down to the ground.
  float pivotHeight() const;
  /// A turntable's disc reaches the corners of its ground.
  float discRadius() const { return glm::length(Vec2(width, length)) / 2; }
  /// The velocity of a fan's wind at full speed, or zero outside it.
  Vec3 windAt(Vec3 point) const;
};

}  // namespace zygote::obstacles
