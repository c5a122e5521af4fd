#include "world/route.hpp"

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
float toll(const Chart::Node& node) {
  constexpr float kTightRoom = 8;
  const float tightness = kTightRoom / node.room;
  return 1 + tightness * tightness;
}

/// The four nodes round a place on the lattice, with their bilinear weights.
std::array<std::pair<Chart::Spot, float>, 4> cornersRound(const Chart& chart, Vec3 point) {
  using Spot = Chart::Spot;
  const Vec2 place = chart.locate(point);
  const Spot first = glm::min(Spot(place), Spot(chart.nodes().width - 2, chart.nodes().height - 2));
  const Vec2 past = place - Vec2(first);
  return {{{first, (1 - past.x) * (1 - past.y)},
           {first + Spot(1, 0), past.x * (1 - past.y)},
           {first + Spot(0, 1), (1 - past.x) * past.y},
           {first + Spot(1, 1), past.x * past.y}}};
}

}  // namespace

Route::Route(const std::shared_ptr<const World>& world, Vec3 goal, float clearance)
    : Route(std::make_shared<Chart>(*world, clearance), goal) {}

Route::Route(std::shared_ptr<const Chart> chart, Vec3 goal)
    : chart_(std::move(chart)), goal_(goal), signposts_(chart_->nodes().width, chart_->nodes().height) {
  const std::vector<Spot> shallows = linkShallows();
  Spot last = nearestNode(goal);
  while (at(last).next != last) last = at(last).next;
  if (!chart_->at(last).open) return;
  search(last);
  for (const Spot spot : shallows) {
    Signpost& signpost = signposts_.at(spot.x, spot.y);
    const float onward = at(signpost.next).distance;
    if (onward >= 0) signpost.distance = onward + glm::length(Vec2(signpost.next - spot) * chart_->spacing());
  }
}

/// Points each node that is near a wall toward the nearest open water, by spreading out from all open nodes at once.
/// The spread enters a wall but never leaves one. Returns those nodes, each after the one that it points to.
std::vector<Route::Spot> Route::linkShallows() {
  std::vector<Spot> front;
  for (int z = 0; z < signposts_.height; ++z) {
    for (int x = 0; x < signposts_.width; ++x) {
      signposts_.at(x, z).next = {x, z};
      if (chart_->at({x, z}).open) front.emplace_back(x, z);
    }
  }
  std::vector<Spot> linked;
  const int waves = 1 + static_cast<int>(kShallowsReach / chart_->spacing().x);
  for (int wave = 0; wave < waves; ++wave) {
    std::vector<Spot> nextFront;
    for (const Spot step : std::span(Chart::kSteps).first(8)) {
      for (const Spot from : front) {
        const Spot to = from + step;
        if (!chart_->contains(to) || chart_->at(to).open || at(to).next != to) continue;
        signposts_.at(to.x, to.y).next = from;
        linked.push_back(to);
        if (chart_->at(to).wet) nextFront.push_back(to);
      }
    }
    front = std::move(nextFront);
  }
  return linked;
}

/// Dijkstra's search over the open nodes, outward from the goal.
void Route::search(Spot last) {
  struct Visit {
    float cost;
    Spot spot;
    bool operator<(const Visit& other) const { return cost > other.cost; }
  };
  Grid<float> costs(signposts_.width, signposts_.height, std::numeric_limits<float>::infinity());
  std::priority_queue<Visit> waiting;
  costs.at(last.x, last.y) = 0;
  signposts_.at(last.x, last.y).distance = glm::distance(Vec2(last) * chart_->spacing(), Vec2(goal_.x, goal_.z));
  waiting.push({0, last});
  while (!waiting.empty()) {
    const auto [cost, from] = waiting.top();
    waiting.pop();
    if (cost > costs.at(from.x, from.y)) continue;
    for (const Spot step : Chart::kSteps) {
      const Spot to = from + step;
      if (!chart_->contains(to) || costs.at(to.x, to.y) <= cost) continue;
      const Chart::Step kind = chart_->judge(from, step);
      if (kind == Chart::Step::Blocked) continue;
      const float length = glm::distance(chart_->position(from), chart_->position(to));
      const float rate = (toll(chart_->at(from)) + toll(chart_->at(to))) / 2;
      const float total = cost + length * rate * (kind == Chart::Step::Awkward ? kAwkwardToll : 1);
      if (total >= costs.at(to.x, to.y)) continue;
      costs.at(to.x, to.y) = total;
      signposts_.at(to.x, to.y) = {at(from).distance + length, from};
      waiting.push({total, to});
    }
  }
}

/// A node in the water is preferred to a nearer one in a wall, which might belong to the passage beyond.
Route::Spot Route::nearestNode(Vec3 point) const {
  const auto corners = cornersRound(*chart_, point);
  const auto merit = [&](const auto& corner) { return corner.second + (chart_->at(corner.first).wet ? 1.0F : 0.0F); };
  return std::max_element(corners.begin(), corners.end(), [&](auto& a, auto& b) { return merit(a) < merit(b); })->first;
}

std::optional<float> Route::distanceFrom(Vec3 point) const {
  const Spot node = nearestNode(point);
  const float nearest = at(node).distance;
  if (nearest < 0) return std::nullopt;
  // Blend with the other corners, so that it changes smoothly, unless one is on another way altogether.
  const float sameWay = 4 * glm::length(chart_->spacing());
  float blended = 0;
  for (const auto& [spot, weight] : cornersRound(*chart_, point)) {
    const float distance = at(spot).distance;
    const float climb = std::abs(chart_->at(spot).height - chart_->at(node).height);
    blended += weight * (distance >= 0 && std::abs(distance - nearest) < sameWay + climb ? distance : nearest);
  }
  return std::max(blended, glm::distance(point, goal_));
}

Vec3 Route::ahead(Vec3 point, float distance) const {
  Spot spot = nearestNode(point);
  // A neighbour on a longer way raises the blended distance, which must not hold a swimmer back on this one.
  const float fromHere = std::min(distanceFrom(point).value_or(0), at(spot).distance + chart_->spacing().x / 2);
  const float left = fromHere - std::max(distance, 0.0F);
  if (left <= 0) return goal_;
  while (at(spot).next != spot && (at(at(spot).next).distance > left || !chart_->at(spot).open)) spot = at(spot).next;

  const Signpost& here = at(spot);
  if (here.next == spot) return goal_;
  const float share = (here.distance - left) / (here.distance - at(here.next).distance);
  return glm::mix(chart_->position(spot), chart_->position(here.next), std::clamp(share, 0.0F, 1.0F));
}

Vec3 Route::directionAt(Vec3 point) const {
  constexpr float kNear = 8;  // By here the way has mostly come out from the wall.
  constexpr float kFar = 28;
  return directionOr(ahead(point, kFar) - ahead(point, kNear), directionOr(goal_ - point, kForward));
}

}  // namespace zygote
