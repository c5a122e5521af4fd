#include "game/mayari/check/reach.hpp"

#include <algorithm>

#include "game/mayari/rules/shadows.hpp"
#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

constexpr int kLeapBearings = 20;
/// How far she goes before she starts to fall, and how high above where she stood.
constexpr float kLevelRange = 15;
constexpr float kLeapRise = movement::kFloatRise + 0.7F;
constexpr float kSpotRadius = 3.5F;
constexpr float kSpotSpacing = 3;

Vec2 bearingOf(int step, int steps) {
  const float angle = kTau * static_cast<float>(step) / static_cast<float>(steps);
  return {std::cos(angle), std::sin(angle)};
}

/// The highest that her feet can be, this far out from a leap.
float leapHeight(float from, float range) {
  const float fallSeconds = std::max(range - kLevelRange, 0.0F) / movement::kRunSpeed;
  return from + kLeapRise - kGravity * fallSeconds * fallSeconds / 2;
}

template <typename Visit>
void walkLine(Vec3 from, Vec3 to, const Visit& visit) {
  const int steps = 1 + static_cast<int>(glm::distance(from, to) / kSpotSpacing);
  for (int step = 0; step <= steps; ++step)
    visit(glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
}

/// Calls `visit(place, low, high)` wherever it can be.
template <typename Visit>
void walkCarrier(const Carrier& carrier, float flood, const Visit& visit) {
  const std::vector<Vec3>& line = carrier.kind == Carrier::Kind::Swan ? carrier.range.points : carrier.route;
  // A bounce lasts long enough to take her about 7 farther.
  const float spread = carrier.kind == Carrier::Kind::Swan     ? carrier.range.radius
                       : carrier.kind == Carrier::Kind::Puffer ? carrier::kBounceHeight
                                                               : 0;
  const auto at = [&](Vec3 point) {
    const bool floats = carrier.kind == Carrier::Kind::Raft || carrier.kind == Carrier::Kind::Swan;
    const float thrown = carrier.kind == Carrier::Kind::Puffer ? carrier::kBounceHeight : 0;
    const float low = floats ? Sea::kEbb : point.y;
    const float high = floats ? std::max(flood, point.y) + carrier::kSwanFreeboard : point.y + thrown;
    visit(onMap(point), low, high);
    for (int step = 0; step < kLeapBearings && spread > 0; ++step) {
      visit(onMap(point) + bearingOf(step, kLeapBearings) * spread, floats ? low : high, high);
    }
  };
  for (std::size_t i = 0; i < line.size(); ++i) walkLine(line[i], line[std::min(i + 1, line.size() - 1)], at);
}

}  // namespace

std::vector<Reach::Platform> Reach::platformsOf(const Valley& valley) {
  std::vector<Platform> platforms;
  const auto add = [&](Vec2 place, float low, float high) { platforms.back().push_back({place, low, high}); };
  const auto addPoint = [&](Vec3 point) { add(onMap(point), point.y, point.y); };
  for (const Fixture& fixture : valley.fixtures) {
    const Part part = fixture.part;
    if (part == Part::Plant || part == Part::Bramble || part == Part::Door || part == Part::Statue) continue;
    platforms.emplace_back();
    walkLine(fixture.at, fixture.to, addPoint);
  }
  for (const BoulderPuzzle& puzzle : valley.puzzles) {
    for (const Vec3 seat : puzzle.seats) platforms.push_back({{onMap(seat), seat.y, seat.y}});
  }
  for (const Caster& caster : valley.casters) {
    platforms.emplace_back();
    const int hours = caster.kind == Caster::Kind::Dial ? 2 * kLeapBearings : 2;
    for (int hour = 0; hour < hours; ++hour) {
      const bool night = caster.kind == Caster::Kind::Dial || hour == 1;
      const std::optional<Wedge> wedge = shadowOf(caster, night, onMap(caster.top) + bearingOf(hour, hours));
      if (!wedge) continue;
      addPoint(wedge->top);
      walkLine(wedge->surfaceAt(wedge->lead), wedge->surfaceAt(wedge->length()), addPoint);
    }
  }
  for (const Carrier& carrier : valley.carriers) {
    platforms.emplace_back();
    walkCarrier(carrier, valley.terrain.sea().value_or(Sea()).flood, add);
  }
  return platforms;
}

Reach::Reach(const Valley& valley, Vec3 start)
    : terrain_(&valley.terrain), reached_(Terrain::kCells + 1, Terrain::kCells + 1), unreached_(platformsOf(valley)) {
  spots_.push_back({onMap(start), start.y, start.y});
  for (std::size_t leapt = 0; leapt < spots_.size();) {
    const Spot spot = spots_[leapt++];
    leapFrom(atHeight(spot.place, spot.high), kSpotRadius);
    while (!waiting_.empty()) {
      const Vec2 from = waiting_.back();
      waiting_.pop_back();
      bool inland = true;
      for (int step = 0; step < 4; ++step) inland &= visit(from + bearingOf(step, 4));
      // Inland, only a platform is worth a leap, and one vertex in nine finds any.
      const bool sampled = static_cast<int>(from.x) % 3 == 0 && static_cast<int>(from.y) % 3 == 0;
      if (!inland || sampled) leapFrom(atHeight(from, terrain_->heightAt(from)), 0);
    }
  }
}

bool Reach::visit(Vec2 place) {
  place = glm::clamp(glm::round(place), -Terrain::kReach, Terrain::kReach);
  const glm::ivec2 vertex(place + Terrain::kReach);
  if (reached_.at(vertex.x, vertex.y) != 0) return true;
  if (terrain_->heightAt(place) + movement::kRadius < terrain_->waterLevelAt(place) || terrain_->isWild(place) ||
      terrain_->normalAt(place).y < movement::kGentle) {
    return false;
  }
  reached_.at(vertex.x, vertex.y) = 1;
  waiting_.push_back(place);
  return true;
}

void Reach::leapFrom(Vec3 from, float margin) {
  for (int step = 0; step < kLeapBearings; ++step) {
    const Vec2 way = bearingOf(step, kLeapBearings);
    for (int range = 0;; ++range) {
      const Vec2 place = glm::round(onMap(from) + way * static_cast<float>(range));
      if (terrain_->heightAt(place) > leapHeight(from.y, static_cast<float>(range) - margin)) break;
      visit(place);
    }
  }
  const auto isInRange = [&](const Spot& spot) {
    return spot.low <= leapHeight(from.y, glm::distance(onMap(from), spot.place) - margin - kSpotRadius);
  };
  for (Platform& platform : unreached_) {
    if (std::ranges::none_of(platform, isInRange)) continue;
    spots_.insert(spots_.end(), platform.begin(), platform.end());
    platform.clear();
  }
}

bool Reach::comesNear(Vec3 place, float radius) const {
  const auto isNear = [&](Vec3 stood) {
    return glm::distance(onMap(stood), onMap(place)) <= radius && stood.y + kLeapRise >= place.y - 2;
  };
  for (int row = 0; row < reached_.height; ++row) {
    for (int column = 0; column < reached_.width; ++column) {
      if (reached_.at(column, row) == 0) continue;
      if (isNear(atHeight(Terrain::placeOf(column, row), terrain_->heights()->at(column, row)))) return true;
    }
  }
  return std::ranges::any_of(spots_, [&](const Spot& spot) { return isNear(atHeight(spot.place, spot.high)); });
}

}  // namespace zygote::mayari
