// A course is laid out as a straight, level strip, in *course space*: x to the right, y up, and the distance from the
// start along -Z. Its Track winds that strip through the world. Verticals stay vertical, since a bank is a shear.
#pragma once

#include <vector>

#include "core/algebra.hpp"

namespace zygote::obstacles {

inline float distanceOf(Vec3 place) {
  return -place.z;
}

/// An arc of a circle.
struct Bend {
  float start = 0;
  float length = 0;
  float turn = 0;  ///< Positive to the right.
  float bank = 0;  ///< How far the ground leans into it, once it has eased in.
};

/// A climb or a drop, which begins and ends level.
struct Hill {
  float start = 0;
  float length = 0;
  float rise = 0;
};

/// The centre line at one distance.
struct Section {
  Vec3 centre{0};
  float yaw = 0;        ///< About +Y, so positive to the left.
  float curvature = 0;  ///< 1 / radius, positive to the right.
  float grade = 0;      ///< The rise for each unit forward.
  float camber = 0;     ///< The rise for each unit to the right.

  Quat orientation() const { return strict::angleAxis(yaw, kUp); }
  Vec3 forward() const { return {-strict::sin(yaw), 0, -strict::cos(yaw)}; }
  Vec3 right() const { return {strict::cos(yaw), 0, -strict::sin(yaw)}; }
  /// How long a unit of distance is, this far to the right: less on the inside of a bend.
  float stretchAt(float x) const;
};

/// With no bends and no hills, every mapping gives its argument back, bit for bit.
class Track {
 public:
  /// One that overlaps another of its kind is an Error.
  void add(const Bend& bend);
  void add(const Hill& hill);

  bool isPlain() const { return bends_.empty() && hills_.empty(); }
  /// Whether it is straight and level between two distances.
  bool isPlain(float from, float to) const;
  Section at(float distance) const;

  Vec3 toWorld(Vec3 place) const;
  /// For a rigid thing, which stays upright.
  Placement toWorld(const Placement& placement) const;
  /// For one that lies on the ground, and leans with it.
  Placement laid(Vec3 place) const;
  /// Takes a box from `place`, of this size and running forward, to its nearest likeness with straight edges.
  Mat4 fitted(Vec3 place, Vec3 size) const;
  Vec3 normalAt(Vec3 place) const;

  /// A track may pass over itself, so a point has many places. This is the one whose distance is near the guess.
  Vec3 toCourse(Vec3 point, float guess) const;
  /// The one that is nearest the centre line, in the first `length` of the track.
  Vec3 locate(Vec3 point, float length) const;

 private:
  /// A bend, and where the centre line enters it.
  struct Arc : Bend {
    Section entry;
  };

  /// The level centre line, `along` from the arc's start. It runs straight on past the end.
  static Section follow(const Arc& arc, float along);

  std::vector<Arc> bends_;  ///< Both in order of distance.
  std::vector<Hill> hills_;
};

}  // namespace zygote::obstacles
