#include "game/voyage/level/routes.hpp"

#include <algorithm>
#include <future>
#include <limits>

namespace zygote::voyage {
namespace {

constexpr float kCruisingSpeed = 20;
constexpr float kLeastHeadway = 0.02F;  ///< Against a jet, as a share of that.
constexpr float kBoldToll = 0.3F;
constexpr float kSafeToll = 200;
/// The route keeps to the middle of a wide cave, and leaves the inside of each bend to those who dare it.
constexpr float kWallToll = 0.7F;
constexpr float kMidstream = 50;  ///< This far from every side wall, there is no toll.

/// What the mechanisms make of one node of the grid.
struct NodeConditions {
  Vec2 drift{0};
  bool inShortcut = false;
  float toWall = 0;  ///< On the plan, up to kMidstream.
};

/// A chamfer distance transform: one pass each way.
void measureToWalls(const NavGrid& navGrid, Grid<NodeConditions>& conditions) {
  const NavGrid::Cell last(conditions.width - 1, conditions.height - 1);
  for (const int direction : {1, -1}) {
    for (int z = 0; z <= last.y; ++z) {
      for (int x = 0; x <= last.x; ++x) {
        const NavGrid::Cell cell = direction > 0 ? NavGrid::Cell(x, z) : last - NavGrid::Cell(x, z);
        if (!navGrid.at(cell).open) continue;
        float& distance = conditions.at(cell.x, cell.y).toWall;
        if (direction > 0) distance = kMidstream;
        for (const NavGrid::Cell step : {NavGrid::Cell(-1, 0), {-1, -1}, {0, -1}, {1, -1}}) {
          const NavGrid::Cell other = cell + step * direction;
          distance =
              std::min(distance, conditions.at(other.x, other.y).toWall + glm::length(Vec2(step) * navGrid.spacing()));
        }
      }
    }
  }
}

Grid<NodeConditions> conditionsOf(const Level& level, const NavGrid& navGrid) {
  Grid<NodeConditions> conditions(navGrid.nodes().width, navGrid.nodes().height);
  // Each piece of a path marks the nodes round it, so that the cost follows the paths' length and not the grid's size.
  const auto forEachNodeNear = [&](Vec3 point, float radius, const auto& mark) {
    const NavGrid::Cell first(navGrid.locate(point - radius));
    const NavGrid::Cell last(glm::ceil(navGrid.locate(point + radius)));
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        if (glm::distance(Vec2(x, z) * navGrid.spacing(), Vec2(point.x, point.z)) < radius) mark(conditions.at(x, z));
      }
    }
  };
  for (const Shortcut& shortcut : level.shortcuts) {
    for (const Vec3 point : shortcut.line.points()) {
      forEachNodeNear(point, shortcut.radius, [](NodeConditions& node) { node.inShortcut = true; });
    }
  }
  for (const Jet& jet : level.jets) {
    const std::vector<Vec3>& points = jet.path.points();
    for (std::size_t index = 0; index + 1 < points.size() && jet.phases == 0; ++index) {
      const Vec3 flow = directionOr(points[index + 1] - points[index], Vec3(0)) * jet.speed;
      forEachNodeNear(points[index], jet.radius, [flow](NodeConditions& node) { node.drift = {flow.x, flow.z}; });
    }
  }
  measureToWalls(navGrid, conditions);
  return conditions;
}

float shortestFromGland(const Level& level, std::size_t from, GlandSet woken) {
  const std::vector<float>& legs = level.glands[from].legs;
  woken |= 1U << from;
  if (woken == allGlandsOf(level)) return legs.back();
  float shortest = std::numeric_limits<float>::infinity();
  for (std::size_t next = 0; next < level.glands.size(); ++next) {
    if ((woken >> next & 1U) == 0) shortest = std::min(shortest, legs[next] + shortestFromGland(level, next, woken));
  }
  return shortest;
}

}  // namespace

void planRoutes(Level& level) {
  if (level.shortcuts.empty() && level.jets.empty() && level.glands.empty()) return;
  const std::shared_ptr<const NavGrid> navGrid = level.route->navGrid();
  const Grid<NodeConditions> conditions = conditionsOf(level, *navGrid);
  const auto plan = [&](Vec3 goal, float shortcutToll) {
    return std::async([&, goal, shortcutToll] {
      return std::make_shared<const FlowField>(navGrid, goal, [&](NavGrid::Cell from, NavGrid::Cell to) {
        const NodeConditions& node = conditions.at(from.x, from.y);
        const float help = node.drift == Vec2(0) ? 0 : glm::dot(node.drift, glm::normalize(Vec2(to - from)));
        return (node.inShortcut ? shortcutToll : 1) * (1 + kWallToll * (1 - node.toWall / kMidstream)) /
               std::max(1 + help / kCruisingSpeed, kLeastHeadway);
      });
    });
  };

  std::vector<std::future<std::shared_ptr<const FlowField>>> toGlands;
  toGlands.reserve(level.glands.size());
  for (const Gland& gland : level.glands) toGlands.push_back(plan(gland.body.centre, kSafeToll));
  auto safe = plan(level.goal.centre, kSafeToll);
  if (!level.shortcuts.empty()) level.boldRoute = plan(level.goal.centre, kBoldToll).get();
  level.route = safe.get();
  for (Shortcut& shortcut : level.shortcuts) {
    shortcut.remainingAtEnds = {level.route->distanceFrom(shortcut.line.points().front()).value_or(0),
                                level.route->distanceFrom(shortcut.line.points().back()).value_or(0)};
  }
  for (std::size_t index = 0; index < toGlands.size(); ++index) level.glands[index].route = toGlands[index].get();
  for (Gland& gland : level.glands) {
    if (level.boldRoute) gland.boldRoute = plan(gland.body.centre, kBoldToll).get();
    for (const Gland& other : level.glands)
      gland.legs.push_back(other.route->distanceFrom(gland.body.centre).value_or(0));
    gland.legs.push_back(level.route->distanceFrom(gland.body.centre).value_or(0));
  }
}

bool isInShortcut(const Level& level, Vec3 point) {
  return std::ranges::any_of(level.shortcuts, [point](const Shortcut& shortcut) { return shortcut.holds(point); });
}

const FlowField& routeFrom(const Level& level, Vec3 point, bool bold) {
  return level.boldRoute && (bold || isInShortcut(level, point)) ? *level.boldRoute : *level.route;
}

const FlowField& routeTo(const Gland& gland, const Level& level, Vec3 point, bool bold) {
  return gland.boldRoute && (bold || isInShortcut(level, point)) ? *gland.boldRoute : *gland.route;
}

std::optional<float> distanceToGoal(const Level& level, Vec3 point) {
  for (const Shortcut& shortcut : level.shortcuts) {
    if (const auto nearest = shortcut.line.nearest({point.x, 0, point.z}, shortcut.radius))
      return glm::mix(shortcut.remainingAtEnds[0], shortcut.remainingAtEnds[1],
                      nearest->along / shortcut.line.length());
  }
  return level.route->distanceFrom(point);
}

std::optional<Tour> tourFrom(const Level& level, Vec3 point, GlandSet woken) {
  if (woken == allGlandsOf(level)) {
    const std::optional<float> distance = distanceToGoal(level, point);
    return distance ? std::optional(Tour{*distance}) : std::nullopt;
  }
  std::optional<Tour> best;
  for (std::size_t first = 0; first < level.glands.size(); ++first) {
    const std::optional<float> distance =
        (woken >> first & 1U) == 0 ? level.glands[first].route->distanceFrom(point) : std::nullopt;
    if (!distance) continue;
    const float length = *distance + shortestFromGland(level, first, woken);
    if (!best || length < best->length) best = Tour{length, first};
  }
  return best;
}

}  // namespace zygote::voyage
