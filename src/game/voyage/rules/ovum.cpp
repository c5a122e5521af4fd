#include "game/voyage/rules/ovum.hpp"

#include <algorithm>

#include "game/voyage/rules/course.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/player.hpp"
#include "game/voyage/rules/swimming.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::ovum;

constexpr float kGoldenAngle = 2.39996323F;
constexpr int kSparkTicks = 12;  ///< Between the events of a head's steady burning.
constexpr int kMostDeflections = 3;

void wearCell(const Step& step, std::size_t index, float share) {
  CloudCell& cell = step.state.ovum.cloud[index];
  cell.health = std::max(0.0F, cell.health - share);
  if (cell.health > 0) return;
  step.tell(Happening::CloudCellBurst, cell.sphere.centre, Vec3(0), cell.sphere.radius).index = static_cast<int>(index);
}

void wearShell(const Step& step, Vec3 position, float share, bool shown) {
  Player& player = step.state.player;
  if (!step.playing()) return;
  const Sphere& shell = step.level.goal;
  const Vec3 normal = directionOr(position - shell.centre, kUp);
  step.state.ovum.breach = normal;
  if (shown) step.tell(Happening::ShellBurned, shell.centre + normal * shell.radius, normal);
  if (player.burn >= 1) return;
  player.burn = std::min(1.0F, player.burn + share);
  if (player.burn == 1) step.tell(Happening::ShellBreached, shell.centre + normal * shell.radius, normal);
}

bool touches(const Entity& body, const Sphere& sphere) {
  return glm::distance(body.position(), sphere.centre) <= body.radius + sphere.radius + kTouch;
}

bool isNear(const Level& level, const Entity& body) {
  const Sphere bounds = cloudBounds(level);
  return touches(body, {bounds.centre, bounds.radius + glm::length(body.motion())});
}

/// Takes back the part of the last tick's motion that went into a cell or the shell.
void deflect(const Step& step, Swimmer& body, const World* walls) {
  for (int round = 0; round <= kMostDeflections; ++round) {
    const Vec3 motion = body.motion();
    const auto hit = firstOvumHit(step.level, step.state.ovum, {body.previous.position, body.radius}, motion);
    if (!hit) return;
    body.velocity -= hit->normal * std::min(0.0F, glm::dot(body.velocity, hit->normal));
    const Vec3 excess = motion * (1 - hit->time);
    nudge(body, round < kMostDeflections ? -hit->normal * glm::dot(excess, hit->normal) : -excess, walls);
  }
}

void burnCells(const Step& step, const Swimmer& body) {
  const std::vector<CloudCell>& cloud = step.state.ovum.cloud;
  for (std::size_t index = 0; index < cloud.size(); ++index) {
    if (cloud[index].health > 0 && touches(body, cloud[index].sphere)) wearCell(step, index, kCellWear * kTickSeconds);
  }
}

void pressPlayer(const Step& step, Player& player) {
  if (player.ramming) {
    const auto hit =
        firstOvumHit(step.level, step.state.ovum, {player.previous.position, player.radius}, player.motion());
    if (hit && hit->cell) wearCell(step, *hit->cell, 1);
  }
  deflect(step, player, wallsFor(step, player));
  burnCells(step, player);
  if (!touches(player, step.level.goal)) return;
  wearShell(step, player.position(), kTickSeconds / kHeadBurn, step.state.tick % kSparkTicks == 0);
  if (player.burn >= 1) win(step);
}

void pressRacer(const Step& step, Enemy& racer) {
  burnCells(step, racer);
  if (!touches(racer, step.level.goal)) return;
  if (racer.mode == Mode::Race) setMode(racer, Mode::Burn);
  if (racer.mode != Mode::Burn) return;
  racer.burn = std::min(1.0F, racer.burn + kTickSeconds / step.challenge().rivalBurn);
  if (racer.burn < 1) return;
  step.state.ovum.breach = directionOr(racer.position() - step.level.goal.centre, kUp);
  finishRace(step, racer);
}

}  // namespace

void growCloud(const Level& level, State& state) {
  if (level.goalKind != Goal::Ovum) return;
  // A Fibonacci spiral spreads any number of points evenly over a sphere.
  const float radius = level.goal.radius + kCloudHeight;
  const float count = std::min(std::round(2 * kTau * radius * radius / (0.87F * kCellSpacing * kCellSpacing)),
                               static_cast<float>(kMostCells));
  for (int index = 0; index < static_cast<int>(count); ++index) {
    const float height = 1 - (2 * static_cast<float>(index) + 1) / count;
    const float ring = std::sqrt(1 - height * height);
    const float angle = kGoldenAngle * static_cast<float>(index);
    const Vec3 outward(ring * strict::cos(angle), height, ring * strict::sin(angle));
    const Vec3 centre =
        level.goal.centre + outward * (radius + state.random.between(-kCloudRoughness, kCloudRoughness));
    if (level.world->isWater(centre)) state.ovum.cloud.push_back({{centre, kCellRadius}});
  }
}

Sphere cloudBounds(const Level& level) {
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

void burnOvum(const Step& step, const OvumHit& hit, Vec3 position, float damage) {
  if (!hit.cell) {
    wearShell(step, position, damage / kShellHealth, true);
    return;
  }
  step.tell(Happening::CloudCellHit, position, hit.normal).index = static_cast<int>(*hit.cell);
  wearCell(step, *hit.cell, damage / kCellHealth);
}

void tickOvum(const Step& step) {
  if (step.level.goalKind != Goal::Ovum) return;
  if (step.playing() && isNear(step.level, step.state.player)) pressPlayer(step, step.state.player);
  for (Enemy& enemy : step.state.enemies) {
    if (enemy.health <= 0 || enemy.mode == Mode::Latched || !isNear(step.level, enemy)) continue;
    deflect(step, enemy, &step.world());
    if (step.playing() && enemy.species == Species::Racer) pressRacer(step, enemy);
  }
}

}  // namespace zygote::voyage
