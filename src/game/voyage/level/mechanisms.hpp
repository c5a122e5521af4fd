// The things in a level that do something: what they are and where. rules/ says how each behaves.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "scene/model.hpp"
#include "world/flow_field.hpp"
#include "world/spline.hpp"

namespace zygote::voyage {

/// The phases of a boss's fight in which a thing is there: bit N for phase N, from 1. With none, it always is.
using Phases = unsigned;

/// The balls of a model that bodies meet, at each frame of its clip, in the model's own space. They are the nodes whose
/// names begin with "solid", each of radius 1 before its transform.
class Colliders {
 public:
  static constexpr std::size_t kMaxBalls = 128;
  static constexpr std::size_t kMaxFrames = 600;  ///< A longer clip is sampled more thinly.

  /// An Error if there are too many.
  explicit Colliders(const Model& model);

  std::size_t size() const { return count_; }
  /// `cycle` counts times through the clip.
  Sphere at(std::size_t ball, double cycle) const;
  /// No ball ever reaches further from the origin.
  float reach() const { return reach_; }
  /// The radius of the hole that the balls leave round the Z axis. It is negative where they overlap the axis.
  float aperture(double cycle) const;
  float narrowest() const { return narrowest_; }
  float widest() const { return widest_; }

 private:
  std::size_t count_ = 0;
  std::size_t frames_ = 1;
  std::vector<Sphere> balls_;  ///< Frame after frame.
  std::vector<float> apertures_;
  float reach_ = 0;
  float narrowest_ = 0;
  float widest_ = 0;
};

/// A model that plays its clip in time with the heart.
struct Mechanism {
  std::size_t look = 0;  ///< Into Level::looks.
  std::shared_ptr<const Colliders> colliders;
  Placement placement;
  float scale = 1;
  float beats = 1;   ///< To one loop of the clip.
  float offset = 0;  ///< The share of a loop by which it is late.

  double cycleAt(double heartbeats) const { return heartbeats / beats - offset; }
};

/// A solid thing that moves: a paddle, an island, a giant.
struct Mover : Mechanism {
  std::string name;  ///< For a player whom it destroys.
  float spin = 0;    ///< Radians a second, about the way that it faces.
  Spline path;       ///< If it is not empty, it travels this, head first.
  float speed = 0;
  float trigger = 0;  ///< If not 0, it waits until a person has come this near.
  float damage = 0;   ///< Of a touch.
  float boost = 0;    ///< If not 0, it is a squeeze, and fires what passes through it at this speed.
  Phases phases = 0;
};

/// A disc across a passage, with a hole in it that opens and shuts.
struct Barrier : Mechanism {
  enum class Kind {
    Valve,  ///< Its hole follows its clip.
    Plug,   ///< It is shot open, and grows back.
    Gate,   ///< It opens when no boss is left.
  };

  Kind kind = Kind::Valve;
  float radius = 1;
};

/// A stream that carries swimmers along its path.
struct Jet {
  Spline path;
  float radius = 1;
  float speed = 0;
  bool cilia = false;  ///< Cilia on the nearer sheet are seen to drive it.
  Phases phases = 0;
};

/// A risky way, which the beacon does not show. It is all the water within `radius` of a line on the plan.
struct Shortcut {
  Spline line;  ///< At height 0.
  float radius = 1;
  Vec2 remainingAtEnds{0};  ///< How far its first and its last point are from the goal, by the long way.

  bool holds(Vec3 point, float margin = 0) const {
    return line.nearest({point.x, 0, point.z}, radius + margin).has_value();
  }
};

/// Each swimmer must wake every one before the passage opens to it.
struct Gland {
  Sphere body;
  std::shared_ptr<const FlowField> route;
  std::shared_ptr<const FlowField> boldRoute;  ///< As in a Level.
  std::vector<float> legs;                     ///< How far it is from here to each gland, and last to the goal.
};
inline constexpr std::size_t kMaxGlands = 4;

/// Acid that floods the route from behind.
struct Tide {
  /// A cross-section of the route.
  struct Station {
    Vec3 centre{0};
    WaterColumn water;
    float halfWidth = 0;
  };
  static constexpr float kStationSpacing = 12;

  float setsOff = 0;  ///< When a person is this far from the goal.
  float speed = 0;
  std::vector<Station> stations;  ///< From the goal backward.
};

}  // namespace zygote::voyage
