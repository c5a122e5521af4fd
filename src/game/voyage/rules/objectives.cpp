#include "game/voyage/rules/objectives.hpp"

#include <algorithm>

#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/carried.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/energy.hpp"
#include "game/voyage/rules/race.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::course;

bool happened(const TickContext& tick, EventKind kind) {
  return std::ranges::any_of(tick.events,
                             [kind](const Event& event) { return event.kind == kind && event.player == 0; });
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
    case Lesson::Dash: return happened(tick, EventKind::Dashed) ? 1 : 0;
    case Lesson::Dodge: return happened(tick, EventKind::Dodged) ? 1 : 0;
    case Lesson::None: break;
  }
  return 0;
}

/// Near, and not on the other side of a wall.
bool hasComeTo(const TickContext& tick, const Sphere& place) {
  const Vec3 player = tick.player.position();
  return glm::distance(player, place.centre) <= place.radius && inSight(tick.world(), player, place.centre);
}

void speak(const TickContext& tick, Tutorial& tutorial, int index) {
  tutorial.lesson = tick.level.messages[static_cast<std::size_t>(index)].lesson;
  tutorial.practice = tutorial.sinceSpoken = 0;
  // Nobody is asked to spend energy that they lack.
  if (tutorial.lesson == Lesson::Dash || tutorial.lesson == Lesson::Dodge) earnEnergy(tick, tuning::dash::kCost);
  tick.emit(EventKind::BeaconSpoke, tick.player.position()).index = index;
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
    if (message.progress > tick.player.progress) return;
    ++tutorial.spoken;
    if (message.lesson == Lesson::None && message.progress < tick.player.progress - kStaleProgress) continue;
    return speak(tick, tutorial, tutorial.spoken - 1);
  }
}

bool isGuard(const Enemy& enemy) {
  return isBoss(enemy.species) && enemy.health > 0;
}

void saveCheckpoint(const TickContext& tick, std::vector<Checkpoint>::const_iterator checkpoint) {
  State& state = tick.state;
  state.checkpoint = static_cast<int>(checkpoint - tick.level.checkpoints.begin()) + 1;
  state.atCheckpoint = snapshotOf(state);
  tick.emit(EventKind::CheckpointPassed, checkpoint->position).index = state.checkpoint;
}

void wakeGlands(const TickContext& tick) {
  Player& player = tick.player;
  for (std::size_t index = 0; index < tick.level.glands.size(); ++index) {
    const Sphere& gland = tick.level.glands[index].body;
    const GlandSet bit = 1U << index;
    if ((player.glands & bit) != 0 ||
        glm::distance(player.position(), gland.centre) > gland.radius + tuning::mechanism::kGlandReach)
      continue;
    const bool first =
        std::ranges::none_of(tick.state.players, [bit](const Player& other) { return (other.glands & bit) != 0; });
    player.glands |= bit;
    player.gained += first ? 1 : 0;
    player.membrane = std::min(kFullMembrane, player.membrane + tuning::mechanism::kGlandMending);
    earnEnergy(tick, tuning::dash::kCost);
    tick.emit(EventKind::GlandWoken, gland.centre, Vec3(0), first ? 1 : 0).index = static_cast<int>(index);
    if (tick.isSoloist())
      saveCheckpoint(tick, std::ranges::find(tick.level.checkpoints, std::optional(index), &Checkpoint::gland));
  }
}

void measureProgress(const Level& level, Player& player) {
  player.remaining = tourFrom(level, player.position(), player.glands).value_or(Tour{player.remaining}).length;
  player.progress = std::clamp(1 - player.remaining / std::max(level.length, 1.0F), player.progress, 1.0F);
}

void passCheckpoint(const TickContext& tick) {
  State& state = tick.state;
  const std::vector<Checkpoint>& checkpoints = tick.level.checkpoints;
  const auto next =
      std::find_if(checkpoints.begin() + state.checkpoint, checkpoints.end(), [&](const Checkpoint& checkpoint) {
        return !checkpoint.gland &&
               (checkpoint.radius == 0 || hasComeTo(tick, {checkpoint.position, checkpoint.radius}));
      });
  if (next == checkpoints.end()) return;
  const Vec3 position = next->position;
  const float remaining = remainingFrom(tick.level, position, 0);
  if (next->radius == 0 && state.person().remaining > remaining) return;
  // Starting again leaves out the enemies behind, so one beyond a living guard would be a way round it.
  for (const Enemy& enemy : state.enemies) {
    if (isGuard(enemy) && enemy.remaining > remaining) return;
  }
  saveCheckpoint(tick, next);
}

bool reaches(const Body& body, const Sphere& goal) {
  return sweepSpheres({body.previous.position, body.radius}, body.motion(), goal, Vec3(0)).has_value();
}

void tendPassage(const TickContext& tick) {
  State& state = tick.state;
  const Sphere& goal = tick.level.goal;
  const Player& person = state.person();
  const bool unguarded = findBoss(state) == nullptr;
  const auto isOpenTo = [&](const Player& player) { return unguarded && player.glands == allGlandsOf(tick.level); };
  if (isOpenTo(person) && !state.goalOpen) tick.emit(EventKind::PassageOpened, goal.centre);
  state.goalOpen = isOpenTo(person);
  if (!state.isParty() && reaches(person, goal)) {
    const bool wasThere = glm::distance(person.previous.position, goal.centre) <= goal.radius + person.radius;
    if (state.goalOpen) win(tick);
    if (!state.goalOpen && !wasThere) tick.emit(EventKind::PassageBarred, goal.centre);
  }
  for (Enemy& enemy : state.enemies) {
    if (unguarded && enemy.species == Species::Racer && enemy.health > 0 && reaches(enemy, goal))
      finishRace(tick, enemy);
  }
  for (Player& player : state.players) {
    if (!tick.with(player).isSoloist() && player.isSwimming() && isOpenTo(player) && reaches(player, goal))
      finishPlayer(tick.with(player));
  }
}

void end(const TickContext& tick, Outcome outcome) {
  Player& player = tick.player;
  tick.state.outcome = outcome;
  tick.state.tutorial.lesson = Lesson::None;
  player.target = kNoId;
  player.inAcid = player.ramming = player.drive.skimming = player.drive.drafting = false;
  player.drive.dashLeft = player.drive.dodgeLeft = player.snared = player.inJet = 0;
  shakeOffAntibodies(tick);
  tick.emit(outcome == Outcome::Won ? EventKind::Won : EventKind::Lost, player.position(), player.forward());
}

}  // namespace

float remainingFrom(const Level& level, Vec3 point, float fallback) {
  return distanceToGoal(level, point).value_or(fallback);
}

void tickHeart(const TickContext& tick) {
  Heart& heart = tick.state.heart;
  heart.phase += kTickSeconds / tick.level.heartbeatSeconds;
  if (heart.phase < 1) return;
  heart.phase -= std::floor(heart.phase);
  ++heart.beats;
  tick.emit(EventKind::Heartbeat, tick.player.position());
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
  if (tutorial.practice < 1 && tutorial.lesson >= Lesson::Dash && tutorial.sinceSpoken > kLessonPatience)
    tutorial.lesson = Lesson::None;
  if (tutorial.practice < 1 || tutorial.sinceSpoken < kMessageGap - kLessonGap) return;
  tutorial.lesson = Lesson::None;
  tutorial.sinceSpoken = kMessageGap - kLessonGap;
  tick.emit(EventKind::LessonLearned, tick.player.position());
}

void tickObjectives(const TickContext& tick) {
  for (Player& player : tick.state.players) {
    regrow(tick.with(player));
    if (!player.isSwimming()) continue;
    wakeGlands(tick.with(player));
    measureProgress(tick.level, player);
  }
  if (!tick.state.isParty()) passCheckpoint(tick);
  rankRacers(tick);
  if (tick.level.goalKind == Goal::Passage) tendPassage(tick);
  if (isPartyOver(tick.state)) win(tick);
}

void win(const TickContext& tick) {
  if (!tick.playing()) return;
  tick.state.person().progress = 1;
  settleRace(tick);
  end(tick, Outcome::Won);
}

void lose(const TickContext& tick, Defeat defeat) {
  if (!tick.playing()) return;
  tick.state.defeat = defeat;
  end(tick.with(tick.state.person()), Outcome::Lost);
}

float secondsFor(const Level& level, Medal medal) {
  return level.goldSeconds * (medal == Medal::Gold ? 1 : medal == Medal::Silver ? kSilver : kBronze);
}

Medal medalFor(const Level& level, const State& state) {
  for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze}) {
    if (state.outcome == Outcome::Won && !state.isParty() && state.seconds <= secondsFor(level, medal)) return medal;
  }
  return Medal::None;
}

bool isSettled(const Level& level, const State& state) {
  const int won = level.goalKind == Goal::Ovum && !state.isParty() ? kFusionSceneTicks : kPassageSceneTicks;
  const int lost = state.defeat == Defeat::Outraced ? kOutracedSceneTicks : kDestroyedSceneTicks;
  return state.outcome != Outcome::Playing && state.ticksSinceOutcome >= (state.outcome == Outcome::Won ? won : lost);
}

}  // namespace zygote::voyage
