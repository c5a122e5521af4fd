#include "game/mayari/rules/autopilot.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

constexpr float kArrived = 1.2F;
constexpr int kPauseTicks = 50;
/// If she gets no farther than kMinGain in this long, she has fallen back into an earlier section.
constexpr int kPatienceTicks = 8 * 60;
constexpr float kMinGain = 5;
constexpr float kLatestFloat = 6;
constexpr int kTicksBeforeSwitching = 12;
/// She lines up this far behind a boulder's centre.
constexpr float kRunUp = 4.2F;

Vec2 placeOf(const State& state) {
  return onMap(state.player().position());
}

/// Returns how far she has still to turn.
float turnTo(const State& state, Vec2 target, Input& input) {
  const Vec2 way = target - placeOf(state);
  const float error = std::remainder(strict::atan2(-way.x, -way.y) - state.player().heading(), kTau);
  input[error > 0 ? Action::Left : Action::Right] = std::min(1.0F, 3 * std::abs(error));
  return std::abs(error);
}

bool go(const State& state, Vec2 target, Input& input) {
  const float distance = glm::distance(placeOf(state), target);
  if (distance < kArrived) return true;
  if (turnTo(state, target, input) < std::min(0.9F, 0.2F * distance)) input[Action::Forward] = 1;
  return false;
}

/// Gets behind the boulder by going round it, and then runs at it.
void shepherd(const State& state, Vec2 boulder, Vec2 target, Input& input) {
  const auto bearing = [](Vec2 way) { return strict::atan2(way.y, way.x); };
  const Vec2 offset = placeOf(state) - boulder;
  const float aside = std::remainder(bearing(boulder - target) - bearing(offset), kTau);
  if (std::abs(aside) < 0.5F && glm::length(offset) < kRunUp + kArrived) {
    if (turnTo(state, state.pushing() ? target : boulder, input) < 0.4F) input[Action::Forward] = 1;
    return;
  }
  const float around = bearing(offset) + std::clamp(aside, -0.9F, 0.9F);
  go(state, boulder + kRunUp * Vec2(strict::cos(around), strict::sin(around)), input);
}

/// Rolls each free boulder of the puzzle there, until it drops or arrives.
bool roll(const State& state, std::size_t section, const Move& move, Input& input) {
  const Vec2 target = move.target;
  for (const Boulders& puzzle : state.puzzles()) {
    if (puzzle.plan().section != section) continue;
    for (const Boulder& boulder : puzzle.all()) {
      const Vec2 at = onMap(boulder.body.position());
      if (boulder.phase != Boulder::Phase::Rolling || glm::distance(at, target) < boulder::kLureRadius / 2) continue;
      const bool dropping = state.valley().terrain.waterLevelAt(at) > Terrain::kDry && boulder.body.velocity.y < -1;
      const bool early = move.via && glm::distance(at, target) > glm::distance(*move.via, target) + kRunUp;
      const bool beyond = early && glm::distance(placeOf(state), target) < glm::distance(*move.via, target) - kArrived;
      if (beyond) {
        go(state, *move.via, input);
      } else if (!dropping) {
        shepherd(state, at, early ? *move.via : target, input);
      }
      return false;
    }
  }
  return true;
}

bool isStill(const State& state) {
  const auto moving = [](const FixtureState& fixture) { return fixture.lastRise() != 0; };
  const auto gliding = [](const Boulders& puzzle) {
    return std::ranges::any_of(puzzle.all(),
                               [](const Boulder& boulder) { return boulder.phase == Boulder::Phase::Gliding; });
  };
  return std::ranges::none_of(state.fixtures(), moving) && std::ranges::none_of(state.puzzles(), gliding);
}

}  // namespace

Input Autopilot::decide(const State& state) {
  const bool moved = glm::distance(state.player().position(), lastSeen_) > 2;
  if (state.ticks() != expectedTick_ || moved || state.returning() > 0) begin(state.section(), 0);
  if (glm::distance(state.player().position(), loadProgress_) > kMinGain) {
    loadProgress_ = state.player().position();
    ticksStuck_ = 0;
  } else if (++ticksStuck_ > kPatienceTicks) {
    begin(section_ == 0 ? state.section() : section_ - 1, 0);
  }
  expectedTick_ = state.ticks() + 1;
  lastSeen_ = state.player().position();

  Input input;
  const std::vector<Section>& sections = state.valley().sections;
  while (section_ < sections.size() && !state.wonAt()) {
    if (move_ == sections[section_].solution.size()) {
      begin(section_ + 1, 0);
    } else if (perform(state, sections[section_].solution[move_], input)) {
      begin(section_, move_ + 1);
    } else {
      break;
    }
  }
  ++ticksOnMove_;
  return input;
}

void Autopilot::begin(std::size_t section, std::size_t move) {
  section_ = section;
  move_ = move;
  ticksOnMove_ = ticksFloating_ = ticksStuck_ = 0;
  running_ = false;
}

bool Autopilot::perform(const State& state, const Move& move, Input& input) {
  switch (move.kind) {
    case Move::Kind::Go: return go(state, move.target, input);
    case Move::Kind::Hop: return hop(state, move, input);
    case Move::Kind::Roll: return roll(state, section_, move, input);
    case Move::Kind::Wait: return ticksOnMove_ > kPauseTicks && isStill(state);
    default: {
      const bool done = state.night() == (move.kind == Move::Kind::Night);
      if (!done) input[Action::DayNight] = static_cast<float>(ticksOnMove_ % 2);
      return done;
    }
  }
}

bool Autopilot::hop(const State& state, const Move& move, Input& input) {
  const Player& player = state.player();
  const float distance = glm::distance(placeOf(state), move.target);
  if (ticksFloating_ > kTicksBeforeSwitching && !player.floating()) {
    if (distance > kArrived) go(state, move.target, input);
    return player.standingOn().has_value();
  }
  const float error = turnTo(state, move.target, input);
  running_ = running_ || (error < 0.05F && player.gauge() >= 1 && player.standingOn());
  if (!running_ || distance < kArrived) return false;

  input[Action::Forward] = 1;
  const Vec3 ahead = player.position() + player.body().forward() * 0.7F;
  const bool atEdge = !state.simulation().castRay(ahead, ahead - kUp * 1.2F, layer::kFooting);
  if (ticksFloating_ > 0 || atEdge || distance < kLatestFloat) {
    input[Action::Float] = 1;
    if (++ticksFloating_ == kTicksBeforeSwitching && move.switchInAir) input[Action::DayNight] = 1;
  }
  return false;
}

}  // namespace zygote::mayari
