#include "game/voyage/rules/player.hpp"

#include <algorithm>

#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/harm.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/swimming.hpp"
#include "game/voyage/rules/water.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::swim;
using namespace tuning::mutated;

constexpr float kEnteringRate = 1.2F;  ///< At which the winner is drawn to the middle of the goal.

void returnToWater(const Step& step, Player& player) {
  if (!step.rules.collideWithCave) {
    player.adrift = true;
  } else if (player.adrift) {
    player.adrift = false;
    const Vec3 room = nearestRoom(step.world(), player.sphere()).value_or(step.level.start.position);
    if (room == player.position()) return;
    player.place({room, player.placement.orientation});
    step.tell(Happening::Teleported, room);
  }
}

void steer(const Step& step, Player& player, const Input& input) {
  Vec3 stick(input[Action::PitchUp] - input[Action::PitchDown], input[Action::YawLeft] - input[Action::YawRight],
             input[Action::RollLeft] - input[Action::RollRight]);
  // Levelling waits while the player pitches, or it would twist a loop out of its plane.
  if (stick.z == 0 && step.assists(step.rules.autoLevel)) {
    stick.z = levellingRoll(player.placement) * (1 - std::abs(stick.x));
  }
  turn(player, stick);
}

void beat(const Step& step, Player& player, Side side) {
  const float push = stroke(player, side, step.has(Mutation::TwinTail) ? kTwinKick : 1);
  step.tell(push > 0 ? Happening::Stroked : Happening::StrokeWasted, player.position(), player.forward(), push);
}

void beatTail(const Step& step, Player& player, const Input& input) {
  const bool leftHeld = input.held(Action::StrokeLeft);
  const bool rightHeld = input.held(Action::StrokeRight);
  const bool left = leftHeld && !player.wasHeld[0];
  const bool right = rightHeld && !player.wasHeld[1];
  player.wasHeld[0] = leftHeld;
  player.wasHeld[1] = rightHeld;

  const bool together =
      (left && right) || ((left || right) && leftHeld && rightHeld && player.tail.sinceStroke < kLeapWindow);
  if (together && step.has(Mutation::TwinTail) && player.sinceLeap >= kLeapRest) {
    player.sinceLeap = 0;
    player.velocity += player.forward() * kLeapSpeed;
    step.tell(Happening::Leapt, player.position(), player.forward());
  } else if (left != right) {
    beat(step, player, left ? Side::Left : Side::Right);
  } else if (input.held(Action::Swim) && player.tail.sinceStroke >= kHeldInterval) {
    player.tail.rhythm = std::min(player.tail.rhythm, kHeldRhythm - kRhythmGain);
    beat(step, player, opposite(player.tail.lastSide));
  }
}

void move(const Step& step, Player& player) {
  const bool slick = step.has(Mutation::SlickCoat);
  const bool inMucus = !slick && isInMucus(step.level, player.position());
  if (inMucus && !player.inMucus) step.tell(Happening::EnteredMucus, player.position());
  player.inMucus = inMucus;

  const Medium medium{wallsFor(step, player), flowOn(player, step.level, step.state.heart),
                      1 + (inMucus ? kMucusDrag : 0) + kAntibodyDrag * static_cast<float>(player.latched),
                      !slick && !step.assists(step.rules.slide)};
  const bool wasStuck = player.stuck;
  const std::optional<Bump> bump = glide(player, medium);
  if (bump && bump->speed > kAudibleBump) {
    step.tell(Happening::HitWall, bump->contact.point, bump->contact.normal, bump->speed);
  }
  if (player.stuck != wasStuck) {
    step.tell(player.stuck ? Happening::Stuck : Happening::CameFree, player.position(), player.wallNormal);
  }
}

void soakInAcid(const Step& step, Player& player) {
  const bool inAcid = isInAcid(step.level, player.sphere());
  if (inAcid && !player.inAcid) step.tell(Happening::EnteredAcid, player.position());
  player.inAcid = inAcid;
  if (!inAcid) return;
  if (step.has(Mutation::SlickCoat)) {
    player.enzyme = std::min(kFullEnzyme, player.enzyme + kAcidEnzyme * kTickSeconds);
  } else {
    wearPlayer(step, tuning::harm::kAcid * kTickSeconds);
  }
}

void whirl(const Step& step, Player& player) {
  player.sinceWhirl = 0;
  step.tell(Happening::Whirled, player.position(), player.forward(), kWhirlRadius);
  hurtAllWithin(step, {player.position(), kWhirlRadius}, kWhirlDamage);
  std::erase_if(step.state.shots, [&player](const Shot& shot) {
    return shot.shooter != Shooter::Player && glm::distance(shot.position, player.position()) < kWhirlRadius;
  });
}

void watchRoll(const Step& step, Player& player) {
  const float rate = std::abs(player.spin.z);
  player.rolled = std::max(0.0F, player.rolled + (rate > kFastRoll ? rate / kShakeAngle : -1) * kTickSeconds);
  if (player.rolled < 1) return;
  player.rolled = 0;
  shakeOffAntibodies(step);
  if (step.has(Mutation::Whirl) && player.sinceWhirl >= kWhirlRest) whirl(step, player);
}

void expressMutations(const Step& step, Player& player) {
  if (player.shield < 1) {
    player.shield = std::min(1.0F, player.shield + kTickSeconds / kShieldSeconds);
    if (player.shield == 1) step.tell(Happening::ShieldRegrew, player.position());
  }
  if (step.has(Mutation::Camouflage)) {
    player.hidden = player.latched > 0 ? 0 : std::min(1.0F, player.hidden + kTickSeconds / kFadeSeconds);
  }
  if (step.has(Mutation::Mitochondria)) {
    player.membrane = std::min(kFullMembrane, player.membrane + kRhythmMending * player.tail.rhythm * kTickSeconds);
  }
  player.ramming = step.has(Mutation::Ram) && glm::dot(player.velocity, player.forward()) >= kRamSpeed;
}

/// The winner glides to the middle of the goal, and a loser drifts to a stop.
void playLastScene(const Step& step, Player& player) {
  if (step.state.outcome == Outcome::Lost) {
    turn(player, Vec3(0));
    glide(player, {wallsFor(step, player)});
    return;
  }
  const Vec3 inward = step.level.goal.centre - player.position();
  player.stuck = false;
  player.velocity = inward * kEnteringRate;
  turn(player, stickToward(player, inward) / 2.0F);
  glide(player, {wallsFor(step, player)});
}

}  // namespace

void tickPlayer(const Step& step, const Input& input) {
  Player& player = step.state.player;
  player.previous = player.placement;
  for (float* since : {&player.sinceShot, &player.sinceHurt, &player.sinceLeap, &player.sinceWhirl}) {
    *since += kTickSeconds;
  }
  returnToWater(step, player);
  if (!step.playing()) {
    playLastScene(step, player);
    return;
  }
  steer(step, player, input);
  beatTail(step, player, input);
  move(step, player);
  expressMutations(step, player);
  watchRoll(step, player);
  soakInAcid(step, player);
}

const World* wallsFor(const Step& step, const Player& player) {
  return player.adrift ? nullptr : &step.world();
}

}  // namespace zygote::voyage
