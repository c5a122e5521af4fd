#include "world/flow_field.hpp"

#include <algorithm>
#include <limits>
#include <queue>
#include <span>

namespace zygote {
namespace {

/// Water that is not open is led to open water from at most this far away.
constexpr float kShallowsReach = 24;
constexpr float kAwkwardToll = 20;

/// What a unit of swimming costs at a node: twice as much with this little room, which keeps the way off the walls.
float toll(const NavGrid::Node& node) {
  constexpr float kTightRoom = 8;
  const float tightness = kTightRoom / node.room;
  return 1 + tightness * tightness;
}

/// The four nodes round a place on the lattice, with their bilinear weights.
std::array<std::pair<NavGrid::Cell, float>, 4> cornersRound(const NavGrid& navGrid, Vec3 point) {
  using Cell = NavGrid::Cell;
  const Vec2 place = navGrid.locate(point);
  const Cell first = glm::min(Cell(place), Cell(navGrid.nodes().width - 2, navGrid.nodes().height - 2));
  const Vec2 past = place - Vec2(first);
  return {{{first, (1 - past.x) * (1 - past.y)},
           {first + Cell(1, 0), past.x * (1 - past.y)},
           {first + Cell(0, 1), (1 - past.x) * past.y},
           {first + Cell(1, 1), past.x * past.y}}};
}

}  // namespace

FlowField::FlowField(const std::shared_ptr<const World>& world, Vec3 goal, float clearance)
    : FlowField(std::make_shared<NavGrid>(*world, clearance), goal) {}

FlowField::FlowField(std::shared_ptr<const NavGrid> navGrid, Vec3 goal, const Preference& preference)
    : navGrid_(std::move(navGrid)), goal_(goal), cells_(navGrid_->nodes().width, navGrid_->nodes().height) {
  const std::vector<Cell> shallows = linkShallows();
  Cell last = nearestNode(goal);
  while (at(last).next != last) last = at(last).next;
  if (!navGrid_->at(last).open) return;
  search(last, preference);
  for (const Cell spot : shallows) {
    FlowCell& cell = cells_.at(spot.x, spot.y);
    const float onward = at(cell.next).distance;
    if (onward >= 0) cell.distance = onward + glm::length(Vec2(cell.next - spot) * navGrid_->spacing());
  }
}

/// Points each node that is near a wall toward the nearest open water, by spreading out from all open nodes at once.
/// The spread enters a wall but never leaves one. Returns those nodes, each after the one that it points to.
std::vector<FlowField::Cell> FlowField::linkShallows() {
  std::vector<Cell> front;
  for (int z = 0; z < cells_.height; ++z) {
    for (int x = 0; x < cells_.width; ++x) {
      cells_.at(x, z).next = {x, z};
      if (navGrid_->at({x, z}).open) front.emplace_back(x, z);
    }
  }
  std::vector<Cell> linked;
  const int waves = 1 + static_cast<int>(kShallowsReach / navGrid_->spacing().x);
  for (int wave = 0; wave < waves; ++wave) {
    std::vector<Cell> nextFront;
    for (const Cell step : std::span(NavGrid::kSteps).first(8)) {
      for (const Cell from : front) {
        const Cell to = from + step;
        if (!navGrid_->contains(to) || navGrid_->at(to).open || at(to).next != to) continue;
        cells_.at(to.x, to.y).next = from;
        linked.push_back(to);
        if (navGrid_->at(to).wet) nextFront.push_back(to);
      }
    }
    front = std::move(nextFront);
  }
  return linked;
}

/// Dijkstra's search over the open nodes, outward from the goal.
void FlowField::search(Cell last, const Preference& preference) {
  struct Visit {
    float cost;
    Cell spot;
    bool operator<(const Visit& other) const { return cost > other.cost; }
  };
  Grid<float> costs(cells_.width, cells_.height, std::numeric_limits<float>::infinity());
  std::priority_queue<Visit> waiting;
  costs.at(last.x, last.y) = 0;
  cells_.at(last.x, last.y).distance = glm::distance(Vec2(last) * navGrid_->spacing(), Vec2(goal_.x, goal_.z));
  waiting.push({0, last});
  while (!waiting.empty()) {
    const auto [cost, from] = waiting.top();
    waiting.pop();
    if (cost > costs.at(from.x, from.y)) continue;
    for (const Cell step : NavGrid::kSteps) {
      const Cell to = from + step;
      if (!navGrid_->contains(to) || costs.at(to.x, to.y) <= cost) continue;
      const NavGrid::Passability kind = navGrid_->judge(from, step);
      if (kind == NavGrid::Passability::Blocked) continue;
      const float length = glm::distance(navGrid_->position(from), navGrid_->position(to));
      const float rate =
          (toll(navGrid_->at(from)) + toll(navGrid_->at(to))) / 2 * (preference ? preference(to, from) : 1);
      const float total = cost + length * rate * (kind == NavGrid::Passability::Awkward ? kAwkwardToll : 1);
      if (total >= costs.at(to.x, to.y)) continue;
      costs.at(to.x, to.y) = total;
      cells_.at(to.x, to.y) = {at(from).distance + length, from};
      waiting.push({total, to});
    }
  }
}

/// A node in the water is preferred to a nearer one in a wall, which might belong to the passage beyond.
FlowField::Cell FlowField::nearestNode(Vec3 point) const {
  const auto corners = cornersRound(*navGrid_, point);
  const auto merit = [&](const auto& corner) { return corner.second + (navGrid_->at(corner.first).wet ? 1.0F : 0.0F); };
  return std::ranges::max_element(corners, [&](auto& a, auto& b) { return merit(a) < merit(b); })->first;
}

std::optional<float> FlowField::distanceFrom(Vec3 point) const {
  const Cell node = nearestNode(point);
  const float nearest = at(node).distance;
  if (nearest < 0) return std::nullopt;
  // Blend with the other corners, so that it changes smoothly, unless one is on another way altogether.
  const float sameWay = 4 * glm::length(navGrid_->spacing());
  float blended = 0;
  for (const auto& [spot, weight] : cornersRound(*navGrid_, point)) {
    const float distance = at(spot).distance;
    const float climb = std::abs(navGrid_->at(spot).height - navGrid_->at(node).height);
    blended += weight * (distance >= 0 && std::abs(distance - nearest) < sameWay + climb ? distance : nearest);
  }
  return std::max(blended, glm::distance(point, goal_));
}

Vec3 FlowField::ahead(Vec3 point, float distance) const {
  Cell spot = nearestNode(point);
  // A neighbour on a longer way raises the blended distance, which must not hold a swimmer back on this one.
  const float fromHere = std::min(distanceFrom(point).value_or(0), at(spot).distance + navGrid_->spacing().x / 2);
  const float left = fromHere - std::max(distance, 0.0F);
  if (left <= 0) return goal_;
  while (at(spot).next != spot && (at(at(spot).next).distance > left || !navGrid_->at(spot).open)) spot = at(spot).next;

  const FlowCell& here = at(spot);
  if (here.next == spot) return goal_;
  const float share = (here.distance - left) / (here.distance - at(here.next).distance);
  return glm::mix(navGrid_->position(spot), navGrid_->position(here.next), std::clamp(share, 0.0F, 1.0F));
}

Vec3 FlowField::directionAt(Vec3 point) const {
  constexpr float kNear = 8;  // By here the way has mostly come out from the wall.
  constexpr float kFar = 28;
  return directionOr(ahead(point, kFar) - ahead(point, kNear), directionOr(goal_ - point, kForward));
}

}  // namespace zygote
