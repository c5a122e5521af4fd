// What a rigid body is made from, as plain data. Each shape is centred on its body's origin.
#pragma once

#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

#include "core/algebra.hpp"
#include "core/image.hpp"

namespace zygote::physics {

struct Box {
  Vec3 size{1};
};

struct Ball {
  float radius = 0.5F;
};

/// Upright. The height includes both caps.
struct Capsule {
  float radius = 0.5F;
  float height = 2;
};

/// Upright.
struct Cylinder {
  float radius = 0.5F;
  float height = 1;
};

/// The least convex shape that holds these points of the body's own space.
struct Hull {
  std::vector<Vec3> points;
};

/// Ground, for a fixed body. Columns run along +X and rows along +Z, centred on the body, and a value is the height
/// above it. Each cell is split along the diagonal from (column + 1, row) to (column, row + 1).
struct Terrain {
  std::shared_ptr<const Grid<float>> heights;
  float spacing = 1;
};

using Shape = std::variant<Box, Ball, Capsule, Cylinder, Hull, Terrain>;

enum class Motion {
  Fixed,
  Driven,  ///< Goes where PhysicsWorld::drive sends it, and pushes what is in its way.
  Free,
};

/// A set of kinds of body, one bit each. What the bits mean is up to the game.
using Layers = std::uint16_t;
inline constexpr Layers kAllLayers = 0xffff;

struct BodyDesc {
  Shape shape;
  Placement placement;
  Motion motion = Motion::Fixed;
  float mass = 1;         ///< Of a free body.
  float friction = 0.6F;  ///< A contact has the product of its two bodies' values.
  float bounce = 0;       ///< Likewise.
  float drag = 0;         ///< The share of its velocity that it loses in a second.
  float spinDrag = 0;
  bool upright = false;  ///< A character: it never turns, and never falls asleep.
  Layers layer = 1;
  Layers collidesWith = kAllLayers;  ///< Two bodies collide if each names the other's layer.
};

/// Ties a free body to the world, and leaves it one way to move. Its travel is measured from where it was when it was
/// joined: along the axis, or in radians counter-clockwise about it.
struct JointDesc {
  enum class Kind { Hinge, Slider };

  Kind kind = Kind::Hinge;
  Vec3 pivot{0};  ///< These two are in the world's space.
  Vec3 axis = kUp;
  float low = 0;  ///< The stops of its travel. If `low > high`, it has none.
  float high = 0;
  float stiffness = 0;  ///< Of a spring that draws it back to where it began.
  float damping = 0;
};

/// A number is given again only after its body has been removed.
enum class BodyId : int {};

}  // namespace zygote::physics
