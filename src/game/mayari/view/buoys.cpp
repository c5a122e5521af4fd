#include "game/mayari/view/buoys.hpp"

#include <algorithm>

namespace zygote::mayari {
namespace {

constexpr float kBuoySpacing = 3.5F;
constexpr float kWayBuoySize = 0.6F;
/// A range that is too large to be meant is marked only in part.
constexpr std::size_t kMaxBuoys = 300;

/// From one end, and short of the other.
void addRow(std::vector<Vec2>& places, Vec2 from, Vec2 to) {
  const int steps = static_cast<int>(glm::distance(from, to) / kBuoySpacing);
  for (int step = 0; step < steps; ++step) {
    places.push_back(glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
  }
}

/// Those of each point's circle, and of each stretch's sides, that no other covers.
std::vector<Vec2> outlineOf(const Strip& range) {
  std::vector<Vec2> places;
  const int steps = static_cast<int>(kTau * range.radius / kBuoySpacing) + 1;
  for (std::size_t i = 0; i < range.points.size(); ++i) {
    const Vec2 here = onMap(range.points[i]);
    for (int step = 0; step < steps; ++step) {
      const float bearing = kTau * static_cast<float>(step) / static_cast<float>(steps);
      places.push_back(here + Vec2(std::cos(bearing), std::sin(bearing)) * range.radius);
    }
    const Vec2 next = onMap(range.points[std::min(i + 1, range.points.size() - 1)]);
    if (next == here) continue;
    const Vec2 along = glm::normalize(next - here);
    const Vec2 side = Vec2(-along.y, along.x) * range.radius;
    addRow(places, here + side, next + side);
    addRow(places, next - side, here - side);
  }
  std::erase_if(places, [&](Vec2 place) { return range.nearest(place).outside < -0.01F; });
  return places;
}

}  // namespace

Primitive meshBuoys(const Carrier& carrier, const Props& props) {
  std::vector<Vec2> places;
  const bool isRaft = carrier.kind == Carrier::Kind::Raft;
  if (isRaft) addRow(places, onMap(carrier.route.front()), onMap(carrier.route.back()));
  if (carrier.kind == Carrier::Kind::Swan) places = outlineOf(carrier.range);
  places.resize(std::min(places.size(), kMaxBuoys));
  Primitive buoys;
  for (const Vec2 place : places) {
    props.stamp(buoys, Prop::Buoy, standing(atHeight(place, 0), place.x, Vec3(isRaft ? kWayBuoySize : 1)));
  }
  return buoys;
}

}  // namespace zygote::mayari
