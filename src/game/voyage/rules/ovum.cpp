#include "game/voyage/rules/ovum.hpp"

#include <algorithm>

#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/objectives.hpp"
#include "game/voyage/rules/player.hpp"
#include "game/voyage/rules/race.hpp"
#include "game/voyage/rules/swimming.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::ovum;

constexpr float kGoldenAngle = 2.39996323F;
constexpr int kSparkTicks = 12;  ///< Between the events of a head's steady burning.
constexpr int kMaxDeflections = 3;

void wearCell(const TickContext& tick, std::size_t index, float share) {
  CloudCell& cell = tick.state.ovum.cloud[index];
  cell.health = std::max(0.0F, cell.health - share);
  if (cell.health > 0) return;
  tick.emit(EventKind::CloudCellBurst, cell.sphere.centre, Vec3(0), cell.sphere.radius).index = static_cast<int>(index);
}

float burnRateAt(const Ovum& ovum, Vec3 normal) {
  if (ovum.thinSpots.empty()) return 1;
  const bool thin = std::ranges::any_of(
      ovum.thinSpots, [normal](Vec3 spot) { return glm::dot(spot, normal) > strict::cos(kThinSpotAngle); });
  return thin ? kThinBurn : kThickBurn;
}

/// They are round her waist and never on the side that faces the way in, so that one must circle her to see them.
void chooseThinSpots(const Level& level, State& state) {
  const Vec3 wayIn =
      level.route->ahead(level.start.position, level.length - 2 * cloudBounds(level).radius) - level.goal.centre;
  const float facingWayIn = strict::atan2(wayIn.z, wayIn.x);
  for (int spot = 0; spot < level.thinSpots; ++spot) {
    const float share =
        (static_cast<float>(spot) + state.random.between(0.2F, 0.8F)) / static_cast<float>(level.thinSpots);
    const float angle = facingWayIn + kTau * glm::mix(0.25F, 0.75F, share);
    state.ovum.thinSpots.push_back(
        glm::normalize(Vec3(strict::cos(angle), state.random.between(-0.4F, 0.4F), strict::sin(angle))));
  }
}

void wearShell(const TickContext& tick, Vec3 position, float share, bool shown) {
  Player& player = tick.player;
  if (!tick.playing()) return;
  const Sphere& shell = tick.level.goal;
  const Vec3 normal = directionOr(position - shell.centre, kUp);
  if (tick.isPerson()) tick.state.ovum.breach = normal;
  if (shown) tick.emit(EventKind::ShellBurned, shell.centre + normal * shell.radius, normal);
  if (player.burn >= 1) return;
  player.burn = std::min(1.0F, player.burn + share * burnRateAt(tick.state.ovum, normal));
  if (player.burn == 1) tick.emit(EventKind::ShellBreached, shell.centre + normal * shell.radius, normal);
}

bool touches(const Body& body, const Sphere& sphere) {
  return glm::distance(body.position(), sphere.centre) <= body.radius + sphere.radius + kTouch;
}

bool isNear(const Level& level, const Body& body) {
  const Sphere bounds = cloudBounds(level);
  return touches(body, {bounds.centre, bounds.radius + glm::length(body.motion())});
}

/// Takes back the part of the last tick's motion that went into a cell or the shell.
void deflect(const TickContext& tick, Swimmer& body, const World* walls) {
  for (int round = 0; round <= kMaxDeflections; ++round) {
    const Vec3 motion = body.motion();
    const auto hit = firstOvumHit(tick.level, tick.state.ovum, {body.previous.position, body.radius}, motion);
    if (!hit) return;
    body.velocity -= hit->normal * std::min(0.0F, glm::dot(body.velocity, hit->normal));
    const Vec3 excess = motion * (1 - hit->time);
    nudge(body, round < kMaxDeflections ? -hit->normal * glm::dot(excess, hit->normal) : -excess, walls);
  }
}

void burnCells(const TickContext& tick, const Swimmer& body) {
  const std::vector<CloudCell>& cloud = tick.state.ovum.cloud;
  for (std::size_t index = 0; index < cloud.size(); ++index) {
    if (cloud[index].health > 0 && touches(body, cloud[index].sphere)) wearCell(tick, index, kCellWear * kTickSeconds);
  }
}

void pressPlayer(const TickContext& tick, Player& player) {
  if (player.ramming) {
    const auto hit =
        firstOvumHit(tick.level, tick.state.ovum, {player.previous.position, player.radius}, player.motion());
    if (hit && hit->cell) wearCell(tick, *hit->cell, 1);
  }
  deflect(tick, player, wallsFor(tick, player));
  burnCells(tick, player);
  if (!touches(player, tick.level.goal)) return;
  wearShell(tick, player.position(), kTickSeconds / kHeadBurn, tick.state.tick % kSparkTicks == 0);
  if (player.burn < 1) return;
  if (tick.isSoloist()) return win(tick);
  tick.state.ovum.breach = directionOr(player.position() - tick.level.goal.centre, kUp);
  finishPlayer(tick);
}

void pressRacer(const TickContext& tick, Enemy& racer) {
  burnCells(tick, racer);
  if (!touches(racer, tick.level.goal)) return;
  if (racer.mode == Mode::Race) setMode(racer, Mode::Burn);
  if (racer.mode != Mode::Burn) return;
  float& burn = std::get<RacerState>(racer.own).burn;
  burn = std::min(1.0F, burn + kTickSeconds / tick.difficulty().rivalBurn);
  if (burn < 1) return;
  tick.state.ovum.breach = directionOr(racer.position() - tick.level.goal.centre, kUp);
  finishRace(tick, racer);
}

}  // namespace

void growCloud(const Level& level, State& state) {
  if (level.goalKind != Goal::Ovum) return;
  // A Fibonacci spiral spreads any number of points evenly over a sphere.
  const float radius = level.goal.radius + kCloudHeight;
  const float count = std::min(std::round(2 * kTau * radius * radius / (0.87F * kCellSpacing * kCellSpacing)),
                               static_cast<float>(kMaxCells));
  for (int index = 0; index < static_cast<int>(count); ++index) {
    const float height = 1 - (2 * static_cast<float>(index) + 1) / count;
    const float ring = std::sqrt(1 - height * height);
    const float angle = kGoldenAngle * static_cast<float>(index);
    const Vec3 outward(ring * strict::cos(angle), height, ring * strict::sin(angle));
    const float distance = level.cloudDepth > 0
                               ? level.goal.radius + state.random.between(kLooseGap, kLooseGap + level.cloudDepth)
                               : radius + state.random.between(-kCloudRoughness, kCloudRoughness);
    const Vec3 centre = level.goal.centre + outward * distance;
    if (level.world->isWater(centre))
      state.ovum.cloud.push_back({{centre, level.cloudDepth > 0 ? kLooseCellRadius : kCellRadius}});
  }
  chooseThinSpots(level, state);
}

Sphere cloudBounds(const Level& level) {
  if (level.cloudDepth > 0)
    return {level.goal.centre, level.goal.radius + kLooseGap + level.cloudDepth + kLooseCellRadius};
  return {level.goal.centre, level.goal.radius + kCloudHeight + kCloudRoughness + kCellRadius};
}

std::optional<OvumHit> firstOvumHit(const Level& level, const Ovum& ovum, const Sphere& body, Vec3 motion) {
  if (level.goalKind != Goal::Ovum || !sweepSpheres(body, motion, cloudBounds(level), Vec3(0))) return std::nullopt;
  std::optional<OvumHit> first;
  const float reach = body.radius + glm::length(motion);
  const auto consider = [&](const Sphere& obstacle, std::optional<std::size_t> cell) {
    const Vec3 gap = body.centre - obstacle.centre;
    if (glm::dot(gap, gap) > (reach + obstacle.radius) * (reach + obstacle.radius)) return;
    const std::optional<float> time = sweepSpheres(body, motion, obstacle, Vec3(0));
    if (!time || (first && first->time <= *time)) return;
    const Vec3 normal = directionOr(gap + motion * *time, kUp);
    if (glm::dot(motion, normal) < -1e-4F) first = OvumHit{*time, normal, cell};
  };
  consider(level.goal, std::nullopt);
  for (std::size_t index = 0; index < ovum.cloud.size(); ++index) {
    if (ovum.cloud[index].health > 0) consider(ovum.cloud[index].sphere, index);
  }
  return first;
}

void burnOvum(const TickContext& tick, const OvumHit& hit, Vec3 position, float damage) {
  if (!hit.cell) {
    wearShell(tick, position, damage / kShellHealth, true);
    return;
  }
  tick.emit(EventKind::CloudCellHit, position, hit.normal).index = static_cast<int>(*hit.cell);
  wearCell(tick, *hit.cell, damage / kCellHealth);
}

void tickOvum(const TickContext& tick) {
  if (tick.level.goalKind != Goal::Ovum) return;
  for (Player& player : tick.state.players) {
    if (tick.playing() && player.isSwimming() && isNear(tick.level, player)) pressPlayer(tick.with(player), player);
  }
  for (Enemy& enemy : tick.state.enemies) {
    if (enemy.health <= 0 || enemy.mode == Mode::Latched || !isNear(tick.level, enemy)) continue;
    deflect(tick, enemy, &tick.world());
    if (tick.playing() && enemy.species == Species::Racer) pressRacer(tick, enemy);
  }
}

}  // namespace zygote::voyage
