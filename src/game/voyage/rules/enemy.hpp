// What the enemies share. Each species is a small machine of Modes, in a file of its own.
#pragma once

#include "game/voyage/rules/tick_context.hpp"

namespace zygote::voyage {

/// An enemy at rest at `position`, which must have room for it. It gets its id on joining the State.
Enemy makeEnemy(State& state, const EnemySpawn& plan, Vec3 position);
/// Adds an enemy, unless there are as many as there may be. A racer joins the race.
bool addEnemy(State& state, Enemy enemy);

const tuning::SpeciesStats& statsOf(const State& state, Species species);

/// Lets every enemy that is near the person look, think and move.
void tickEnemies(const TickContext& tick);

void setMode(Enemy& enemy, Mode mode, float seconds = 0);
inline bool modeIsOver(const Enemy& enemy) {
  return enemy.modeSeconds >= enemy.modeLength;
}

/// Begins the warning that comes before every attack. The difficulty stretches it.
void windUp(const TickContext& tick, Enemy& enemy, Attack attack, float seconds);
void strike(const TickContext& tick, Enemy& enemy, float seconds);

void beginHunt(const TickContext& tick, Enemy& enemy);
/// It has been hit, and knows where from.
void provoke(const TickContext& tick, Enemy& enemy);
/// Sends the neutrophils in earshot to where the player is.
void callHunters(const TickContext& tick, const Enemy& caller);

/// Where to aim at the player with something that flies at `speed`, as well as the difficulty allows.
Vec3 leadPlayer(const TickContext& tick, Vec3 from, float speed);

/// The next place on its patrol, or on a slow round of its home.
Vec3 strollTarget(const TickContext& tick, Enemy& enemy);
/// Gives up a search, and goes back to its patrol if that is in sight.
void giveUp(const TickContext& tick, Enemy& enemy);

/// The current, as a hunter feels it: one that has not been roused keeps its station.
Vec3 currentOn(const TickContext& tick, const Enemy& enemy);

/// How a cell without a tail moves: it eases to a velocity, and slides along walls.
void crawl(const TickContext& tick, Enemy& enemy, Vec3 velocity, float easingRate);
void turnEnemy(Enemy& enemy, Vec3 toward, float rate);

// One tick of each species.
void tickFighter(const TickContext& tick, Enemy& fighter);
void tickRacer(const TickContext& tick, Enemy& racer);
void tickNeutrophil(const TickContext& tick, Enemy& neutrophil);
void tickAntibody(const TickContext& tick, Enemy& antibody);
void tickMacrophage(const TickContext& tick, Enemy& macrophage);

void tickCaster(const TickContext& tick, Enemy& caster);
void tickSwarm(const TickContext& tick, Enemy& swarm);
/// Of one that is asleep, or in the wall.
void tickDormant(const TickContext& tick, Enemy& enemy);

void growMacrophagePoints(Enemy& macrophage, float toughness);
void growSwarmPoints(Enemy& swarm, float toughness);
/// By how much its radius passes that of a plain macrophage, which the distances of a boss's fight are made for.
float bulkOf(const State& state, const Enemy& boss);
/// If every weak point of this phase has burst, begins the next, coughs up food, and says so.
bool advancePhase(const TickContext& tick, Enemy& boss);

/// Brings one that is asleep, or in the wall, into the fight.
void rouse(const TickContext& tick, Enemy& enemy);
/// A lunge bends after its quarry, for as long as that is in front.
void steerLunge(const TickContext& tick, Enemy& enemy);
void castNet(const TickContext& tick, const Enemy& caster, Vec3 direction);

/// Whether an antibody that touches the player takes hold.
bool latchOn(const TickContext& tick, Enemy& antibody);
/// Keeps the latched antibodies on their players, and counts them.
void carryAntibodies(const TickContext& tick);
void shakeOffAntibodies(const TickContext& tick);

}  // namespace zygote::voyage
