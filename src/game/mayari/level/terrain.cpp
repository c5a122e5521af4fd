#include "game/mayari/level/terrain.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace zygote::mayari {
namespace {

constexpr int kSide = Terrain::kCells + 1;
constexpr float kFar = 50;
constexpr float kCragSlope = 2;
constexpr float kWaterDepth = 3.5F;
/// The lip of a cliff still counts as the ground behind it.
constexpr float kGroundMargin = 2;

float uplandAt(Vec2 place) {
  const float rolling = 2.2F * noise(place / 31.0F) + 0.7F * noise(place / 12.0F + 40.0F);
  // The south is lower, which opens the view from the start.
  const float base = glm::mix(12.5F, 8.0F, glm::smoothstep(10.0F, 70.0F, place.y));
  const Vec2 squared = place * place;
  const float outward = std::sqrt(glm::length(squared)) + 9 * noise(place / 37.0F + 7.0F);
  const float mountains = glm::smoothstep(122.0F, 165.0F, outward) * (27 + 13 * noise(place / 29.0F - 19.0F));
  return base + rolling + mountains;
}

float seabedAt(Vec2 place) {
  const float outward = std::sqrt(glm::length(place * place)) + 5 * noise(place / 19.0F + 7.0F);
  const float cliffs = glm::smoothstep(146.0F, 152.0F, outward) * (19 + 6 * noise(place / 23.0F + 5.0F));
  return Sea::kBed + cliffs + glm::smoothstep(150.0F, 185.0F, outward) * (18 + 10 * noise(place / 29.0F - 19.0F));
}

/// Follows the two triangles that Bullet makes of a cell. Beyond the map, its edge goes on.
float sample(const Grid<float>& grid, Vec2 place) {
  const Vec2 at = glm::clamp(place + Terrain::kReach, 0.0F, Terrain::kCells - 1e-3F);
  const glm::ivec2 cell(at);
  const Vec2 within = at - Vec2(cell);
  const float east = grid.at(cell.x + 1, cell.y);
  const float south = grid.at(cell.x, cell.y + 1);
  if (within.x + within.y <= 1) {
    return grid.at(cell.x, cell.y) * (1 - within.x - within.y) + east * within.x + south * within.y;
  }
  return grid.at(cell.x + 1, cell.y + 1) * (within.x + within.y - 1) + east * (1 - within.y) + south * (1 - within.x);
}

}  // namespace

float noise(Vec2 place) {
  const glm::ivec2 cell(glm::floor(place));
  const auto corner = [cell](int east, int south) {
    return Random(static_cast<std::uint64_t>((cell.x + east) * 7919 + (cell.y + south) * 104729)).between(-1, 1);
  };
  const Vec2 within = glm::smoothstep(0.0F, 1.0F, place - Vec2(cell));
  return glm::mix(glm::mix(corner(0, 0), corner(1, 0), within.x), glm::mix(corner(0, 1), corner(1, 1), within.x),
                  within.y);
}

Strip::Nearest Strip::nearest(Vec2 place) const {
  Nearest best{glm::distance(place, onMap(points[0])), points[0].y};
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec2 from = onMap(points[i - 1]);
    const Vec2 along = onMap(points[i]) - from;
    const float share = std::clamp(glm::dot(place - from, along) / std::max(glm::dot(along, along), 1e-6F), 0.0F, 1.0F);
    const float distance = glm::distance(place, from + along * share);
    if (distance < best.outside) best = {distance, glm::mix(points[i - 1].y, points[i].y, share)};
  }
  return {best.outside - radius, best.height};
}

Terrain::Terrain(std::span<const Landform> landforms, const std::optional<Sea>& sea)
    : sea_(sea),
      heights_(std::make_shared<Grid<float>>(kSide, kSide)),
      waterLevels_(kSide, kSide, sea ? Sea::kEbb : kDry),
      offPath_(kSide, kSide, kFar),
      offGround_(kSide, kSide, kFar) {
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      heights_->at(column, row) = (sea ? seabedAt : uplandAt)(placeOf(column, row));
    }
  }
  for (const Landform& landform : landforms) lay(landform);
}

void Terrain::lay(const Landform& landform) {
  Vec3 min = landform.strip.points[0];
  Vec3 max = min;
  for (const Vec3 point : landform.strip.points) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }
  const float skirt =
      landform.kind == Landform::Kind::Crag ? (std::abs(max.y) - (sea_ ? Sea::kBed : 0)) / kCragSlope : 0;
  const float margin = landform.strip.radius + landform.cliff + landform.wobble + skirt + kGroundMargin;
  const glm::ivec2 first(glm::max(onMap(min) - margin + kReach, 0.0F));
  const glm::ivec2 last(glm::min(onMap(max) + margin + kReach, float{kCells}));
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) shape(landform, column, row);
  }
}

void Terrain::shape(const Landform& landform, int column, int row) {
  const Vec2 place = placeOf(column, row);
  const Strip::Nearest nearest = landform.strip.nearest(place);
  const float outside = nearest.outside + landform.wobble * noise(place / 7.0F);
  float& height = heights_->at(column, row);
  switch (landform.kind) {
    case Landform::Kind::Ground: {
      const float ground = nearest.height + landform.roll * noise(place / 13.0F + 3.0F);
      height = glm::mix(ground, height, glm::smoothstep(0.0F, landform.cliff, outside));
      offGround_.at(column, row) = std::min(offGround_.at(column, row), outside);
      break;
    }
    case Landform::Kind::Island:
    case Landform::Kind::Upland: {
      const float top = nearest.height + landform.roll * noise(place / 13.0F + 3.0F);
      if (outside >= landform.cliff) break;
      height = std::max(height, glm::mix(top, Sea::kBed, glm::smoothstep(0.0F, landform.cliff, outside)));
      float& offGround = offGround_.at(column, row);
      if (landform.kind == Landform::Kind::Island) offGround = std::min(offGround, outside);
      break;
    }
    case Landform::Kind::Crag: height = std::max(height, nearest.height - kCragSlope * std::max(outside, 0.0F)); break;
    case Landform::Kind::Water:
      height = glm::mix(nearest.height - kWaterDepth, height, glm::smoothstep(-landform.cliff, 0.0F, outside));
      if (outside < 0) waterLevels_.at(column, row) = nearest.height;
      break;
    case Landform::Kind::Path: offPath_.at(column, row) = std::min(offPath_.at(column, row), outside); break;
  }
}

float Terrain::heightAt(Vec2 place) const {
  return sample(*heights_, place);
}

Vec3 Terrain::normalAt(Vec2 place) const {
  return glm::normalize(Vec3(heightAt(place - Vec2(1, 0)) - heightAt(place + Vec2(1, 0)), 2,
                             heightAt(place - Vec2(0, 1)) - heightAt(place + Vec2(0, 1))));
}

float Terrain::waterLevelAt(Vec2 place) const {
  const glm::ivec2 vertex(glm::clamp(place + kReach + 0.5F, 0.0F, float{kCells}));
  return waterLevels_.at(vertex.x, vertex.y);
}

float Terrain::highWaterAt(Vec2 place) const {
  return std::max(waterLevelAt(place), sea_ ? sea_->flood : kDry);
}

float Terrain::offPath(Vec2 place) const {
  return sample(offPath_, place);
}

bool Terrain::isWild(Vec2 place) const {
  return sample(offGround_, place) > kGroundMargin;
}

}  // namespace zygote::mayari
