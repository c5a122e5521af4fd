#include "game/obstacles/rules/autopilot.hpp"

#include <algorithm>

#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

using namespace tuning;

constexpr float kSight = 20;
constexpr float kEdgeMargin = 0.7F;
constexpr float kJumpSeconds = 2 * kJumpSpeed / kGravity;
constexpr float kHurdleLead = 0.27F;  ///< Seconds.

float speedOf(const Runner& runner) {
  return std::max(-runner.body().velocity.z, kRunSpeed / 2);
}

const Platform* platformUnder(const Race& race) {
  const std::optional<Footing>& footing = race.runner().footing();
  return footing && footing->piece.kind == Piece::Kind::Platform ? &race.course().platforms[footing->piece.index]
                                                                 : nullptr;
}

/// The nearest thing ahead that is worth running at.
std::optional<Vec3> nextLure(const Race& race) {
  const float here = distanceOf(race.runner().feet());
  std::optional<Vec3> nearest;
  const auto consider = [&](Vec3 lure, float passedBy) {
    const float ahead = distanceOf(lure) - here;
    if (ahead > -passedBy && ahead < kSight && (!nearest || distanceOf(lure) < distanceOf(*nearest))) nearest = lure;
  };
  for (const Vec3 star : race.course().stars) consider(star, -1);
  for (const Duck& duck : race.course().ducks) consider(duck.base, -1);
  for (const Ramp& ramp : race.course().ramps) {
    if (!ramp.trap) consider(ramp.foot, ramp.size.z);
  }
  return nearest;
}

/// The platform to come down on: of those that are not nearly behind, the one that is least out of the way.
const Platform* nextPlatform(const Race& race) {
  const Vec3 feet = race.runner().feet();
  const float from = distanceOf(feet) + (race.runner().footing() ? kRunSpeed * kJumpSeconds : 1);
  const auto detour = [&](const Platform& platform) {
    return std::max(0.0F, platform.start() - from) + std::abs(platform.top.x - feet.x) / 2;
  };
  const Platform* best = nullptr;
  for (const Platform& platform : race.course().platforms) {
    if (platform.end() > from && (best == nullptr || detour(platform) < detour(*best))) best = &platform;
  }
  return best;
}

/// The x nearest to `wanted` that will be safely on the platform in so many seconds.
float within(const Race& race, const Platform& platform, float wanted, float seconds, float margin) {
  const float centre = platform.topAt(race.attempt().physics.seconds() + seconds).x;
  const float room = std::max(0.0F, platform.width / 2 - margin);
  return std::clamp(wanted, centre - room, centre + room);
}

/// Moves a line aside from where the next swinging ball will be.
float clearOfBalls(const Race& race, float line) {
  constexpr float kBerth = kBallRadius + 1.7F;
  constexpr float kNotice = 0.65F;  ///< Seconds.
  for (const Pendulum& pendulum : race.course().pendulums) {
    const float seconds = (distanceOf(pendulum.base) - distanceOf(race.runner().feet())) / speedOf(race.runner());
    if (seconds < -0.1F || seconds > kNotice) continue;
    const float ball = pendulum.ballAt(race.attempt().physics.seconds() + seconds).position.x;
    return ball > pendulum.base.x ? std::min(line, ball - kBerth) : std::max(line, ball + kBerth);
  }
  return line;
}

float chooseLine(const Race& race) {
  const Vec3 feet = race.runner().feet();
  const std::optional<Vec3> lure = nextLure(race);
  float line = lure ? lure->x : feet.x;
  const Platform* const next = nextPlatform(race);
  if (next != nullptr && (!lure || distanceOf(*lure) > next->end())) {
    const float seconds = std::max(0.0F, next->start() + 3 - distanceOf(feet)) / speedOf(race.runner());
    line = within(race, *next, line, seconds, next->width / 3);
  }
  line = clearOfBalls(race, line);
  const Platform* const under = platformUnder(race);
  return under != nullptr ? within(race, *under, line, 0, kEdgeMargin) : line;
}

bool edgeIsNear(const Race& race, float lead) {
  const Vec3 ahead = race.runner().body().position() + kForward * (speedOf(race.runner()) * lead);
  const auto& simulation = race.attempt().physics.simulation();
  // A duck or a ramp makes the leap by itself.
  if (simulation.castRay(race.runner().feet() + kUp / 2.0F, ahead + kForward * 4.0F - kUp / 2.0F, layer::kDucks) ||
      race.runner().footing()->piece.kind == Piece::Kind::Ramp) {
    return false;
  }
  return !simulation.castRay(ahead + 2.0F * kUp, ahead - 3.0F * kUp, layer::kGround);
}

bool hurdleIsNear(const Race& race) {
  const Runner& runner = race.runner();
  const CoursePhysics& physics = race.attempt().physics;
  const Vec3 shin = runner.feet() + kUp * kPencilHeight;
  const float reach = speedOf(runner) * kHurdleLead;
  const auto hit =
      physics.simulation().sweep({shin, kRunnerRadius}, shin + kForward * reach, layer::kGround | layer::kCrates);
  if (hit && hit->normal.z > 0.7F) return true;

  for (const Spinner& spinner : race.course().spinners) {
    const Placement pencil = spinner.pencilAt(physics.seconds() + kHurdleLead);
    const Vec3 soon = glm::inverse(pencil.orientation) * (shin + kForward * reach - pencil.position);
    if (std::abs(soon.x) < spinner.reach + 1 && std::abs(soon.y) < 1 && std::abs(soon.z) < 1) return true;
  }
  return false;
}

/// On a biscuit, if there is room to land on it again.
bool shouldHop(const Race& race) {
  const Platform* const under = platformUnder(race);
  return under != nullptr && under->biscuit &&
         under->end() - distanceOf(race.runner().feet()) > speedOf(race.runner()) * kJumpSeconds + 1.5F;
}

}  // namespace

Input Autopilot::decide(const Race& race) {
  constexpr float kSteerGain = 1.3F;
  constexpr float kSteerLead = 0.06F;  ///< Seconds.
  const Body& body = race.runner().body();
  const float steer = (chooseLine(race) - body.position().x - body.velocity.x * kSteerLead) * kSteerGain;

  Input input;
  // In steps, as from a stick, which keeps a recording short.
  input[steer < 0 ? Action::Left : Action::Right] = std::min(1.0F, std::round(std::abs(steer) * 4) / 4);
  jumped_ =
      !jumped_ && race.runner().footing() && (edgeIsNear(race, edgeLead_) || hurdleIsNear(race) || shouldHop(race));
  input[Action::Jump] = jumped_ ? 1 : 0;
  return input;
}

}  // namespace zygote::obstacles
