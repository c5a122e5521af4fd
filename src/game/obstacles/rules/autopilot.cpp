#include "game/obstacles/rules/autopilot.hpp"

#include <algorithm>

#include "game/obstacles/rules/landing.hpp"
#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {
namespace {

using namespace tuning;

constexpr float kSight = 20;
constexpr float kEdgeMargin = 0.7F;
constexpr float kJumpSeconds = 2 * kJumpSpeed / kGravity;
constexpr float kRollLead = 0.06F;    ///< Seconds.
constexpr float kHurdleLead = 0.27F;  ///< Seconds.

float speedOf(const Runner& runner) {
  return std::max(glm::dot(runner.body().velocity, runner.heading()), kRunSpeed / 2);
}

/// From the runner to where she will be when she has run so far.
Vec3 stride(const Race& race, float length) {
  const Runner& runner = race.runner();
  const Track& track = race.course().track;
  if (track.isPlain()) return runner.heading() * length;
  const float distance = length / track.at(distanceOf(runner.place())).stretchAt(runner.place().x);
  return track.toWorld(runner.place() + kForward * distance) - runner.feet();
}

/// The platform or the toy that the runner stands on.
std::optional<Platform> groundUnder(const Race& race) {
  const std::optional<Footing>& footing = race.runner().footing();
  if (!footing) return std::nullopt;
  if (footing->piece.kind == Piece::Kind::Platform) return race.course().platforms[footing->piece.index];
  if (footing->piece.kind != Piece::Kind::Toy) return std::nullopt;
  const Toy& toy = race.course().toys[footing->piece.index];
  return toy.kind == Toy::Kind::Turntable ? std::nullopt : deckOf(toy);
}

/// The nearest thing ahead that is worth running at.
std::optional<Vec3> nextLure(const Race& race, const Route& route) {
  const float here = distanceOf(race.runner().place());
  std::optional<Vec3> nearest;
  for (const auto& [lure, passedBy] : route.lures) {
    const float ahead = distanceOf(lure) - here;
    if (ahead > -passedBy && ahead < kSight && (!nearest || distanceOf(lure) < distanceOf(*nearest))) nearest = lure;
  }
  return nearest;
}

/// The platform to come down on: of those that are not nearly behind, the one that is least out of the way.
const Platform* nextPlatform(const Race& race, const Route& route) {
  const Vec3 feet = race.runner().place();
  const float from = distanceOf(feet) + (race.runner().footing() ? kRunSpeed * kJumpSeconds : 1);
  const auto detour = [&](const Platform& platform) {
    return std::max(0.0F, platform.start() - from) + std::abs(platform.top.x - feet.x) / 2;
  };
  const Platform* best = nullptr;
  for (const Platform& platform : route.grounds) {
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
    const float seconds = (distanceOf(pendulum.base) - distanceOf(race.runner().place())) / speedOf(race.runner());
    if (seconds < -0.1F || seconds > kNotice || std::abs(line - pendulum.base.x) > pendulum.reach + kBerth) continue;
    const float ball = pendulum.ballAt(race.attempt().physics.seconds() + seconds).position.x;
    return ball > pendulum.base.x ? std::min(line, ball - kBerth) : std::max(line, ball + kBerth);
  }
  return line;
}

float chooseLine(const Race& race, const Route& route) {
  const Vec3 feet = race.runner().place();
  const std::optional<Vec3> lure = nextLure(race, route);
  float line = lure ? lure->x : feet.x;
  const Platform* const next = nextPlatform(race, route);
  if (next != nullptr && (!lure || distanceOf(*lure) > next->end())) {
    const float seconds = std::max(0.0F, next->start() + 3 - distanceOf(feet)) / speedOf(race.runner());
    line = within(race, *next, line, seconds, next->width / 3);
  }
  line = clearOfBalls(race, line);
  const std::optional<Platform> under = groundUnder(race);
  return under ? within(race, *under, line, 0, kEdgeMargin) : line;
}

bool edgeIsNear(const Race& race, const Footing& footing, float lead) {
  const Runner& runner = race.runner();
  const Vec3 ahead = runner.body().position() + stride(race, speedOf(runner) * lead);
  const auto& simulation = race.attempt().physics.simulation();
  // A duck, a ramp or a skateboard makes the leap by itself.
  if (simulation.castRay(runner.feet() + kUp / 2.0F, ahead + runner.heading() * 4.0F - kUp / 2.0F, layer::kDucks) ||
      footing.piece.kind == Piece::Kind::Ramp || runner.riding()) {
    return false;
  }
  return !simulation.castRay(ahead + 2.0F * kUp, ahead - 3.0F * kUp, layer::kGround);
}

bool hurdleIsNear(const Race& race) {
  const Runner& runner = race.runner();
  const CoursePhysics& physics = race.attempt().physics;
  const Vec3 shin = runner.feet() + kUp * kPencilHeight;
  const Vec3 soon = shin + stride(race, speedOf(runner) * kHurdleLead);
  const auto hit = physics.simulation().sweep({shin, kRunnerRadius}, soon, layer::kGround | layer::kCrates);
  if (hit && glm::dot(hit->normal, runner.heading()) < -0.7F) return true;

  return std::ranges::any_of(race.course().spinners, [&](const Spinner& spinner) {
    const Placement pencil = race.course().track.toWorld(spinner.pencilAt(physics.seconds() + kHurdleLead));
    const Vec3 offset = glm::abs(glm::inverse(pencil.orientation) * (soon - pencil.position));
    return offset.x < spinner.reach + 1 && offset.y < 1 && offset.z < 1;
  });
}

bool marbleIsNear(const Race& race) {
  constexpr float kBerth = kMarbleRadius + 2 * kRunnerRadius;
  const CoursePhysics& physics = race.attempt().physics;
  const Body& body = race.runner().body();
  for (std::size_t index = 0; index < race.course().toys.size(); ++index) {
    if (race.course().toys[index].kind != Toy::Kind::Marble) continue;
    const physics::BodyId marble = physics.toy(index).body();
    const Vec3 offset = physics.simulation().placement(marble).position - body.position();
    const Vec3 closing = body.velocity - physics.simulation().velocity(marble);
    const float seconds = glm::dot(offset, closing) / std::max(glm::dot(closing, closing), 1.0F);
    if (seconds > 0 && seconds < kJumpSeconds / 2 && glm::length(offset - closing * seconds) < kBerth) return true;
  }
  return false;
}

/// On a biscuit, if there is room to land on it again.
bool shouldHop(const Race& race) {
  const std::optional<Platform> under = groundUnder(race);
  return under && under->biscuit &&
         under->end() - distanceOf(race.runner().place()) > speedOf(race.runner()) * kJumpSeconds + 1.5F;
}

/// Halfway up the far end of a seesaw that has a gap after it.
bool shouldFling(const Race& race, const Route& route, const Footing& footing) {
  const CoursePhysics& physics = race.attempt().physics;
  const ToyBody* const seesaw = physics.toyOf(footing.piece, Toy::Kind::Seesaw);
  if (seesaw == nullptr || !seesaw->flingsFrom(physics.simulation(), race.runner().feet())) return false;
  const Toy& toy = race.course().toys[footing.piece.index];
  const Vec3 beyond = toy.place + kForward * (toy.length / 2 + 1);
  return distanceOf(race.runner().place()) > distanceOf(toy.place) + toy.length / 4 &&
         std::ranges::none_of(route.grounds, [&](const Platform& ground) { return ground.covers(beyond); });
}

bool isOnFork(const Race& race) {
  const float here = distanceOf(race.runner().place());
  return std::ranges::any_of(race.course().forks,
                             [&](const Fork& fork) { return here > distanceOf(fork.entry) && here < fork.end; });
}

/// Whether a dive, which goes straight and is hard to steer, will stay on its line.
bool isLinedUp(const Race& race, const Route::Touchdown& touchdown) {
  constexpr float kMaxTurn = 0.1F;
  const Vec3 place = race.runner().place();
  const Track& track = race.course().track;
  const float correction = kSteerSpeed * kDiveSteering * touchdown.seconds / 2;
  return std::abs(track.at(touchdown.distance).yaw - track.at(distanceOf(place)).yaw) < kMaxTurn &&
         std::abs(touchdown.ground->top.x - place.x) < touchdown.ground->width / 2 - kEdgeMargin + correction;
}

}  // namespace

Input Autopilot::decide(const Race& race) {
  constexpr float kSteerGain = 1.3F;
  constexpr float kSteerLead = 0.06F;  ///< Seconds.
  const Runner& runner = race.runner();
  const float aside = glm::dot(runner.body().velocity, runner.right());
  const float steer = (chooseLine(race, route_) - runner.place().x - aside * kSteerLead) * kSteerGain;

  Input input;
  // In steps, as from a stick, which keeps a recording short.
  input[steer < 0 ? Action::Left : Action::Right] = std::min(1.0F, std::round(std::abs(steer) * 4) / 4);
  input[Action::Jump] = !last_.held(Action::Jump) && wantsToJump(race) ? 1 : 0;
  input[Action::Dive] = !last_.held(Action::Dive) && wantsToDive(race) ? 1 : 0;
  return last_ = input;
}

bool Autopilot::wantsToJump(const Race& race) const {
  const Runner& runner = race.runner();
  if (runner.dive().committed())
    return runner.dive().phase() == Dive::Phase::Touchdown || landingOfDive(race, kRollLead);
  const std::optional<Footing>& footing = runner.footing();
  return footing && (edgeIsNear(race, *footing, style_.edgeLead) || hurdleIsNear(race) || marbleIsNear(race) ||
                     shouldHop(race) || shouldFling(race, route_, *footing));
}

bool Autopilot::wantsToDive(const Race& race) const {
  constexpr float kSureMargin = 1.5F;
  constexpr float kScrambleMargin = -1;
  constexpr float kRoomToRoll = 6;
  const Runner& runner = race.runner();
  if (runner.dive().phase() != Dive::Phase::None || runner.thrown() || runner.riding()) return false;
  if (runner.footing() ? !style_.showsOff : runner.body().velocity.y > kDiveLift / 2) return false;
  const bool isBold = style_.showsOff || (style_.line == Line::Risky && isOnFork(race));
  if (!isBold && route_.foresee(race, /*diving=*/false, kScrambleMargin)) return false;

  const std::optional<Route::Touchdown> dive = route_.foresee(race, /*diving=*/true, kSureMargin);
  if (!dive || !isLinedUp(race, *dive)) return false;
  if (dive->ground->bounces || dive->distance < dive->ground->end() - kRoomToRoll) return true;
  return !runner.footing() && !route_.foresee(race, /*diving=*/false, kSureMargin);
}

}  // namespace zygote::obstacles
