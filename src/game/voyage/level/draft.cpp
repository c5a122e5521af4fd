#include "game/voyage/level/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kSmallBody = 1.2F;  ///< The room that the player or a pickup is given.
constexpr float kMaxNudge = 3;      ///< A body that only grazes a wall is moved clear, by up to this and its radius.
constexpr float kMaxStray = 30;     ///< A place on the route is only rough, so it may be moved further.
constexpr float kPatrolStride = 16;
constexpr float kLookAhead = 40;  ///< A start or a checkpoint faces the way this far on.
constexpr float kGoldSpeed = 15;  ///< Gives the gold time of a level that states none.

float roomFor(Species species) {
  if (species == Species::Macrophage) return 7;
  return species == Species::Neutrophil ? 2.6F : kSmallBody;
}

/// A place to which the grid has found no way.
struct CutOff : Error {
  explicit CutOff(const Error& error) : Error(error) {}
};

class LevelBuilder {
 public:
  LevelBuilder(const Draft& draft, NavGrid::Resolution resolution)
      : draft_(draft), resolution_(resolution), level_(draft.level), world_(*level_.world) {}

  Level run() {
    settleEnds();
    for (const Place& place : draft_.checkpoints) level_.checkpoints.push_back(facingOnward(find(place, kSmallBody)));
    for (const EnemyDraft& enemy : draft_.enemies) level_.enemies.push_back(settleEnemy(enemy));
    for (const PickupDraft& pickup : draft_.pickups) {
      level_.pickups.push_back({pickup.kind, find(pickup.place, kSmallBody), pickup.mutation});
    }
    for (const PatchDraft& pool : draft_.acid) level_.acid.push_back(fill(pool));
    for (const PatchDraft& blob : draft_.mucus) level_.mucus.push_back({find(blob.place, kSmallBody), blob.radius});
    for (const MessageDraft& message : draft_.messages) {
      const float progress = message.place.at ? progressAt(find(message.place, kSmallBody)) : message.place.along;
      level_.messages.push_back({progress, message.text, message.lesson});
    }
    std::ranges::stable_sort(level_.messages,
                             [](const Message& a, const Message& b) { return a.progress < b.progress; });
    std::ranges::stable_sort(level_.checkpoints, [&](const Placement& a, const Placement& b) {
      return progressAt(a.position) < progressAt(b.position);
    });
    if (level_.goldSeconds == 0) level_.goldSeconds = std::round(level_.length / kGoldSpeed) + 15;
    return std::move(level_);
  }

 private:
  Error errorAt(const Place& place, std::string_view cause) const {
    const std::string where = place.at ? fmt::format("{{{}, {}}}", place.at->x, place.at->y) : "this place";
    return {draft_.file, place.line, fmt::format("{} {}", where, cause)};
  }
  [[noreturn]] void refuse(const Place& place, std::string_view cause) const { throw errorAt(place, cause); }

  void settleEnds() {
    const float solidRadius = level_.goalKind == Goal::Ovum ? draft_.goal.radius : kSmallBody;
    level_.goal = {onPlan(draft_.goal.place, solidRadius), draft_.goal.radius};
    if (!level_.route)
      level_.route = std::make_shared<FlowField>(std::make_shared<NavGrid>(world_, kRouteClearance, resolution_),
                                                 level_.goal.centre);
    const Vec3 start = onPlan(draft_.start, kSmallBody);
    const auto length = level_.route->distanceFrom(start);
    if (!length) throw CutOff(errorAt(draft_.start, "is cut off from the goal: no open water joins them"));
    if (*length <= level_.goal.radius + kSmallBody) refuse(draft_.start, "is inside the goal");
    level_.length = *length;
    level_.start = facingOnward(start);
    level_.mustWinRace |= level_.goalKind == Goal::Ovum;
  }

  Vec3 atHeight(Vec3 point, float share) const {
    const WaterColumn water = world_.waterAt(point.x, point.z);
    return {point.x, glm::mix(water.floor, water.ceiling, share), point.z};
  }

  /// For a place that has `at`.
  Vec3 onPlan(const Place& place, float radius) const {
    const Vec2 at = place.at.value();
    const Vec2 extent = world_.shape().extent;
    if (glm::clamp(at, Vec2(0), extent) != at) {
      refuse(place, fmt::format("is outside the cave, which runs from {{0, 0}} to {{{}, {}}}", extent.x, extent.y));
    }
    if (world_.waterAt(at.x, at.y).depth() <= 0) refuse(place, "is in a wall");
    return roomNear(place, {atHeight({at.x, 0, at.y}, place.height.value_or(0.5F)), radius}, kMaxNudge + radius);
  }

  Vec3 roomNear(const Place& place, const Sphere& body, float within) const {
    const auto room = nearestRoom(world_, body);
    if (!room || glm::distance(*room, body.centre) > within) {
      refuse(place, fmt::format("is too tight: this needs {} units of water on every side", body.radius));
    }
    return *room;
  }

  Vec3 onRoute(const Place& place, float radius) const {
    const Vec3 onTheWay = level_.route->ahead(level_.start.position, place.along * level_.length);
    const Vec3 middle = roomNear(place, {onTheWay, radius}, kMaxStray);
    const auto moved = [&](Vec3 from, Vec3 motion) {
      const auto contact = sweepSphere(world_, {from, radius + kRouteClearance}, motion);
      return from + motion * (contact ? contact->time : 1);
    };
    const Vec3 right = directionOr(glm::cross(level_.route->directionAt(middle), kUp), kRight);
    const Vec3 point = moved(middle, right * place.aside);
    return place.height ? moved(point, atHeight(point, *place.height) - point) : point;
  }

  Vec3 find(const Place& place, float radius) const {
    if (!place.at) return onRoute(place, radius);
    const Vec3 point = onPlan(place, radius);
    if (!level_.route->distanceFrom(point))
      throw CutOff(errorAt(place, "is cut off: no open water joins it to the goal"));
    return point;
  }

  float progressAt(Vec3 point) const {
    return std::max(0.0F, 1 - level_.route->distanceFrom(point).value_or(level_.length) / level_.length);
  }

  /// Faces the furthest point of the way, up to kLookAhead, that can be swum to in a straight line.
  Placement facingOnward(Vec3 point) const {
    Vec3 toward = level_.route->directionAt(point);
    for (const float share : {0.25F, 0.5F, 0.75F, 1.0F}) {
      const Vec3 motion = level_.route->ahead(point, share * kLookAhead) - point;
      if (!sweepSphere(world_, {point, kSmallBody}, motion)) toward = directionOr(motion, toward);
    }
    return {point, facing(toward)};
  }

  EnemySpawn settleEnemy(const EnemyDraft& enemy) const {
    const float radius = roomFor(enemy.species);
    EnemySpawn plan{enemy.species, find(enemy.place, radius), {}, enemy.count, enemy.pace};
    if (enemy.range > 0) plan.patrol = thereAndBack(plan.position, enemy.range);
    if (enemy.patrol.empty()) return plan;

    plan.patrol = {plan.position};
    for (const Place& place : enemy.patrol) {
      const Vec3 point = find(place, radius);
      if (!inSight(world_, plan.patrol.back(), point)) refuse(place, "is out of sight of the patrol's place before it");
      plan.patrol.push_back(point);
    }
    if (!inSight(world_, plan.patrol.back(), plan.position)) {
      refuse(enemy.patrol.back(), "is out of sight of where the patrol begins");
    }
    return plan;
  }

  std::vector<Vec3> thereAndBack(Vec3 from, float range) const {
    std::vector<Vec3> loop{from};
    const float clearOfGoal = level_.route->distanceFrom(from).value_or(0) - 3 * level_.goal.radius;
    for (int stride = 1; static_cast<float>(stride) * kPatrolStride <= std::min(range, clearOfGoal); ++stride) {
      const Vec3 next = level_.route->ahead(from, static_cast<float>(stride) * kPatrolStride);
      if (!inSight(world_, loop.back(), next)) break;
      loop.push_back(next);
    }
    for (std::size_t back = loop.size() - 1; back > 1; --back) loop.push_back(Vec3(loop[back - 1]));
    return loop;
  }

  /// Acid rises until it would spill over the lowest point of its circle.
  AcidPool fill(const PatchDraft& pool) const {
    constexpr int kSoundings = 48;
    constexpr float kMinDepth = 0.5F;
    const Vec3 bottom = atHeight(find(pool.place, kSmallBody), 0);
    float brim = std::numeric_limits<float>::infinity();
    for (int sounding = 0; sounding < kSoundings; ++sounding) {
      const float angle = kTau * static_cast<float>(sounding) / kSoundings;
      const Vec3 edge = bottom + pool.radius * Vec3(strict::cos(angle), 0, strict::sin(angle));
      brim = std::min(brim, world_.waterAt(edge.x, edge.z).floor);
    }
    return {{bottom.x, std::max(brim, bottom.y + kMinDepth), bottom.z}, pool.radius};
  }

  const Draft& draft_;
  NavGrid::Resolution resolution_;
  Level level_;
  const World& world_;
};

}  // namespace

Level buildLevel(const Draft& draft) {
  try {
    return LevelBuilder(draft, NavGrid::Resolution::Usual).run();
  } catch (const CutOff&) {
    return LevelBuilder(draft, NavGrid::Resolution::Fine).run();
  }
}

}  // namespace zygote::voyage
