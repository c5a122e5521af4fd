#include "game/voyage/rules/course.hpp"

#include <algorithm>

#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::course;

constexpr float kOvertake = 1.5F;  ///< A place changes hands only by this much, so that it doesn't flicker.

bool happened(const Step& step, Happening what) {
  return std::any_of(step.events.begin(), step.events.end(), [what](const Event& event) { return event.what == what; });
}

/// How much of a lesson this tick has done.
float practiceOf(const Step& step, Lesson lesson, const Input& input) {
  const auto turning = [&input](Action one, Action other) {
    return std::abs(input[one] - input[other]) * kTickSeconds / kLessonTurn;
  };
  switch (lesson) {
    case Lesson::Stroke: return happened(step, Happening::Stroked) ? 1 / (kLessonStrokes - 0.5F) : 0;
    case Lesson::Fire: return happened(step, Happening::Fired) ? 1 / (kLessonShots - 0.5F) : 0;
    case Lesson::Yaw: return turning(Action::YawLeft, Action::YawRight);
    case Lesson::Pitch: return turning(Action::PitchUp, Action::PitchDown);
    case Lesson::Roll: return turning(Action::RollLeft, Action::RollRight);
    case Lesson::None: break;
  }
  return 0;
}

void speakNext(const Step& step, Teaching& teaching) {
  const std::vector<Message>& messages = step.level.messages;
  while (teaching.spoken < static_cast<int>(messages.size())) {
    const Message& message = messages[static_cast<std::size_t>(teaching.spoken)];
    if (message.progress > step.state.progress) return;
    ++teaching.spoken;
    if (message.lesson == Lesson::None && message.progress < step.state.progress - kStaleProgress) continue;
    teaching = {teaching.spoken, message.lesson, 0, 0};
    step.tell(Happening::BeaconSpoke, step.state.player.position()).index = teaching.spoken - 1;
    return;
  }
}

bool isGuard(const Enemy& enemy) {
  return enemy.species == Species::Macrophage && enemy.health > 0;
}

void passCheckpoint(const Step& step) {
  State& state = step.state;
  if (state.checkpoint >= static_cast<int>(step.level.checkpoints.size())) return;
  const Vec3 position = step.level.checkpoints[static_cast<std::size_t>(state.checkpoint)].position;
  const float remaining = remainingFrom(step.level, position, 0);
  if (state.remaining > remaining) return;
  // Starting again leaves out the enemies behind, so one beyond a living guard would be a way round it.
  for (const Enemy& enemy : state.enemies) {
    if (isGuard(enemy) && enemy.remaining > remaining) return;
  }
  ++state.checkpoint;
  state.checkpointSeconds = state.seconds;
  state.checkpointMutations = state.player.mutations;
  state.checkpointCheated = state.cheated;
  step.tell(Happening::CheckpointPassed, position).index = state.checkpoint;
}

void rankRacers(const Step& step) {
  State& state = step.state;
  if (state.race.racers == 0) return;
  // At the shell, the lead is in how far each has burned.
  const auto standing = [&step](float remaining, float burn) {
    return burn > 0 ? -burn * step.level.length : remaining;
  };
  const float own = standing(state.remaining, state.player.burn);
  int best = 1 + state.race.finished;
  int worst = best;
  for (const Enemy& enemy : state.enemies) {
    if (enemy.species != Species::Racer || enemy.health <= 0) continue;
    const float lead = own - standing(enemy.remaining, enemy.burn);
    best += lead > kOvertake ? 1 : 0;
    worst += lead > -kOvertake ? 1 : 0;
  }
  const int place = std::clamp(state.race.place, best, worst);
  if (place != state.race.place) step.tell(Happening::PlaceChanged, state.player.position()).index = state.race.place;
  state.race.place = place;
}

bool reaches(const Entity& body, const Sphere& goal) {
  return sweepSpheres({body.previous.position, body.radius}, body.motion(), goal, Vec3(0)).has_value();
}

void tendPassage(const Step& step) {
  State& state = step.state;
  const Sphere& goal = step.level.goal;
  const bool open = std::none_of(state.enemies.begin(), state.enemies.end(), isGuard);
  if (open && !state.goalOpen) step.tell(Happening::PassageOpened, goal.centre);
  state.goalOpen = open;
  if (!open) {
    const bool wasThere =
        glm::distance(state.player.previous.position, goal.centre) <= goal.radius + state.player.radius;
    if (!wasThere && reaches(state.player, goal)) step.tell(Happening::PassageBarred, goal.centre);
    return;
  }
  if (reaches(state.player, goal)) win(step);
  for (Enemy& enemy : state.enemies) {
    if (enemy.species == Species::Racer && enemy.health > 0 && reaches(enemy, goal)) finishRace(step, enemy);
  }
}

void end(const Step& step, Outcome outcome) {
  Player& player = step.state.player;
  step.state.outcome = outcome;
  step.state.teaching.lesson = Lesson::None;
  player.target = kNoId;
  player.inAcid = player.ramming = false;
  shakeOffAntibodies(step);
  step.tell(outcome == Outcome::Won ? Happening::Won : Happening::Lost, player.position(), player.forward());
}

}  // namespace

float remainingFrom(const Level& level, Vec3 point, float fallback) {
  return level.route->distanceFrom(point).value_or(fallback);
}

void tickHeart(const Step& step) {
  Heart& heart = step.state.heart;
  heart.phase += kTickSeconds / step.level.heartbeatSeconds;
  if (heart.phase < 1) return;
  heart.phase -= std::floor(heart.phase);
  ++heart.beats;
  step.tell(Happening::Heartbeat, step.state.player.position());
}

void tickTeaching(const Step& step, const Input& input) {
  Teaching& teaching = step.state.teaching;
  teaching.sinceSpoken += kTickSeconds;
  if (teaching.lesson == Lesson::None) {
    if (teaching.sinceSpoken >= kMessageGap) speakNext(step, teaching);
    return;
  }
  teaching.practice = std::min(1.0F, teaching.practice + practiceOf(step, teaching.lesson, input));
  // A lesson that is done by chance still stays up for long enough to be read.
  if (teaching.practice < 1 || teaching.sinceSpoken < kMessageGap - kLessonGap) return;
  teaching.lesson = Lesson::None;
  teaching.sinceSpoken = kMessageGap - kLessonGap;
  step.tell(Happening::LessonLearned, step.state.player.position());
}

void tickCourse(const Step& step) {
  State& state = step.state;
  state.remaining = remainingFrom(step.level, state.player.position(), state.remaining);
  state.progress = std::clamp(1 - state.remaining / std::max(step.level.length, 1.0F), state.progress, 1.0F);
  passCheckpoint(step);
  rankRacers(step);
  if (step.level.goalKind == Goal::Passage) tendPassage(step);
}

void finishRace(const Step& step, Enemy& racer) {
  if (!step.playing()) return;
  step.tell(Happening::RacerFinished, racer);
  racer.health = 0;
  Race& race = step.state.race;
  race.place = std::max(race.place, ++race.finished + 1);
  // Where any place will do, the race is still lost by a player whom the whole field has left far behind.
  const bool onlyFirst = step.level.mustWinRace || step.level.goalKind == Goal::Ovum;
  const bool leftBehind = race.finished + 1 == race.racers && step.state.remaining > kLeftBehind;
  if (onlyFirst || leftBehind) lose(step, Defeat::Outraced);
}

void win(const Step& step) {
  if (!step.playing()) return;
  State& state = step.state;
  if (state.race.racers > 0) state.race.place = state.race.finished + 1;
  state.progress = 1;
  if (!step.level.next.empty()) {
    std::vector<Mutation> left = state.player.mutations.missing();
    while (state.offers.size() < kOffers && !left.empty()) {
      const auto drawn = left.begin() + static_cast<std::ptrdiff_t>(state.random.below(left.size()));
      state.offers.push_back(*drawn);
      left.erase(drawn);
    }
  }
  end(step, Outcome::Won);
}

void lose(const Step& step, Defeat defeat) {
  if (!step.playing()) return;
  step.state.defeat = defeat;
  end(step, Outcome::Lost);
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
