#include "game/voyage/autopilot/hazards.hpp"

#include <algorithm>
#include <array>

#include "core/strict_math.hpp"
#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/movers.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/water.hpp"

namespace zygote::voyage {

namespace {

constexpr float kForesight = 60;
constexpr int kMoments = 7;          ///< At which a way is tested against what moves,
constexpr float kMomentGap = 0.17F;  ///< this far apart.
constexpr float kBerth = 1.6F;

/// For one who strokes flat out from now on.
float secondsToCover(float distance, float speed, float flow) {
  constexpr float kStep = 0.04F;
  constexpr float kLongest = 4;
  float seconds = 0;
  for (; distance > 0 && seconds < kLongest; seconds += kStep) {
    distance -= (speed + flow) * kStep;
    speed += (0.9F * tuning::swim::kTopSpeed - speed) * tuning::swim::kDrag * kStep;
  }
  return seconds;
}

/// The nearest that the route goes through.
std::optional<std::size_t> barrierAhead(const Situation& now, const FlowField& route) {
  std::optional<std::size_t> found;
  float nearest = kForesight;
  for (std::size_t index = 0; index < now.level.barriers.size(); ++index) {
    const Barrier& barrier = now.level.barriers[index];
    const Placement& place = barrier.placement;
    const float distance = now.distanceTo(place.position);
    if (distance >= nearest || (barrier.kind != Barrier::Kind::Valve && now.state.mechanisms.barriers[index].open == 1))
      continue;
    const Vec3 beyond = route.ahead(now.player.position(), distance + kForesight / 4) - place.position;
    const bool crosses =
        glm::dot(beyond, place.forward()) * glm::dot(now.player.position() - place.position, place.forward()) < 0;
    if (!crosses || glm::length(beyond) > kForesight * 0.6F || !now.sees(place.position)) continue;
    nearest = distance;
    found = index;
  }
  return found;
}

void timeValve(const Situation& now, std::size_t index, Intent& intent) {
  constexpr float kWaitingRoom = 9;
  const Barrier& valve = now.level.barriers[index];
  const Player& player = now.player;
  const float distance = now.distanceTo(valve.placement.position);
  const float half = thicknessOf(valve) + player.radius;
  const float speed = glm::dot(player.velocity, intent.heading);
  const float flow = glm::dot(jetFlowAt(now.level, now.state, player.position()).velocity, intent.heading);
  const auto isOpenOnCovering = [&](float length) {
    return holeOf(now.level, now.state, index, secondsToCover(length, speed, flow)) > 2 * kBerth;
  };
  const bool mustChoose = distance > half && distance - half < speed / tuning::swim::kDrag + flow + kWaitingRoom;
  if (mustChoose && !(isOpenOnCovering(distance - half - 1) && isOpenOnCovering(distance + half + 2))) intent.pace = 0;
}

/// Where each obstacle will be at each moment.
using Forecast = std::array<std::vector<Sphere>, kMoments>;

float secondsAt(std::size_t moment) {
  return static_cast<float>(moment + 1) * kMomentGap;
}

std::optional<Forecast> forecast(const Situation& now, bool shy, float speed) {
  Forecast moments;
  const auto note = [&](std::size_t moment, const Sphere& ball) {
    if (now.distanceTo(ball.centre) < ball.radius + speed * secondsAt(moment) + 2 * kBerth)
      moments[moment].push_back(ball);
  };
  const auto noteAlways = [&](const Sphere& ball) {
    for (std::size_t moment = 0; moment < kMoments && now.distanceTo(ball.centre) < kForesight + ball.radius; ++moment)
      note(moment, ball);
  };
  for (std::size_t index = 0; index < now.level.movers.size(); ++index) {
    const Mover& mover = now.level.movers[index];
    if (now.distanceTo(poseOfMover(now.level, now.state, index).placement.position) >
        mover.colliders->reach() * mover.scale + kForesight)
      continue;
    for (std::size_t moment = 0; moment < kMoments; ++moment) {
      const MechanismPose pose = poseOfMover(now.level, now.state, index, secondsAt(moment));
      for (std::size_t ball = 0; ball < mover.colliders->size() && pose.scale > 0; ++ball)
        note(moment, pose.ball(*mover.colliders, ball));
    }
  }
  for (const Vec3 lamp : now.level.lamps) {
    if (shy) noteAlways({lamp, tuning::mechanism::kLampReach});
  }
  for (const CloudCell& cell : now.state.ovum.cloud) {
    if (cell.health > 0 && now.level.cloudDepth > 0) noteAlways(cell.sphere);
  }
  std::ranges::for_each(now.level.solids, noteAlways);
  return std::ranges::all_of(moments, &std::vector<Sphere>::empty) ? std::nullopt : std::optional(std::move(moments));
}

/// How deep and how soon a heading would run into things.
float riskOf(const Situation& now, const Forecast& moments, Vec3 heading, float speed) {
  constexpr float kTurnLag = 0.35F;
  const Player& player = now.player;
  const Vec3 flow = player.motion() / kTickSeconds - player.velocity;
  float risk = 0;
  for (std::size_t moment = 0; moment < kMoments; ++moment) {
    const float seconds = secondsAt(moment);
    const Vec3 point = player.position() + (heading * speed + flow) * seconds +
                       (player.velocity - heading * speed) * (kTurnLag * seconds / (kTurnLag + seconds));
    float deepest = 0;
    for (const Sphere& ball : moments[moment])
      deepest = std::max(deepest, ball.radius + player.radius + kBerth - glm::distance(point, ball.centre));
    risk += deepest / (1 + seconds);
  }
  return risk;
}

struct Threat {
  Vec3 escape{0};
  float seconds = 0;  ///< Until it hits.
};

/// Of something that moves straight, if it would hit within `horizon`.
std::optional<Threat> threatOf(const Player& player, const Sphere& body, Vec3 velocity, float horizon) {
  constexpr float kMargin = 1;
  const Vec3 offset = player.position() - body.centre;
  const Vec3 closing = velocity - player.motion() / kTickSeconds;
  const float time = glm::dot(offset, closing) / std::max(glm::dot(closing, closing), 1e-3F);
  const Vec3 miss = offset - closing * time;
  if (time < 0 || time > horizon || glm::length(miss) > body.radius + player.radius + kMargin) return std::nullopt;
  // Passages are wider than they are tall, so it goes sideways, and to the side that it is already nearer.
  const Vec3 side = directionOr(glm::cross(velocity, kUp), kRight);
  return Threat{glm::dot(miss + player.forward(), side) < 0 ? -side : side,
                time - body.radius / std::max(glm::length(closing), 1.0F)};
}

}  // namespace

void takeRides(const Situation& now, Intent& intent) {
  constexpr float kDetour = 16;
  constexpr float kLead = 26;
  constexpr float kAlignment = 0.8F;
  const Vec3 way = directionOr({intent.heading.x, 0, intent.heading.z}, intent.heading);
  float best = 0;
  for (const Jet& jet : now.level.jets) {
    const std::optional<Spline::Nearest> nearest = jet.path.nearest(now.player.position(), jet.radius + kDetour);
    if (!nearest || jet.phases != 0 || jet.speed <= best || nearest->along + kLead / 2 > jet.path.length()) continue;
    const Vec3 point = jet.path.at(nearest->along + kLead);
    if (glm::dot(jet.path.directionAt(nearest->along), way) < kAlignment || !now.sees(point)) continue;
    best = jet.speed;
    intent.heading = now.bearingOf(point);
  }
  float nearest = kForesight;
  for (const Mover& mover : now.level.movers) {
    const Vec3 centre = mover.placement.position;
    const float distance = now.distanceTo(centre);
    if (mover.boost == 0 || distance > nearest || glm::dot(now.bearingOf(centre), way) < kAlignment ||
        glm::dot(mover.placement.forward(), way) < 0.5F)
      continue;
    nearest = distance;
    if (now.sees(centre)) intent.heading = now.bearingOf(centre);
  }
}

bool passBarrier(const Situation& now, const FlowField& route, Intent& intent) {
  const std::optional<std::size_t> index = barrierAhead(now, route);
  if (!index) return false;
  const Barrier& barrier = now.level.barriers[*index];
  const Vec3 centre = barrier.placement.position;
  const Vec3 axis = barrier.placement.forward();
  // It lines up on the axis first, so as not to clip the rim.
  const float depth = glm::dot(now.player.position() - centre, axis);
  intent.heading = now.bearingOf(centre + axis * (depth / 2 - glm::sign(depth) * thicknessOf(barrier)));
  if (barrier.kind == Barrier::Kind::Valve) timeValve(now, *index, intent);
  if (barrier.kind == Barrier::Kind::Plug)
    intent.fire = now.state.mechanisms.barriers[*index].wear < 1 &&
                  angleBetween(now.player.forward(), now.bearingOf(centre)) < 0.4F;
  return true;
}

void creep(const Situation& now, Intent& intent) {
  constexpr float kUneasy = 0.55F;
  constexpr float kCreepingPace = 0.72F;
  bool near = false;
  bool uneasy = false;
  for (const Enemy& enemy : now.state.enemies) {
    if (enemy.mode != Mode::Asleep || now.distanceTo(enemy.position()) > tuning::sleeper::kHearing * 1.5F) continue;
    near = true;
    uneasy = uneasy || (enemy.alarm > kUneasy && now.distanceTo(enemy.position()) < tuning::sleeper::kHearing * 0.8F);
  }
  if (near) intent.dash = false;
  if (uneasy) intent.pace = std::min(intent.pace, kCreepingPace);
}

void avoidObstacles(const Situation& now, bool shy, Intent& intent) {
  constexpr int kSpokes = 8;
  constexpr float kWallRisk = 6;
  const float speed = intent.pace > 0 ? std::max(glm::length(now.player.velocity), 0.7F * tuning::swim::kTopSpeed) : 0;
  const std::optional<Forecast> moments = forecast(
      now, shy, speed + (intent.dash ? tuning::dash::kSpeed : 0) + glm::length(now.player.motion()) / kTickSeconds);
  if (!moments) return;
  if (intent.dash) intent.dash = riskOf(now, *moments, intent.heading, speed + tuning::dash::kSpeed) == 0;
  float least = riskOf(now, *moments, intent.heading, speed);
  const Quat wanted = facing(intent.heading);
  for (const float swerve : {0.25F, 0.6F, 1.3F}) {
    for (int spoke = 0; spoke < kSpokes && least > swerve; ++spoke) {
      const float angle = kTau * static_cast<float>(spoke) / kSpokes;
      const Vec3 heading = wanted * glm::normalize(kForward + Vec3(strict::cos(angle), strict::sin(angle), 0) * swerve);
      float risk = swerve + riskOf(now, *moments, heading, std::max(speed, tuning::swim::kTopSpeed / 2));
      if (risk >= least) continue;
      if (const auto wall = castRay(*now.level.world, now.player.position(), heading * tuning::swim::kTopSpeed))
        risk += kWallRisk * (1 - wall->time);
      if (risk >= least) continue;
      least = risk;
      intent.heading = heading;
      if (intent.pace == 0) intent.pace = 1;
    }
  }
}

void evade(const Situation& now, bool mayDodge, Intent& intent) {
  constexpr float kHorizon = 1.1F;
  constexpr float kLastMoment = 0.22F;
  const Player& player = now.player;
  Vec3 escape(0);
  float soonest = kHorizon;
  for (const Shot& shot : now.state.shots) {
    const auto threat = shot.shooter == Shooter::Player
                            ? std::nullopt
                            : threatOf(player, {shot.position, shot.radius}, shot.velocity, kHorizon);
    if (!threat) continue;
    escape += threat->escape;
    soonest = std::min(soonest, threat->seconds);
  }
  for (const Enemy& enemy : now.state.enemies) {
    const bool coming = enemy.attack == Attack::Lunge && (enemy.mode == Mode::Strike || enemy.warning() > 0.35F);
    if (!coming || !enemy.active || enemy.species == Species::Antibody) continue;
    const bool large = enemy.species == Species::Macrophage;
    const Vec3 velocity = enemy.forward() * (large ? tuning::macrophage::kLungeSpeed : tuning::neutrophil::kLungeSpeed);
    const auto threat = threatOf(player, enemy.sphere(), velocity, kHorizon + (large ? 0.4F : 0));
    if (!threat) continue;
    escape += 2.0F * threat->escape;
    if (enemy.mode == Mode::Strike) soonest = std::min(soonest, threat->seconds);
  }
  if (escape == Vec3(0)) return;
  intent.dash = false;
  if (mayDodge && player.drive.energy >= tuning::dash::kDodgeCost) {
    // With a dodge in hand it keeps its aim.
    if (soonest < kLastMoment) intent.dodge = glm::dot(escape, player.placement.right()) > 0 ? -1.0F : 1.0F;
    return;
  }
  intent.heading = directionOr(intent.heading + 1.5F * directionOr(escape, kUp), intent.heading);
  intent.pace = 1;
}

}  // namespace zygote::voyage
