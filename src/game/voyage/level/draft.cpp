#include "game/voyage/level/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/random.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kSmallBody = 1.2F;  ///< The room that the player or a pickup is given.
constexpr float kMaxNudge = 3;      ///< A body that only grazes a wall is moved clear, by up to this and its radius.
constexpr float kMaxStray = 30;     ///< A place on the route is only rough, so it may be moved further.
constexpr float kPatrolStride = 16;
constexpr float kLookAhead = 40;  ///< A start or a checkpoint faces the way this far on.
constexpr float kNever = 2;       ///< A progress that is never reached.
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
  LevelBuilder(const Draft& draft, NavGrid::Resolution resolution, Survey* survey)
      : draft_(draft), resolution_(resolution), survey_(survey), level_(draft.level), world_(*level_.world) {}

  Level run() {
    settleEnds();
    const auto settleEach = [this](const auto& things, const auto& settle) {
      for (const auto& thing : things) attempt(thing.place, [&] { return settle(thing); });
    };
    settleEach(draft_.checkpoints, [this](const PatchDraft& checkpoint) { return settleCheckpoint(checkpoint); });
    settleEach(draft_.enemies, [this](const EnemyDraft& enemy) {
      return Sphere{level_.enemies.emplace_back(settleEnemy(enemy)).position, 0};
    });
    settleEach(draft_.pickups, [this](const PickupDraft& pickup) {
      level_.pickups.push_back({pickup.kind, find(pickup.place, kSmallBody), pickup.mutation});
      return Sphere{level_.pickups.back().position, 0};
    });
    settleEach(draft_.acid, [this](const PatchDraft& pool) {
      return Sphere{level_.acid.emplace_back(fill(pool)).surface, pool.radius};
    });
    settleEach(draft_.mucus, [this](const PatchDraft& blob) {
      return level_.mucus.emplace_back(Sphere{find(blob.place, kSmallBody), blob.radius});
    });
    settleEach(draft_.messages, [this](const MessageDraft& message) { return settleMessage(message); });
    settleEach(draft_.ornaments, [this](const OrnamentDraft& ornament) { return settleOrnament(ornament); });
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

  /// `settle` returns where the thing went, and its reach. Says whether it went anywhere.
  bool attempt(const Place& place, const std::function<Sphere()>& settle) {
    if (!survey_) {
      settle();
      return true;
    }
    // With no start or no goal there is no route, and all that is left to check against is the walls.
    if (!place.at && !level_.route) return false;
    try {
      const Sphere thing = settle();
      survey_->marks.push_back({place.call, place.line, {thing.centre.x, thing.centre.z}, thing.radius});
      return true;
    } catch (const Error& error) {
      if (resolution_ == NavGrid::Resolution::Usual && dynamic_cast<const CutOff*>(&error)) throw;
      survey_->errors.emplace_back(error.what());
      if (place.at) survey_->marks.push_back({place.call, place.line, *place.at, 0, true});
      return false;
    }
  }

  void settleEnds() {
    const float solidRadius = level_.goalKind == Goal::Ovum ? draft_.goal.radius : kSmallBody;
    const bool hasGoal = draft_.goal.place.at && attempt(draft_.goal.place, [&] {
                           return level_.goal = {onPlan(draft_.goal.place, solidRadius), draft_.goal.radius};
                         });
    if (hasGoal && !level_.route) {
      level_.route = std::make_shared<FlowField>(std::make_shared<NavGrid>(world_, kRouteClearance, resolution_),
                                                 level_.goal.centre);
    }
    if (!draft_.start.at || !attempt(draft_.start, [this] { return Sphere{settleStart(), 0}; })) level_.route.reset();
    level_.mustWinRace |= level_.goalKind == Goal::Ovum;
  }

  Vec3 settleStart() {
    const Vec3 start = onPlan(draft_.start, kSmallBody);
    if (!level_.route) return start;
    const auto length = level_.route->distanceFrom(start);
    if (!length) throw CutOff(errorAt(draft_.start, "is cut off from the goal: no open water joins them"));
    if (*length <= level_.goal.radius + kSmallBody) refuse(draft_.start, "is inside the goal");
    level_.length = *length;
    level_.start = facingOnward(start);
    return start;
  }

  Sphere settleCheckpoint(const PatchDraft& checkpoint) {
    const Vec3 point = find(checkpoint.place, kSmallBody);
    level_.checkpoints.push_back({facingOnward(point), checkpoint.radius});
    if (checkpoint.radius == 0) warnIfOnABranch(checkpoint.place, point);
    return {point, checkpoint.radius};
  }

  Sphere settleMessage(const MessageDraft& message) {
    if (!message.place.at && message.radius == 0) {
      level_.messages.push_back({message.place.along, message.text, message.lesson});
      return {survey_ ? pointAlong(message.place.along) : Vec3(0), 0};
    }
    const Sphere place{find(message.place, kSmallBody), message.radius};
    if (message.radius > 0) {
      level_.messages.push_back({kNever, message.text, message.lesson, place});
    } else {
      level_.messages.push_back({progressAt(place.centre), message.text, message.lesson});
      warnIfOnABranch(message.place, place.centre);
    }
    return place;
  }

  void warnIfOnABranch(const Place& place, Vec3 point) const {
    if (!survey_ || !place.at || !level_.route) return;
    const Vec3 abreast = pointAlong(progressAt(point));
    if (glm::distance(abreast, point) < kLookAhead || inSight(world_, abreast, point)) return;
    survey_->warnings.emplace_back(
        errorAt(place, "is on a branch, but every branch would reach it: give it a `radius`").what());
  }

  /// Scenery may touch a wall, and may stand where nobody can swim.
  Sphere settleOrnament(const OrnamentDraft& ornament) {
    const Place& place = ornament.place;
    Vec3 centre = place.at ? inWater(place) : onRoute(place, kSmallBody);
    if (place.height) centre = atHeight(centre, *place.height);
    const Quat turn = facing({-strict::sin(ornament.heading), 0, -strict::cos(ornament.heading)});
    const std::shared_ptr<const Model>& figure = level_.looks[ornament.look].figure;
    const Sphere bounds = figure ? figure->bounds : Sphere{};
    const float size = bounds.radius * ornament.scale;
    if (ornament.solid) {
      // Rounded, so that the last bits of a mesh stay out of the rules.
      const Vec4 ball = glm::round(Vec4(turn * bounds.centre * ornament.scale, size) * 4.0F) / 4.0F;
      const Sphere solid{centre + Vec3(ball), ball.w};
      if (glm::distance(solid.centre, level_.goal.centre) + level_.goal.radius < solid.radius)
        refuse(place, "is solid, and covers the goal");
      if (glm::distance(solid.centre, level_.start.position) < solid.radius)
        refuse(place, "is solid, and covers the start");
      level_.solids.push_back(solid);
    }
    Random random(level_.ornaments.size() + 1);
    const float spread = ornament.count > 1 ? std::cbrt(static_cast<float>(ornament.count)) * (2 + 1.5F * size) : 0;
    const Vec3 middle = spread + ornament.drift > 0
                            ? nearestRoom(world_, {centre, std::min(size, 2 * kSmallBody)}).value_or(centre)
                            : centre;
    for (int member = 0; member < ornament.count; ++member) {
      Vec3 scatter = random.inBall() * spread;
      if (const auto wall = castRay(world_, middle, 1.5F * scatter)) scatter *= wall->time;
      const auto wall =
          ornament.drift > 0 ? nearestWall(world_, {middle + scatter, ornament.drift + size}) : std::nullopt;
      const float room = wall ? std::max(glm::distance(wall->point, middle + scatter) - size, 0.1F) : ornament.drift;
      level_.ornaments.push_back(
          {ornament.look, {middle + scatter, turn}, ornament.scale, std::min(room, ornament.drift)});
    }
    return {centre, std::max(spread + ornament.drift, ornament.solid ? size : 0)};
  }

  Vec3 pointAlong(float share) const { return level_.route->ahead(level_.start.position, share * level_.length); }

  Vec3 atHeight(Vec3 point, float share) const {
    const WaterColumn water = world_.waterAt(point.x, point.z);
    return {point.x, glm::mix(water.floor, water.ceiling, share), point.z};
  }

  /// For a place that has `at`.
  Vec3 inWater(const Place& place) const {
    const Vec2 at = place.at.value();
    const Vec2 extent = world_.shape().extent;
    if (glm::clamp(at, Vec2(0), extent) != at) {
      refuse(place, fmt::format("is outside the cave, which runs from {{0, 0}} to {{{}, {}}}", extent.x, extent.y));
    }
    if (world_.waterAt(at.x, at.y).depth() <= 0) refuse(place, "is in a wall");
    return atHeight({at.x, 0, at.y}, place.height.value_or(0.5F));
  }

  Vec3 onPlan(const Place& place, float radius) const {
    return roomNear(place, {inWater(place), radius}, kMaxNudge + radius);
  }

  Vec3 roomNear(const Place& place, const Sphere& body, float within) const {
    const auto room = nearestRoom(world_, body);
    if (!room || glm::distance(*room, body.centre) > within) {
      refuse(place, fmt::format("is too tight: this needs {} units of water on every side", body.radius));
    }
    return *room;
  }

  Vec3 onRoute(const Place& place, float radius) const {
    const Vec3 middle = roomNear(place, {pointAlong(place.along), radius}, kMaxStray);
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
    if (level_.route && !level_.route->distanceFrom(point))
      throw CutOff(errorAt(place, "is cut off: no open water joins it to the goal"));
    return point;
  }

  float progressAt(Vec3 point) const {
    if (!level_.route) return 0;
    return std::max(0.0F, 1 - level_.route->distanceFrom(point).value_or(level_.length) / level_.length);
  }

  /// Faces the furthest point of the way, up to kLookAhead, that can be swum to in a straight line.
  Placement facingOnward(Vec3 point) const {
    if (!level_.route) return {point};
    Vec3 toward = level_.route->directionAt(point);
    for (const float share : {0.25F, 0.5F, 0.75F, 1.0F}) {
      const Vec3 motion = level_.route->ahead(point, share * kLookAhead) - point;
      if (!sweepSphere(world_, {point, kSmallBody}, motion)) toward = directionOr(motion, toward);
    }
    return {point, facing(toward)};
  }

  EnemySpawn settleEnemy(const EnemyDraft& enemy) const {
    const float radius = roomFor(enemy.species);
    EnemySpawn plan{enemy.species, find(enemy.place, radius), {}, enemy.count, enemy.pace, enemy.look, enemy.scale};
    if (enemy.range > 0 && level_.route) plan.patrol = thereAndBack(plan.position, enemy.range);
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
  Survey* survey_;
  Level level_;
  const World& world_;
};

}  // namespace

Level buildLevel(const Draft& draft, Survey* survey) {
  const Survey before = survey ? *survey : Survey{};
  try {
    return LevelBuilder(draft, NavGrid::Resolution::Usual, survey).run();
  } catch (const CutOff&) {
    if (survey) *survey = before;
    return LevelBuilder(draft, NavGrid::Resolution::Fine, survey).run();
  }
}

}  // namespace zygote::voyage
