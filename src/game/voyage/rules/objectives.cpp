#include "game/voyage/rules/objectives.hpp"

#include <algorithm>

#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::course;

constexpr float kOvertake = 1.5F;  ///< A place changes hands only by this much, so that it doesn't flicker.

bool happened(const TickContext& tick, EventKind kind) {
  return std::ranges::any_of(tick.events, [kind](const Event& event) { return event.kind == kind; });
}

/// How much of a lesson this tick has done.
float practiceOf(const TickContext& tick, Lesson lesson, const Input& input) {
  const auto turning = [&input](Action one, Action other) {
    return std::abs(input[one] - input[other]) * kTickSeconds / kLessonTurn;
  };
  switch (lesson) {
    case Lesson::Stroke: return happened(tick, EventKind::Stroked) ? 1 / (kLessonStrokes - 0.5F) : 0;
    case Lesson::Fire: return happened(tick, EventKind::Fired) ? 1 / (kLessonShots - 0.5F) : 0;
    case Lesson::Yaw: return turning(Action::YawLeft, Action::YawRight);
    case Lesson::Pitch: return turning(Action::PitchUp, Action::PitchDown);
    case Lesson::Roll: return turning(Action::RollLeft, Action::RollRight);
    case Lesson::None: break;
  }
  return 0;
}

/// Near, and not on the other side of a wall.
bool hasComeTo(const TickContext& tick, const Sphere& place) {
  const Vec3 player = tick.state.player.position();
  return glm::distance(player, place.centre) <= place.radius && inSight(tick.world(), player, place.centre);
}

void speak(const TickContext& tick, Tutorial& tutorial, int index) {
  tutorial.lesson = tick.level.messages[static_cast<std::size_t>(index)].lesson;
  tutorial.practice = tutorial.sinceSpoken = 0;
  tick.emit(EventKind::BeaconSpoke, tick.state.player.position()).index = index;
}

/// A place is soon passed, so its message does not wait for the last to be read.
void speakOfPlace(const TickContext& tick, Tutorial& tutorial) {
  for (int index = 0; index < std::ssize(tick.level.messages); ++index) {
    const std::optional<Sphere>& place = tick.level.messages[static_cast<std::size_t>(index)].place;
    if (!place || !hasComeTo(tick, *place) || std::ranges::count(tutorial.visited, index) > 0) continue;
    tutorial.visited.push_back(index);
    return speak(tick, tutorial, index);
  }
}

void speakNext(const TickContext& tick, Tutorial& tutorial) {
  const std::vector<Message>& messages = tick.level.messages;
  while (tutorial.spoken < static_cast<int>(messages.size())) {
    const Message& message = messages[static_cast<std::size_t>(tutorial.spoken)];
    if (message.progress > tick.state.progress) return;
    ++tutorial.spoken;
    if (message.lesson == Lesson::None && message.progress < tick.state.progress - kStaleProgress) continue;
    return speak(tick, tutorial, tutorial.spoken - 1);
  }
}

bool isGuard(const Enemy& enemy) {
  return enemy.species == Species::Macrophage && enemy.health > 0;
}

void passCheckpoint(const TickContext& tick) {
  State& state = tick.state;
  const std::vector<Checkpoint>& checkpoints = tick.level.checkpoints;
  const auto next =
      std::find_if(checkpoints.begin() + state.checkpoint, checkpoints.end(), [&](const Checkpoint& checkpoint) {
        return checkpoint.radius == 0 || hasComeTo(tick, {checkpoint.position, checkpoint.radius});
      });
  if (next == checkpoints.end()) return;
  const Vec3 position = next->position;
  const float remaining = remainingFrom(tick.level, position, 0);
  if (next->radius == 0 && state.remaining > remaining) return;
  // Starting again leaves out the enemies behind, so one beyond a living guard would be a way round it.
  for (const Enemy& enemy : state.enemies) {
    if (isGuard(enemy) && enemy.remaining > remaining) return;
  }
  state.checkpoint = static_cast<int>(next - checkpoints.begin()) + 1;
  state.checkpointSeconds = state.seconds;
  state.checkpointMutations = state.player.mutations;
  state.checkpointCheated = state.cheated;
  tick.emit(EventKind::CheckpointPassed, position).index = state.checkpoint;
}

void rankRacers(const TickContext& tick) {
  State& state = tick.state;
  if (state.race.racers == 0) return;
  // At the shell, the lead is in how far each has burned.
  const auto standing = [&tick](float remaining, float burn) {
    return burn > 0 ? -burn * tick.level.length : remaining;
  };
  const float own = standing(state.remaining, state.player.burn);
  int best = 1 + state.race.finished;
  int worst = best;
  for (const Enemy& enemy : state.enemies) {
    if (enemy.species != Species::Racer || enemy.health <= 0) continue;
    const float lead = own - standing(enemy.remaining, enemy.as<RacerState>().burn);
    best += lead > kOvertake ? 1 : 0;
    worst += lead > -kOvertake ? 1 : 0;
  }
  const int place = std::clamp(state.race.place, best, worst);
  if (place != state.race.place) tick.emit(EventKind::PlaceChanged, state.player.position()).index = state.race.place;
  state.race.place = place;
}

bool reaches(const Body& body, const Sphere& goal) {
  return sweepSpheres({body.previous.position, body.radius}, body.motion(), goal, Vec3(0)).has_value();
}

void tendPassage(const TickContext& tick) {
  State& state = tick.state;
  const Sphere& goal = tick.level.goal;
  const bool open = std::ranges::none_of(state.enemies, isGuard);
  if (open && !state.goalOpen) tick.emit(EventKind::PassageOpened, goal.centre);
  state.goalOpen = open;
  if (!open) {
    const bool wasThere =
        glm::distance(state.player.previous.position, goal.centre) <= goal.radius + state.player.radius;
    if (!wasThere && reaches(state.player, goal)) tick.emit(EventKind::PassageBarred, goal.centre);
    return;
  }
  if (reaches(state.player, goal)) win(tick);
  for (Enemy& enemy : state.enemies) {
    if (enemy.species == Species::Racer && enemy.health > 0 && reaches(enemy, goal)) finishRace(tick, enemy);
  }
}

void end(const TickContext& tick, Outcome outcome) {
  Player& player = tick.state.player;
  tick.state.outcome = outcome;
  tick.state.tutorial.lesson = Lesson::None;
  player.target = kNoId;
  player.inAcid = player.ramming = false;
  shakeOffAntibodies(tick);
  tick.emit(outcome == Outcome::Won ? EventKind::Won : EventKind::Lost, player.position(), player.forward());
}

}  // namespace

float remainingFrom(const Level& level, Vec3 point, float fallback) {
  return level.route->distanceFrom(point).value_or(fallback);
}

void tickHeart(const TickContext& tick) {
  Heart& heart = tick.state.heart;
  heart.phase += kTickSeconds / tick.level.heartbeatSeconds;
  if (heart.phase < 1) return;
  heart.phase -= std::floor(heart.phase);
  ++heart.beats;
  tick.emit(EventKind::Heartbeat, tick.state.player.position());
}

void tickTutorial(const TickContext& tick, const Input& input) {
  Tutorial& tutorial = tick.state.tutorial;
  tutorial.sinceSpoken += kTickSeconds;
  if (tutorial.lesson == Lesson::None) {
    speakOfPlace(tick, tutorial);
    if (tutorial.sinceSpoken >= kMessageGap) speakNext(tick, tutorial);
    return;
  }
  tutorial.practice = std::min(1.0F, tutorial.practice + practiceOf(tick, tutorial.lesson, input));
  // A lesson that is done by chance still stays up for long enough to be read.
  if (tutorial.practice < 1 || tutorial.sinceSpoken < kMessageGap - kLessonGap) return;
  tutorial.lesson = Lesson::None;
  tutorial.sinceSpoken = kMessageGap - kLessonGap;
  tick.emit(EventKind::LessonLearned, tick.state.player.position());
}

void tickObjectives(const TickContext& tick) {
  State& state = tick.state;
  state.remaining = remainingFrom(tick.level, state.player.position(), state.remaining);
  state.progress = std::clamp(1 - state.remaining / std::max(tick.level.length, 1.0F), state.progress, 1.0F);
  passCheckpoint(tick);
  rankRacers(tick);
  if (tick.level.goalKind == Goal::Passage) tendPassage(tick);
}

void finishRace(const TickContext& tick, Enemy& racer) {
  if (!tick.playing()) return;
  tick.emit(EventKind::RacerFinished, racer);
  racer.health = 0;
  RaceStandings& race = tick.state.race;
  race.place = std::max(race.place, ++race.finished + 1);
  // Where any place will do, the race is still lost by a player whom the whole field has left far behind.
  const bool onlyFirst = tick.level.mustWinRace || tick.level.goalKind == Goal::Ovum;
  const bool leftBehind = race.finished + 1 == race.racers && tick.state.remaining > kLeftBehind;
  if (onlyFirst || leftBehind) lose(tick, Defeat::Outraced);
}

void win(const TickContext& tick) {
  if (!tick.playing()) return;
  State& state = tick.state;
  if (state.race.racers > 0) state.race.place = state.race.finished + 1;
  state.progress = 1;
  if (!tick.level.next.empty()) {
    std::vector<Mutation> left = state.player.mutations.missing();
    while (state.offers.size() < kOffers && !left.empty()) {
      const auto drawn = left.begin() + static_cast<std::ptrdiff_t>(state.random.below(left.size()));
      state.offers.push_back(*drawn);
      left.erase(drawn);
    }
  }
  end(tick, Outcome::Won);
}

void lose(const TickContext& tick, Defeat defeat) {
  if (!tick.playing()) return;
  tick.state.defeat = defeat;
  end(tick, Outcome::Lost);
}

Medal medalFor(const Level& level, const State& state) {
  if (state.outcome != Outcome::Won) return Medal::None;
  if (state.seconds <= level.goldSeconds) return Medal::Gold;
  if (state.seconds <= level.goldSeconds * kSilver) return Medal::Silver;
  return state.seconds <= level.goldSeconds * kBronze ? Medal::Bronze : Medal::None;
}

bool isSettled(const Level& level, const State& state) {
  const int won = level.goalKind == Goal::Ovum ? kFusionSceneTicks : kPassageSceneTicks;
  const int lost = state.defeat == Defeat::Outraced ? kOutracedSceneTicks : kDestroyedSceneTicks;
  return state.outcome != Outcome::Playing && state.ticksSinceOutcome >= (state.outcome == Outcome::Won ? won : lost);
}

}  // namespace zygote::voyage
