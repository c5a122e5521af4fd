#pragma once

#include <memory>

#include "core/random.hpp"
#include "scene/cam.hpp"
#include "world/world.hpp"

namespace zygote::test {

/// The same rolling cave at any resolution, with pillars, and with water against parts of its rim.
inline std::shared_ptr<const World> rollingCave(glm::ivec2 size, Vec2 extent) {
  HeightMap floor(size.x, size.y);
  HeightMap ceiling(size.x, size.y);
  for (int row = 0; row < size.y; ++row) {
    for (int column = 0; column < size.x; ++column) {
      const Vec2 point = Vec2(column, row) / Vec2(size - 1) * extent;
      const float gap = 0.12F + 0.22F * std::cos(point.x * 0.08F) * std::cos(point.y * 0.06F);
      const float middle = 0.5F + 0.08F * std::sin(point.x * 0.11F + point.y * 0.17F);
      floor.at(column, row) = middle - gap;
      ceiling.at(column, row) = middle + gap;
    }
  }
  return std::make_shared<const World>(floor, ceiling, WorldShape{extent, {-30, 30}, {-30, 30}});
}

/// In mid-water, and facing any way.
inline Cam randomCamera(const World& world, Random& random, const Cam::Lens& lens) {
  while (true) {
    const Vec2 place = Vec2{random.between(0.02F, 0.98F), random.between(0.02F, 0.98F)} * world.shape().extent;
    const WaterColumn water = world.waterAt(place.x, place.y);
    if (water.depth() < 8) continue;
    const Vec3 forward = glm::normalize(random.direction() * Vec3(1, 0.4F, 1));
    return {{{place.x, water.middle(), place.y}, facing(forward, random.direction())}, lens};
  }
}

}  // namespace zygote::test
