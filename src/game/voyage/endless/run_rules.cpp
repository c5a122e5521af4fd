#include "game/voyage/endless/run_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/voyage/endless/fork.hpp"
#include "game/voyage/endless/loadout.hpp"
#include "game/voyage/endless/pair_effects.hpp"
#include "game/voyage/endless/peril.hpp"
#include "game/voyage/endless/saved_run.hpp"
#include "game/voyage/endless/scoring.hpp"
#include "game/voyage/rules/objectives.hpp"
#include "world/collision.hpp"

namespace zygote::voyage::endless {
namespace {

constexpr float kVenomShare = 1.3F;
constexpr float kRewardMending = 30;
constexpr std::size_t kUsualGifts = 3;

void mend(Player& player, float amount) {
  player.membrane = std::min(kFullMembrane, player.membrane + amount);
}

void takeExit(const TickContext& tick, Run& run, std::size_t exit) {
  const Reward reward = tick.level.fork->exits.at(exit).terms.reward;
  run.exit = exit;
  scoreExit(tick, run);
  run.terms = tick.level.fork->exits.at(exit).terms;
  mend(tick.player, reward == Reward::FullMending ? kFullMembrane : reward == Reward::Mending ? kRewardMending : 0);
  // Not from the state's generator, so that the same seed and loadout give the same choice however the cave was played.
  Random random(StateHash().add(run.seed, run.depth, exit).value());
  run.gifts = drawGifts(run.loadout, kUsualGifts + (reward == Reward::WideChoice ? 1 : 0),
                        reward == Reward::TwoRanks ? 2 : 1, random);
  win(tick);
}

void tendExits(const TickContext& tick, Run& run) {
  const Player& player = tick.player;
  tick.state.goalOpen = findBoss(tick.state) == nullptr;
  for (const std::size_t exit : {kCalmExit, kDaringExit}) {
    const Sphere& body = tick.level.fork->exits.at(exit).body;
    if (tick.state.goalOpen && sweepSpheres({player.previous.position, player.radius}, player.motion(), body, Vec3(0)))
      return takeExit(tick, run, exit);
  }
}

}  // namespace

void tickRun(const TickContext& tick) {
  if (!tick.playing() || !tick.state.run) return;
  Run& run = *tick.state.run;
  expressPairs(tick, run.loadout);
  keepScore(tick, run);
  tendExits(tick, run);
}

float damageShare(const State& state) {
  if (!state.run) return 1;
  const Run& run = *state.run;
  return perilAt(run.depth).damage * (run.terms.risk == Risk::Venom ? kVenomShare : 1) *
         (state.person().ramming ? potencyOf(run, Mutation::Ram) : 1);
}

void chooseGift(State& state, std::size_t gift) {
  Run& run = state.run.value();
  if (gift >= run.gifts.size()) throw Error(fmt::format("choose from 1 to {}", run.gifts.size()));
  if (!run.gifts[gift].slot) mend(state.person(), kRestMending);
  run.loadout = withGift(run.loadout, run.gifts[gift]);
  run.gifts.clear();
  state.person().mutations = mutationsOf(run.loadout);
}

StartState nextCave(State state, double totalSeconds, std::size_t gift) {
  Run& run = state.run.value();
  if (!run.gifts.empty()) chooseGift(state, gift);
  ++run.depth;
  run.scoreOnEntry = run.score;
  StartState start = startOfCave(run, state.person().membrane);
  start.earlierSeconds = totalSeconds;
  start.cheated = state.cheated;
  return start;
}

StartState placeToResume(const State& state, const StartState& start) {
  const Run& run = state.run.value();
  if (state.outcome == Outcome::Won) return nextCave(state, start.earlierSeconds + state.seconds, 0);
  if (state.outcome == Outcome::Playing) return state.tick == 0 ? start : suspendCave(state, start);
  if (!run.day.empty()) return dailyRun(run.day);
  constexpr unsigned kSeedShift = 32;  // Leaves a seed that is short enough to pass on.
  return {.level = caveName(run.firstDepth), .seed = Random(run.seed).next() >> kSeedShift};
}

void foldRun(StateHash& hash, const Run& run) {
  const Tally& tally = run.tally;
  hash.add(run.seed, run.firstDepth, run.depth, run.terms.risk, run.terms.reward, run.score, run.scoreOnEntry,
           run.multiplier, run.deed, run.sinceDeed, run.exit.has_value(), run.exit.value_or(0), run.gifts.size());
  hash.add(tally.progress, tally.damage, tally.lastParry, tally.valves, tally.lastNative, tally.streak, tally.sinceKill,
           tally.idle);
  for (const Slot& slot : run.loadout) hash.add(slot.mutation, slot.rank);
}

}  // namespace zygote::voyage::endless
