#include "game/mayari/rules/autopilot.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

constexpr float kArrived = 1.2F;
constexpr int kPauseTicks = 50;
/// If she gets no farther than kHeadway in this long, she has fallen back into an earlier leg.
constexpr int kPatienceTicks = 8 * 60;
constexpr float kHeadway = 5;
constexpr float kLatestFloat = 6;
constexpr int kTicksBeforeSwitching = 12;
/// She lines up this far behind a boulder's centre.
constexpr float kRunUp = 4.2F;

Vec2 placeOf(const Dream& dream) {
  return onMap(dream.spirit().position());
}

/// Returns how far she has still to turn.
float turnTo(const Dream& dream, Vec2 target, Input& input) {
  const Vec2 way = target - placeOf(dream);
  const float error = std::remainder(strict::atan2(-way.x, -way.y) - dream.spirit().heading(), kTau);
  input[error > 0 ? Action::Left : Action::Right] = std::min(1.0F, 3 * std::abs(error));
  return std::abs(error);
}

bool go(const Dream& dream, Vec2 target, Input& input) {
  const float distance = glm::distance(placeOf(dream), target);
  if (distance < kArrived) return true;
  if (turnTo(dream, target, input) < std::min(0.9F, 0.2F * distance)) input[Action::Forward] = 1;
  return false;
}

/// Gets behind the boulder by going round it, and then runs at it.
void shepherd(const Dream& dream, Vec2 boulder, Vec2 target, Input& input) {
  const auto bearing = [](Vec2 way) { return strict::atan2(way.y, way.x); };
  const Vec2 offset = placeOf(dream) - boulder;
  const float aside = std::remainder(bearing(boulder - target) - bearing(offset), kTau);
  if (std::abs(aside) < 0.5F && glm::length(offset) < kRunUp + kArrived) {
    if (turnTo(dream, dream.pushing() ? target : boulder, input) < 0.4F) input[Action::Forward] = 1;
    return;
  }
  const float around = bearing(offset) + std::clamp(aside, -0.9F, 0.9F);
  go(dream, boulder + kRunUp * Vec2(strict::cos(around), strict::sin(around)), input);
}

/// Rolls each free boulder of the rockery there, until it drops or arrives.
bool roll(const Dream& dream, std::size_t leg, const Move& move, Input& input) {
  const Vec2 target = move.target;
  for (const Boulders& rockery : dream.rockeries()) {
    if (rockery.plan().leg != leg) continue;
    for (const Boulder& boulder : rockery.all()) {
      const Vec2 at = onMap(boulder.body.position());
      if (boulder.phase != Boulder::Phase::Rolling || glm::distance(at, target) < boulder::kLureRadius / 2) continue;
      const bool dropping = dream.valley().terrain.waterLevelAt(at) > Terrain::kDry && boulder.body.velocity.y < -1;
      const bool early = move.via && glm::distance(at, target) > glm::distance(*move.via, target) + kRunUp;
      const bool beyond = early && glm::distance(placeOf(dream), target) < glm::distance(*move.via, target) - kArrived;
      if (beyond) {
        go(dream, *move.via, input);
      } else if (!dropping) {
        shepherd(dream, at, early ? *move.via : target, input);
      }
      return false;
    }
  }
  return true;
}

bool isStill(const Dream& dream) {
  const auto moving = [](const FixtureState& fixture) { return fixture.lastRise() != 0; };
  const auto gliding = [](const Boulders& rockery) {
    return std::any_of(rockery.all().begin(), rockery.all().end(),
                       [](const Boulder& boulder) { return boulder.phase == Boulder::Phase::Gliding; });
  };
  return std::none_of(dream.fixtures().begin(), dream.fixtures().end(), moving) &&
         std::none_of(dream.rockeries().begin(), dream.rockeries().end(), gliding);
}

}  // namespace

Input Autopilot::decide(const Dream& dream) {
  const bool moved = glm::distance(dream.spirit().position(), lastSeen_) > 2;
  if (dream.ticks() != expectedTick_ || moved || dream.returning() > 0) begin(dream.leg(), 0);
  if (glm::distance(dream.spirit().position(), headway_) > kHeadway) {
    headway_ = dream.spirit().position();
    ticksStuck_ = 0;
  } else if (++ticksStuck_ > kPatienceTicks) {
    begin(leg_ == 0 ? dream.leg() : leg_ - 1, 0);
  }
  expectedTick_ = dream.ticks() + 1;
  lastSeen_ = dream.spirit().position();

  Input input;
  const std::vector<Leg>& legs = dream.valley().legs;
  while (leg_ < legs.size() && !dream.wonAt()) {
    if (move_ == legs[leg_].solution.size()) {
      begin(leg_ + 1, 0);
    } else if (perform(dream, legs[leg_].solution[move_], input)) {
      begin(leg_, move_ + 1);
    } else {
      break;
    }
  }
  ++ticksOnMove_;
  return input;
}

void Autopilot::begin(std::size_t leg, std::size_t move) {
  leg_ = leg;
  move_ = move;
  ticksOnMove_ = ticksFloating_ = ticksStuck_ = 0;
  running_ = false;
}

bool Autopilot::perform(const Dream& dream, const Move& move, Input& input) {
  switch (move.kind) {
    case Move::Kind::Go: return go(dream, move.target, input);
    case Move::Kind::Hop: return hop(dream, move, input);
    case Move::Kind::Roll: return roll(dream, leg_, move, input);
    case Move::Kind::Wait: return ticksOnMove_ > kPauseTicks && isStill(dream);
    default: {
      const bool done = dream.night() == (move.kind == Move::Kind::Night);
      if (!done) input[Action::DayNight] = static_cast<float>(ticksOnMove_ % 2);
      return done;
    }
  }
}

bool Autopilot::hop(const Dream& dream, const Move& move, Input& input) {
  const Spirit& spirit = dream.spirit();
  const float distance = glm::distance(placeOf(dream), move.target);
  if (ticksFloating_ > kTicksBeforeSwitching && !spirit.floating()) {
    if (distance > kArrived) go(dream, move.target, input);
    return spirit.standingOn().has_value();
  }
  const float error = turnTo(dream, move.target, input);
  running_ = running_ || (error < 0.05F && spirit.gauge() >= 1 && spirit.standingOn());
  if (!running_ || distance < kArrived) return false;

  input[Action::Forward] = 1;
  const Vec3 ahead = spirit.position() + spirit.body().forward() * 0.7F;
  const bool atEdge = !dream.simulation().castRay(ahead, ahead - kUp * 1.2F, layer::kFooting);
  if (ticksFloating_ > 0 || atEdge || distance < kLatestFloat) {
    input[Action::Float] = 1;
    if (++ticksFloating_ == kTicksBeforeSwitching && move.switchInAir) input[Action::DayNight] = 1;
  }
  return false;
}

}  // namespace zygote::mayari
