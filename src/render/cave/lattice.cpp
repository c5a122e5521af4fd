#include "render/cave/lattice.hpp"

namespace zygote {
namespace {

constexpr float kWidestSpacing = 1.5F;
constexpr int kMaxPoints = 16384;  ///< Along an axis.
constexpr std::array kConvexityRadii{2.5F, 7.0F};
constexpr float kSeamWidth = 2.5F;

/// Roughly how far a point is from the nearer sheet, and negative inside a wall: the distance to the tangent planes
/// at the nearest vertex.
float clearance(const World& world, Vec3 point) {
  const glm::ivec2 vertex = glm::clamp(Vec2(point.x, point.z) / world.cellSize() + 0.5F, Vec2(0),
                                       Vec2(world.columns() - 1, world.rows() - 1));
  const auto beyond = [&](Sheet sheet) {
    return glm::dot(point - world.vertex(sheet, vertex.x, vertex.y), world.normal(sheet, vertex.x, vertex.y));
  };
  return std::min(beyond(Sheet::Floor), beyond(Sheet::Ceiling));
}

/// Of four points in a row, for a place that is this share of the way from the second to the third.
Vec4 catmullRomWeights(float share) {
  const float rest = 1 - share;
  return Vec4(-share * rest * rest, 2 + share * share * (3 * share - 5), 2 + rest * rest * (3 * rest - 5),
              -rest * share * share) /
         2.0F;
}

/// Where steep sheets meet they make one wall, so each one's normal turns toward the other's and no seam shows.
void hideSeam(WallVertex& floor, WallVertex& ceiling) {
  const float flatness = (floor.normal.y - ceiling.normal.y) / 2;
  const float nearness = 1 - glm::smoothstep(0.0F, kSeamWidth, floor.waterDepth * flatness / 2);
  const float share = nearness / 2 * glm::smoothstep(0.1F, 0.4F, 1 - flatness);
  const Vec3 shift = (ceiling.normal - floor.normal) * share;
  floor.normal = directionOr(floor.normal + shift, kUp);
  ceiling.normal = directionOr(ceiling.normal - shift, -kUp);
}

}  // namespace

Lattice::Lattice(const World& world) : world_(world), size_(world.columns() - 1, world.rows() - 1) {
  spacing_ = world.cellSize();
  const auto divide = [this](glm::ivec2 items) {
    spacing_ /= Vec2(items);
    size_ *= items;
    division_ *= items;
  };
  // Dividing both axes alike keeps each cell's diagonal, so only very oblong cells are first made squarer.
  while (spacing_.x > 2 * spacing_.y && 2 * size_.x <= kMaxPoints) divide({2, 1});
  while (spacing_.y > 2 * spacing_.x && 2 * size_.y <= kMaxPoints) divide({1, 2});
  while (std::max(spacing_.x, spacing_.y) > kWidestSpacing && 2 * std::max(size_.x, size_.y) <= kMaxPoints)
    divide({2, 2});
}

WaterColumn Lattice::waterAt(glm::ivec2 point) const {
  point = glm::clamp(point, glm::ivec2(0), size_);
  const WaterColumn water = mapWaterAt(point);
  if (point % division_ == glm::ivec2(0)) return water;
  return {roundedHeight(Sheet::Floor, point, water.floor), roundedHeight(Sheet::Ceiling, point, water.ceiling)};
}

/// Bicubic, but for the limit.
float Lattice::roundedHeight(Sheet sheet, glm::ivec2 point, float mapHeight) const {
  const glm::ivec2 last = size_ / division_;
  const glm::ivec2 cell = glm::min(point / division_, last - 1);
  const Vec2 share = Vec2(point - cell * division_) / Vec2(division_);
  const Vec4 across = catmullRomWeights(share.x);
  const Vec4 down = catmullRomWeights(share.y);
  float height = 0;
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) {
      const glm::ivec2 vertex = glm::clamp(cell + glm::ivec2(column, row) - 1, glm::ivec2(0), last);
      height += across[column] * down[row] * world_.height(sheet, vertex.x, vertex.y);
    }
  }
  // On a slope, a height may change by more than the wall moves.
  const Vec2 rise = world_.cellHeights(sheet, cell.x, cell.y).rise(share.x + share.y > 1 ? 1 : 0);
  const float limit = kMaxRounding / std::abs(world_.normalOfRise(sheet, rise).y);
  return std::clamp(height, mapHeight - limit, mapHeight + limit);
}

WaterColumn Lattice::mapWaterAt(glm::ivec2 point) const {
  point = glm::clamp(point, glm::ivec2(0), size_);
  if (division_ == glm::ivec2(1)) return world_.waterAtVertex(point.x, point.y);
  const Vec2 place = Vec2(point) * spacing_;
  return world_.waterAt(place.x, place.y);
}

std::array<WallVertex, 2> Lattice::vertices(glm::ivec2 point, int stride) const {
  point = glm::min(point, size_);
  const Vec2 place = Vec2(point) * spacing_;
  const WaterColumn water = waterAt(point);
  std::array<WallVertex, 2> pair{{
      {{place.x, water.floor, place.y}, 0, normalAt(Sheet::Floor, point, stride), water.depth()},
      {{place.x, water.ceiling, place.y}, 0, normalAt(Sheet::Ceiling, point, stride), water.depth()},
  }};
  hideSeam(pair[0], pair[1]);
  for (WallVertex& vertex : pair) {
    // What is seen of a triangle that enters a wall ends at the seam, so its hidden corner is judged from there.
    const Vec3 seen{place.x, water.depth() > 0 ? vertex.position.y : water.middle(), place.y};
    vertex.convexity = convexityAt(seen, vertex.normal);
  }
  return pair;
}

Vec3 Lattice::normalAt(Sheet sheet, glm::ivec2 point, int stride) const {
  if (stride > std::max(division_.x, division_.y)) return slopeNormalAt(sheet, point, stride);
  const glm::ivec2 cell = point / division_;
  if (division_ == glm::ivec2(1)) return world_.normal(sheet, cell.x, cell.y);

  const glm::ivec2 next = glm::min(cell + 1, size_ / division_);
  const Vec2 share = Vec2(point - cell * division_) / Vec2(division_);
  const auto alongRow = [&](int row) {
    return glm::mix(world_.normal(sheet, cell.x, row), world_.normal(sheet, next.x, row), share.x);
  };
  const Vec3 smooth = glm::normalize(glm::mix(alongRow(cell.y), alongRow(next.y), share.y));
  // At a sharp step the map's normals say little about its faces, and would stretch the texture over them.
  const Vec3 sharp = slopeNormalAt(sheet, point, stride);
  return glm::normalize(glm::mix(sharp, smooth, glm::smoothstep(0.8F, 0.97F, glm::dot(sharp, smooth))));
}

/// By Sobel's differences, which smooth away the folds that are too narrow for this stride.
Vec3 Lattice::slopeNormalAt(Sheet sheet, glm::ivec2 point, int stride) const {
  const auto height = [&](int across, int down) {
    const WaterColumn water = mapWaterAt(point + stride * glm::ivec2(across, down));
    return sheet == Sheet::Floor ? water.floor : water.ceiling;
  };
  const float rising = height(1, 1) - height(-1, -1);
  const float falling = height(1, -1) - height(-1, 1);
  const Vec2 rise{rising + falling + 2 * (height(1, 0) - height(-1, 0)),
                  rising - falling + 2 * (height(0, 1) - height(0, -1))};
  const Vec2 slope = rise / (spacing_ * static_cast<float>(8 * stride));
  return glm::normalize(Vec3(-slope.x, 1, -slope.y)) * (sheet == Sheet::Floor ? 1.0F : -1.0F);
}

/// Rings in the tangent plane lie in the water round a ridge, and in the wall round a crease.
float Lattice::convexityAt(Vec3 position, Vec3 normal) const {
  const Vec3 first = directionOr(glm::cross(normal, kUp), kRight);
  const Vec3 second = glm::cross(normal, first);
  const float here = clearance(world_, position);
  float sum = 0;
  for (const float radius : kConvexityRadii) {
    for (const Vec3 way : {first, second, -first, -second}) {
      sum += std::clamp((clearance(world_, position + way * radius) - here) / radius, -0.5F, 0.5F);
    }
  }
  const float farthest = kConvexityRadii.back();
  const float hemmedIn = 1 - glm::smoothstep(0.0F, 0.6F * farthest, clearance(world_, position + normal * farthest));
  return std::clamp(sum / 2 - 0.5F * hemmedIn, -1.0F, 1.0F);
}

}  // namespace zygote
