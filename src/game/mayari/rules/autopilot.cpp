#include "game/mayari/rules/autopilot.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

constexpr float kArrived = 1.2F;
constexpr int kPauseTicks = 50;
/// If she gets no farther than kMinGain in this long, she has fallen back into an earlier section.
constexpr int kPatienceTicks = 8 * 60;
/// The same, while it waits for something to come round.
constexpr int kLongPatienceTicks = 45 * 60;
constexpr float kMinGain = 5;
constexpr float kLatestFloat = 6;
constexpr int kTicksBeforeSwitching = 12;
/// A leap whose target is this near a raft or a creature is aimed at that, and leads it by the time that she falls.
constexpr float kCarrierNear = 6;
constexpr float kFallSeconds = 0.35F;
constexpr float kAwaitedHeightError = 0.3F;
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

bool go(const State& state, Vec2 target, Input& input, float within = kArrived) {
  const float distance = glm::distance(placeOf(state), target);
  if (distance < within) return true;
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
      const bool dropping = state.waterLevelAt(at) > Terrain::kDry && boulder.body.velocity.y < -1;
      if (dropping && state.valley().terrain.sea()) continue;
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
  return std::ranges::none_of(state.fixtures(), moving) && std::ranges::none_of(state.puzzles(), gliding) &&
         !state.tideRuns();
}

/// Whether a raft, a creature or a sunflower is where the move wants one.
bool hasCome(const State& state, const Move& move) {
  const auto isThere = [&move](const auto& platform) {
    const Vec3 top = platform.top();
    return glm::distance(onMap(top), move.target) < kArrived &&
           std::abs(top.y - move.height.value_or(top.y)) < kAwaitedHeightError;
  };
  return std::ranges::any_of(state.carriers(), isThere) ||
         std::ranges::any_of(state.fixtures(), [&](const FixtureState& fixture) {
           return fixture.plan().part == Part::Sunflower && isThere(fixture);
         });
}

bool isOverFooting(const State& state) {
  const Vec3 at = state.player().position();
  const float floor = std::max(state.waterLevelAt(onMap(at)), -Terrain::kReach);
  return state.simulation().castRay(at, atHeight(onMap(at), floor), layer::kFooting).has_value();
}

}  // namespace

Input Autopilot::decide(const State& state) {
  noticeSetbacks(state);
  Input input;
  while (section_ < state.valley().sections.size() && !state.wonAt()) {
    const std::vector<Move>& moves = solution(state);
    if (move_ == moves.size()) {
      if (detour_ && detour_->section == section_) break;
      begin(section_ + 1, 0);
    } else if (perform(state, moves[move_], input)) {
      begin(section_, move_ + 1);
    } else {
      break;
    }
  }
  ++attempt_.ticks;
  return input;
}

const std::vector<Move>& Autopilot::solution(const State& state) const {
  return detour_ && detour_->section == section_ ? detour_->solution : state.valley().sections[section_].solution;
}

void Autopilot::noticeSetbacks(const State& state) {
  const bool moved = glm::distance(state.player().position(), lastSeen_) > 2;
  if (state.ticks() != expectedTick_ || moved || state.returning() > 0) begin(state.section(), 0);
  const bool waiting = section_ < state.valley().sections.size() && move_ < solution(state).size() &&
                       solution(state)[move_].kind == Move::Kind::Await;
  if (glm::distance(state.player().position(), lastGain_) > kMinGain) {
    lastGain_ = state.player().position();
    ticksStuck_ = 0;
  } else if (!state.tideRuns() && ++ticksStuck_ > (waiting ? kLongPatienceTicks : kPatienceTicks)) {
    begin(section_ == 0 ? state.section() : section_ - 1, 0);
  }
  expectedTick_ = state.ticks() + 1;
  lastSeen_ = state.player().position();
}

void Autopilot::begin(std::size_t section, std::size_t move) {
  section_ = section;
  move_ = move;
  attempt_ = {};
  ticksStuck_ = 0;
}

bool Autopilot::perform(const State& state, const Move& move, Input& input) {
  switch (move.kind) {
    case Move::Kind::Go: return go(state, move.target, input, move.within.value_or(kArrived));
    case Move::Kind::Hop: return hop(state, move, input);
    case Move::Kind::Bounce: return bounce(state, move, input);
    case Move::Kind::Roll: return roll(state, section_, move, input);
    case Move::Kind::Wait: return attempt_.ticks > kPauseTicks && isStill(state);
    case Move::Kind::Await: return hasCome(state, move);
    case Move::Kind::Watch:
      return std::ranges::all_of(state.puzzles(), [this](const Boulders& puzzle) {
        return puzzle.plan().section != section_ || puzzle.solved();
      });
    default: {
      const bool done = state.night() == (move.kind == Move::Kind::Night);
      if (!done) input[Action::DayNight] = static_cast<float>(attempt_.ticks % 2);
      return done;
    }
  }
}

Vec2 Autopilot::aim(const State& state, const Move& move) {
  const std::vector<CarrierState>& carriers = state.carriers();
  for (std::size_t i = 0; i < carriers.size() && attempt_.ticks == 0; ++i) {
    const Vec2 top = onMap(carriers[i].top());
    const bool isHers = glm::distance(top, placeOf(state)) < carrier::kRadius + 1;
    if (!isHers && glm::distance(top, move.target) < kCarrierNear) attempt_.carrier = i;
  }
  if (!attempt_.carrier) return move.target;
  const CarrierState& carrier = carriers[*attempt_.carrier];
  return onMap(carrier.top() + carrier.velocity() * kFallSeconds);
}

void Autopilot::switchInAir(const Move& move, float distance, Input& input) {
  const bool early = ++attempt_.ticksFloating == kTicksBeforeSwitching && move.switchInAir;
  const bool due = attempt_.switchesMade < move.switchAt.size() && distance < move.switchAt[attempt_.switchesMade] &&
                   attempt_.ticksFloating % 2 == 0;
  if (due) ++attempt_.switchesMade;
  if (early || due) input[Action::DayNight] = 1;
}

bool Autopilot::hop(const State& state, const Move& move, Input& input) {
  const Player& player = state.player();
  const Vec2 target = aim(state, move);
  const float distance = glm::distance(placeOf(state), target);
  if (attempt_.ticksFloating > kTicksBeforeSwitching && !player.floating()) {
    if (distance > kArrived) go(state, target, input);
    return player.standingOn().has_value();
  }
  const float error = turnTo(state, target, input);
  const bool carried = glm::distance(player.ownVelocity(), player.body().velocity) > 1;
  const bool linedUp = error < (attempt_.carrier || carried ? 0.3F : 0.05F);
  attempt_.running = attempt_.running || (linedUp && player.gauge() >= 1 && player.standingOn());
  if (!attempt_.running) return false;
  if (distance < kArrived) {
    // She hangs there until there is something to come down on.
    if (attempt_.ticksFloating > 0 && !isOverFooting(state)) input[Action::Float] = 1;
    return false;
  }

  input[Action::Forward] = 1;
  const Vec3 ahead = player.position() + player.body().forward() * 0.7F;
  const bool atEdge = !state.simulation().castRay(ahead, ahead - kUp * 1.2F, layer::kFooting);
  if (attempt_.ticksFloating > 0 || atEdge || move.atOnce || state.riding() || distance < kLatestFloat) {
    input[Action::Float] = 1;
    switchInAir(move, distance, input);
  }
  return false;
}

bool Autopilot::bounce(const State& state, const Move& move, Input& input) {
  const Player& player = state.player();
  const Vec2 target = aim(state, move);
  if (attempt_.airborne && player.standingOn()) return true;
  attempt_.airborne = attempt_.airborne || player.rising();
  const float distance = glm::distance(placeOf(state), target);
  if (!go(state, target, input)) input[Action::Float] = 1;
  if (attempt_.airborne) switchInAir(move, distance, input);
  return false;
}

}  // namespace zygote::mayari
