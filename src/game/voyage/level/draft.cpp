#include "game/voyage/level/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/random.hpp"
#include "game/voyage/level/mechanism_placing.hpp"
#include "game/voyage/level/routes.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kPatrolStride = 16;
constexpr float kLookAhead = 40;  ///< A start or a checkpoint faces the way this far on.
constexpr float kNever = 2;       ///< A progress that is never reached.
constexpr float kGoldSpeed = 15;  ///< Gives the gold time of a level that states none.

float roomFor(const EnemyDraft& enemy) {
  if (isBoss(enemy.species)) return 7 * enemy.size;
  return (enemy.species == Species::Neutrophil || enemy.species == Species::Caster ? 2.6F : kSmallBody) * enemy.size;
}

class LevelBuilder {
 public:
  LevelBuilder(const Draft& draft, NavGrid::Resolution resolution, Survey* survey)
      : draft_(draft),
        resolution_(resolution),
        survey_(survey),
        level_(draft.level),
        world_(*level_.world),
        surveyor_(draft, level_, resolution, survey) {}

  Level run() {
    settleEnds();
    surveyor_.attemptEach(draft_.checkpoints,
                          [this](const PatchDraft& checkpoint) { return settleCheckpoint(checkpoint); });
    surveyor_.attemptEach(draft_.enemies, [this](const EnemyDraft& enemy) {
      return Sphere{level_.enemies.emplace_back(settleEnemy(enemy)).position, 0};
    });
    surveyor_.attemptEach(draft_.pickups, [this](const PickupDraft& pickup) {
      level_.pickups.push_back({pickup.kind, surveyor_.find(pickup.place, kSmallBody), pickup.mutation,
                                pickup.kind == PickupKind::Secret ? level_.secrets++ : 0, pickup.seconds});
      return Sphere{level_.pickups.back().position, 0};
    });
    surveyor_.attemptEach(draft_.acid, [this](const PatchDraft& pool) {
      return Sphere{level_.acid.emplace_back(fill(pool)).surface, pool.radius};
    });
    surveyor_.attemptEach(draft_.mucus, [this](const PatchDraft& blob) {
      return level_.mucus.emplace_back(Sphere{surveyor_.find(blob.place, kSmallBody), blob.radius});
    });
    surveyor_.attemptEach(draft_.messages, [this](const MessageDraft& message) { return settleMessage(message); });
    surveyor_.attemptEach(draft_.ornaments, [this](const OrnamentDraft& ornament) { return settleOrnament(ornament); });
    placeMechanisms(draft_, surveyor_, level_);

    std::ranges::stable_sort(level_.messages,
                             [](const Message& a, const Message& b) { return a.progress < b.progress; });
    std::ranges::stable_sort(level_.checkpoints, [&](const Placement& a, const Placement& b) {
      return surveyor_.progressAt(a.position) < surveyor_.progressAt(b.position);
    });
    if (level_.route) settleTour();
    if (level_.goldSeconds == 0) level_.goldSeconds = std::round(level_.length / kGoldSpeed) + 15;
    return std::move(level_);
  }

 private:
  void settleEnds() {
    const float solidRadius = level_.goalKind == Goal::Ovum ? draft_.goal.radius : kSmallBody;
    const bool hasGoal = Surveyor::isOnPlan(draft_.goal.place) && surveyor_.attempt(draft_.goal.place, [&] {
      return level_.goal = {surveyor_.onPlan(draft_.goal.place, solidRadius), draft_.goal.radius};
    });
    if (hasGoal && !level_.route) {
      level_.route = std::make_shared<FlowField>(std::make_shared<NavGrid>(world_, kRouteClearance, resolution_),
                                                 level_.goal.centre);
    }
    if (level_.route && Surveyor::isOnPlan(draft_.start)) settleRoutes();
    if (!Surveyor::isOnPlan(draft_.start) || !surveyor_.attempt(draft_.start, [this] {
          return Sphere{settleStart(), 0};
        }))
      level_.route.reset();
    level_.mustWinRace |= level_.goalKind == Goal::Ovum;
  }

  /// What bends the routes may be placed along the plain one.
  void settleRoutes() {
    if (draft_.jets.empty() && draft_.shortcuts.empty() && draft_.glands.empty()) return;
    try {
      settleStart();
    } catch (const Error&) {
      return;  // It is reported when it is settled for good.
    }
    placeWaymarks(draft_, surveyor_, level_);
    planRoutes(level_);
  }

  /// Waking a gland is a checkpoint, and the way to them all is part of the length.
  void settleTour() {
    for (std::size_t index = 0; index < level_.glands.size(); ++index) {
      const Sphere& body = level_.glands[index].body;
      const Vec3 beside = level_.route->ahead(body.centre, body.radius + kLookAhead / 4);
      level_.checkpoints.push_back(
          {facingOnward(nearestRoom(world_, {beside, kSmallBody}).value_or(beside)), 0, index});
    }
    if (level_.glands.empty()) return;
    level_.length = tourFrom(level_, level_.start.position, 0).value_or(Tour{level_.length}).length;
  }

  Vec3 settleStart() {
    const Vec3 start = surveyor_.onPlan(draft_.start, kSmallBody);
    if (!level_.route) return start;
    const auto length = level_.route->distanceFrom(start);
    if (!length) throw CutOff(surveyor_.errorAt(draft_.start, "is cut off from the goal: no open water joins them"));
    if (*length <= level_.goal.radius + kSmallBody) surveyor_.refuse(draft_.start, "is inside the goal");
    level_.length = *length;
    level_.start = facingOnward(start);
    return start;
  }

  Sphere settleCheckpoint(const PatchDraft& checkpoint) {
    const Vec3 point = surveyor_.find(checkpoint.place, kSmallBody);
    level_.checkpoints.push_back({facingOnward(point), checkpoint.radius});
    if (checkpoint.radius == 0) warnIfOnABranch(checkpoint.place, point);
    return {point, checkpoint.radius};
  }

  Sphere settleMessage(const MessageDraft& message) {
    if (!Surveyor::isOnPlan(message.place) && message.radius == 0) {
      level_.messages.push_back({message.place.along, message.text, message.lesson});
      return {survey_ ? surveyor_.pointAlong(message.place.along) : Vec3(0), 0};
    }
    const Sphere place{surveyor_.find(message.place, kSmallBody), message.radius};
    if (message.radius > 0) {
      level_.messages.push_back({kNever, message.text, message.lesson, place});
    } else {
      level_.messages.push_back({surveyor_.progressAt(place.centre), message.text, message.lesson});
      warnIfOnABranch(message.place, place.centre);
    }
    return place;
  }

  void warnIfOnABranch(const Place& place, Vec3 point) const {
    if (!survey_ || !Surveyor::isOnPlan(place) || !level_.route) return;
    const Vec3 abreast = surveyor_.pointAlong(surveyor_.progressAt(point));
    if (glm::distance(abreast, point) < kLookAhead || inSight(world_, abreast, point)) return;
    surveyor_.warn(place, "is on a branch, but every branch would reach it: give it a `radius`");
  }

  /// Scenery may touch a wall, and may stand where nobody can swim.
  Sphere settleOrnament(const OrnamentDraft& ornament) {
    const Place& place = ornament.place;
    const Vec3 centre = surveyor_.findLoosely(place);
    const Quat turn =
        surveyor_.orientationAt(place, centre, place.on.empty() ? ornament.heading.value_or(0) : ornament.heading);
    const std::shared_ptr<const Model>& figure = level_.looks[ornament.look].figure;
    const Sphere bounds = figure ? figure->bounds : Sphere{};
    const float size = bounds.radius * ornament.scale;
    if (ornament.solid) {
      // Rounded, so that the last bits of a mesh stay out of the rules.
      const Vec4 ball = glm::round(Vec4(turn * bounds.centre * ornament.scale, size) * 4.0F) / 4.0F;
      const Sphere solid{centre + Vec3(ball), ball.w};
      if (glm::distance(solid.centre, level_.goal.centre) + level_.goal.radius < solid.radius)
        surveyor_.refuse(place, "is solid, and covers the goal");
      if (glm::distance(solid.centre, level_.start.position) < solid.radius)
        surveyor_.refuse(place, "is solid, and covers the start");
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
    const float radius = roomFor(enemy);
    EnemySpawn plan{enemy.species,
                    surveyor_.find(enemy.place, radius),
                    {},
                    enemy.count,
                    enemy.pace,
                    enemy.look,
                    enemy.scale,
                    enemy.size,
                    enemy.toughness,
                    enemy.repose};
    if (enemy.repose == Repose::InTheWall) plan.position = againstTheWall(enemy.place, {plan.position, radius});
    if (enemy.range > 0 && level_.route) plan.patrol = thereAndBack(plan.position, enemy.range);
    if (enemy.patrol.empty()) return plan;

    plan.patrol = {plan.position};
    for (const Place& place : enemy.patrol) {
      const Vec3 point = surveyor_.find(place, radius);
      if (!inSight(world_, plan.patrol.back(), point))
        surveyor_.refuse(place, "is out of sight of the patrol's place before it");
      plan.patrol.push_back(point);
    }
    if (!inSight(world_, plan.patrol.back(), plan.position)) {
      surveyor_.refuse(enemy.patrol.back(), "is out of sight of where the patrol begins");
    }
    return plan;
  }

  /// At the wall to the side that it is `aside` to, or else at the nearer sheet.
  Vec3 againstTheWall(const Place& place, const Sphere& body) const {
    constexpr float kFurthestWall = 60;
    const Vec3 right = surveyor_.orientationAt(place, body.centre, std::nullopt) * kRight;
    const Vec3 toward = place.aside != 0 ? right * glm::sign(place.aside) : kUp * (place.height > 0.5F ? 1.0F : -1.0F);
    return moveBody(world_, body, toward * kFurthestWall, WallResponse::Stop).position;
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
    const Vec3 bottom = surveyor_.atHeight(surveyor_.find(pool.place, kSmallBody), 0);
    if (pool.depth > 0) return {bottom + kUp * pool.depth, pool.radius, pool.depth, pool.phases};
    float brim = std::numeric_limits<float>::infinity();
    for (int sounding = 0; sounding < kSoundings; ++sounding) {
      const float angle = kTau * static_cast<float>(sounding) / kSoundings;
      const Vec3 edge = bottom + pool.radius * Vec3(strict::cos(angle), 0, strict::sin(angle));
      brim = std::min(brim, world_.waterAt(edge.x, edge.z).floor);
    }
    const float surface = std::max(brim, bottom.y + kMinDepth);
    return {{bottom.x, surface, bottom.z}, pool.radius, surface - bottom.y, pool.phases};
  }

  const Draft& draft_;
  NavGrid::Resolution resolution_;
  Survey* survey_;
  Level level_;
  const World& world_;
  Surveyor surveyor_;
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
