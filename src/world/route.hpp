#pragma once

#include <memory>
#include <optional>

#include "world/world.hpp"

namespace zygote {

/// The way to one goal from everywhere in the water, along the passages and clear of their walls. Making one takes
/// milliseconds at any map size; asking it is cheap enough for every swimmer on every tick.
class Route {
 public:
  /// `clearance` is the least room that the way leaves on every side.
  Route(std::shared_ptr<const World> world, Vec3 goal, float clearance);

  Vec3 goal() const;

  /// How far it is to swim, or nothing if there is no way.
  std::optional<float> distanceFrom(Vec3 point) const;

  /// The point in mid-water that lies `distance` further along the way, or the goal if that is nearer or cut off.
  Vec3 ahead(Vec3 point, float distance) const;
};

}  // namespace zygote
