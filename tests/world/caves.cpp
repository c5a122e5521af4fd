#include "caves.hpp"

#include <algorithm>
#include <functional>

namespace zygote::test {
namespace {

using Point = glm::dvec3;
using Corners = std::array<Point, 3>;

double distanceToSegment(Point point, Point from, Point to) {
  const double along = glm::dot(point - from, to - from) / glm::dot(to - from, to - from);
  return glm::distance(point, glm::mix(from, to, std::clamp(along, 0.0, 1.0)));
}

/// Finds the nearest point of the plane by least squares. If that is outside the triangle, an edge is nearest.
double distanceToTriangle(Point point, const Corners& corners) {
  const auto [a, b, c] = corners;
  const glm::dmat2x3 edges(b - a, c - a);
  const glm::dvec2 weights = glm::inverse(glm::transpose(edges) * edges) * (glm::transpose(edges) * (point - a));
  if (weights.x >= 0 && weights.y >= 0 && weights.x + weights.y <= 1) return glm::distance(point, a + edges * weights);
  return std::min({distanceToSegment(point, a, b), distanceToSegment(point, b, c), distanceToSegment(point, c, a)});
}

double distanceToRim(const World& world, Point point) {
  const glm::dvec2 extent = world.shape().extent;
  return std::min({point.x, point.z, extent.x - point.x, extent.y - point.z});
}

/// Every triangle whose bounding box overlaps the given box.
void forEachTriangle(const World& world, Point low, Point high, const std::function<void(const Corners&)>& visit) {
  for (const Sheet sheet : {Sheet::Floor, Sheet::Ceiling}) {
    for (int row = 0; row + 1 < world.rows(); ++row) {
      for (int column = 0; column + 1 < world.columns(); ++column) {
        const Point right = world.vertex(sheet, column + 1, row);
        const Point below = world.vertex(sheet, column, row + 1);
        if (right.x < low.x || below.x > high.x || below.z < low.z || right.z > high.z) continue;
        for (const Point apex : {world.vertex(sheet, column, row), world.vertex(sheet, column + 1, row + 1)}) {
          if (std::max({apex.y, right.y, below.y}) < low.y || std::min({apex.y, right.y, below.y}) > high.y) continue;
          visit({apex, right, below});
        }
      }
    }
  }
}

/// The first time in [0, 1] at which a distance is `radius`. It steps by the gap that is left, which is always safe.
std::optional<double> advance(const std::function<double(double)>& distanceAt, double radius, double speed) {
  constexpr double kTouching = 1e-6;
  double time = 0;
  while (time <= 1) {
    const double gap = distanceAt(time) - radius;
    if (gap < kTouching) return time;
    time += gap / speed;
  }
  return std::nullopt;
}

HeightMap roughMap(int columns, int rows, Random& random) {
  HeightMap map(columns, rows);
  const float roughness = random.between(0, 0.5F);
  const Vec2 waves{random.between(0, 9) / static_cast<float>(columns), random.between(0, 9) / static_cast<float>(rows)};
  const bool terraced = random.chance(0.3F);  // Level treads and sheer risers.
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const float wave = 0.5F + 0.5F * std::sin(glm::dot(waves, Vec2(column, row)));
      const float value = glm::mix(wave, random.unit(), roughness);
      map.at(column, row) = terraced ? std::round(value * 3) / 3 : value;
    }
  }
  return map;
}

}  // namespace

World randomCave(Random& random) {
  const auto side = [&] { return 2 + static_cast<int>(random.below(random.chance(0.4F) ? 4 : 70)); };
  const int columns = side();
  const int rows = side();
  HeightMap floor = roughMap(columns, rows, random);
  HeightMap ceiling = roughMap(columns, rows, random);
  const Vec2 extent{random.between(16, 60), random.chance(0.2F) ? 900 : random.between(16, 60)};
  for (int row = 0; row <= rows / 3; ++row) {
    for (int column = 0; column <= columns / 3; ++column) {
      floor.at(column, row) = 0;
      ceiling.at(column, row) = 1;
    }
  }
  return {std::move(floor), std::move(ceiling), {extent, {-10, 12}, {-6, 16}}};
}

World drawnCave(const std::vector<std::string>& drawing, float side) {
  constexpr int kCellsPerSquare = 8;
  const glm::ivec2 squares(drawing[0].size(), drawing.size());
  HeightMap floor(squares.x * kCellsPerSquare + 1, squares.y * kCellsPerSquare + 1);
  for (int row = 0; row < floor.height; ++row) {
    for (int column = 0; column < floor.width; ++column) {
      const glm::uvec2 square = glm::min(glm::ivec2(column, row) / kCellsPerSquare, squares - 1);
      floor.at(column, row) = drawing[square.y][square.x] == '#' ? 1 : 0;
    }
  }
  return {std::move(floor), HeightMap(2, 2, 0.5F), {Vec2(squares) * side, {0, 40}, {0, 40}}};
}

Vec3 randomRoom(const World& world, float radius, Random& random) {
  const Vec2 extent = world.shape().extent;
  while (true) {
    const Vec3 point{random.between(0, extent.x), random.between(-10, 20), random.between(0, extent.y)};
    if (world.isWater(point) && bruteDistance(world, point) > radius + 0.02) return point;
  }
}

double bruteDistance(const World& world, Vec3 point) {
  double min = distanceToRim(world, point);
  forEachTriangle(world, Point(point) - min, Point(point) + min,
                  [&](const Corners& corners) { min = std::min(min, distanceToTriangle(point, corners)); });
  return min;
}

std::optional<double> bruteSweep(const World& world, const Sphere& body, Vec3 motion) {
  const auto at = [&](double time) { return Point(body.centre) + Point(motion) * time; };
  const double radius = body.radius;
  const double speed = glm::length(Point(motion));
  std::optional<double> first = advance([&](double time) { return distanceToRim(world, at(time)); }, radius, speed);
  const Point end = at(first.value_or(1));
  forEachTriangle(world, glm::min(at(0), end) - radius, glm::max(at(0), end) + radius, [&](const Corners& corners) {
    const auto time = advance([&](double when) { return distanceToTriangle(at(when), corners); }, radius, speed);
    if (time && *time < first.value_or(2)) first = time;
  });
  return first;
}

}  // namespace zygote::test
