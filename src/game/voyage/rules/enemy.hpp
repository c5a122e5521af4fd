// What the enemies share. Each species is a small machine of Modes, in a file of its own.
#pragma once

#include "game/voyage/rules/step.hpp"

namespace zygote::voyage {

/// An enemy at rest at `position`, which must have room for it. It gets its id on joining the State.
Enemy makeEnemy(Species species, Vec3 position, Random& random);
/// Adds an enemy, unless there are as many as there may be. A racer joins the race.
bool enlist(State& state, Enemy enemy);

const tuning::Build& buildOf(Species species);

/// Lets every enemy that is awake look, think and move.
void tickEnemies(const Step& step);

void setMode(Enemy& enemy, Mode mode, float seconds = 0);
inline bool modeIsOver(const Enemy& enemy) {
  return enemy.modeSeconds >= enemy.modeLength;
}

/// Begins the warning that comes before every attack. The difficulty stretches it.
void windUp(const Step& step, Enemy& enemy, Attack attack, float seconds);
void strike(const Step& step, Enemy& enemy, float seconds);

void beginHunt(const Step& step, Enemy& enemy);
/// It has been hit, and knows where from.
void provoke(const Step& step, Enemy& enemy);
/// Sends the neutrophils in earshot to where the player is.
void callHunters(const Step& step, const Enemy& caller);

/// Where to aim at the player with something that flies at `speed`, as well as the difficulty allows.
Vec3 leadPlayer(const Step& step, Vec3 from, float speed);

/// The next place on its patrol, or on a slow round of its home.
Vec3 strollTarget(const Step& step, Enemy& enemy);
/// Gives up a search, and goes back to its patrol if that is in sight.
void giveUp(const Step& step, Enemy& enemy);

/// The current, as a hunter feels it: one that has not been roused keeps its station.
Vec3 currentOn(const Step& step, const Enemy& enemy);

/// How a cell without a tail moves: it eases to a velocity, and slides along walls.
void ooze(const Step& step, Enemy& enemy, Vec3 velocity, float easingRate);
void turnEnemy(Enemy& enemy, Vec3 toward, float rate);

// One tick of each species.
void tickFighter(const Step& step, Enemy& fighter);
void tickRacer(const Step& step, Enemy& racer);
void tickNeutrophil(const Step& step, Enemy& neutrophil);
void tickAntibody(const Step& step, Enemy& antibody);
void tickMacrophage(const Step& step, Enemy& macrophage);

void growWeakPoints(Enemy& macrophage);

/// Whether an antibody that touches the player takes hold.
bool latchOn(const Step& step, Enemy& antibody);
/// Keeps the latched antibodies on the player, and counts them.
void carryAntibodies(const Step& step);
void shakeOffAntibodies(const Step& step);

}  // namespace zygote::voyage
