#include "game/voyage/rules/player.hpp"

#include <algorithm>

#include "game/voyage/endless/fork.hpp"
#include "game/voyage/rules/action.hpp"
#include "game/voyage/rules/damage.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/energy.hpp"
#include "game/voyage/rules/pickups.hpp"
#include "game/voyage/rules/steering.hpp"
#include "game/voyage/rules/swimming.hpp"
#include "game/voyage/rules/water.hpp"

namespace zygote::voyage {
namespace {

using namespace tuning::swim;
using namespace tuning::mutated;

constexpr float kEnteringRate = 1.2F;  ///< At which the winner is drawn to the middle of the goal.

void returnToWater(const TickContext& tick, Player& player) {
  if (!tick.options.collideWithCave && tick.isPerson()) {
    player.adrift = true;
  } else if (player.adrift) {
    player.adrift = false;
    const Vec3 room = nearestRoom(tick.world(), player.sphere()).value_or(tick.level.start.position);
    if (room == player.position()) return;
    player.place({room, player.placement.orientation});
    tick.emit(EventKind::Teleported, room);
  }
}

void steer(const TickContext& tick, Player& player, const Input& input) {
  Vec3 stick(input[Action::PitchUp] - input[Action::PitchDown], input[Action::YawLeft] - input[Action::YawRight],
             input[Action::RollLeft] - input[Action::RollRight]);
  // Levelling waits while the player pitches, or it would twist a loop out of its plane.
  if (stick.z == 0 && tick.assists(tick.options.autoLevel)) {
    stick.z = levellingRoll(player.placement) * (1 - std::abs(stick.x));
  }
  turn(player, stick);
}

void beat(const TickContext& tick, Player& player, Side side, bool held) {
  const float push =
      stroke(player, side,
             (tick.has(Mutation::TwinTail) ? 1 + (kTwinKick - 1) * tick.potency(Mutation::TwinTail) : 1) *
                 (1 + tuning::party::kHandicapStrength * static_cast<float>(player.handicap)));
  tick.emit(push > 0 ? EventKind::Stroked : EventKind::StrokeWasted, player.position(), player.forward(), push);
  if (push > 0) rewardStroke(tick, held);
}

void beatTail(const TickContext& tick, Player& player, const Input& input) {
  const bool leftHeld = input.held(Action::StrokeLeft);
  const bool rightHeld = input.held(Action::StrokeRight);
  const bool left = player.presses(input, Action::StrokeLeft);
  const bool right = player.presses(input, Action::StrokeRight);

  const bool together =
      (left && right) || ((left || right) && leftHeld && rightHeld && player.tail.sinceStroke < kLeapWindow);
  if (together && tick.has(Mutation::TwinTail) && player.sinceLeap >= kLeapRest) {
    player.sinceLeap = 0;
    player.velocity += player.forward() * kLeapSpeed;
    tick.emit(EventKind::Leapt, player.position(), player.forward());
  } else if (left != right) {
    beat(tick, player, left ? Side::Left : Side::Right, false);
  } else if (input.held(Action::Swim) && player.tail.sinceStroke >= kHeldInterval) {
    player.tail.rhythm = std::min(player.tail.rhythm, kHeldRhythm - kRhythmGain);
    beat(tick, player, opposite(player.tail.lastSide), true);
  }
}

float thicknessFor(const Player& player) {
  const float hindrance = 1 + (player.inMucus ? kMucusDrag : 0) + kAntibodyDrag * static_cast<float>(player.latched) +
                          (player.snared > 0 ? tuning::caster::kSnareDrag : 0);
  return hindrance * (player.drive.dashLeft > 0 ? tuning::dash::kDrag
                      : player.drive.drafting   ? tuning::energy::kSlipstreamDrag
                                                : 1);
}

void move(const TickContext& tick, Player& player) {
  const bool slick = tick.has(Mutation::SlickCoat);
  const bool inMucus = !slick && isInMucus(tick.level, player.position());
  if (inMucus && !player.inMucus) tick.emit(EventKind::EnteredMucus, player.position());
  player.inMucus = inMucus;

  const JetFlow jet = jetFlowAt(tick.level, tick.state, player.position());
  player.inJet = jet.share;
  const Medium medium{wallsFor(tick, player), flowOn(player, tick.level, tick.state.heart) + jet.velocity,
                      thicknessFor(player), !slick && !tick.assists(tick.options.slide) && player.drive.dodgeLeft == 0};
  const bool wasStuck = player.stuck;
  const std::optional<Bump> bump = glide(player, medium);
  if (bump && bump->speed > kAudibleBump) {
    tick.emit(EventKind::HitWall, bump->contact.point, bump->contact.normal, bump->speed);
  }
  if (player.stuck != wasStuck) {
    tick.emit(player.stuck ? EventKind::Stuck : EventKind::CameFree, player.position(), player.wallNormal);
  }
}

void soakInAcid(const TickContext& tick, Player& player) {
  const bool inTide = isInTide(tick.level, tick.state, player.sphere());
  const bool inAcid = inTide || isInAcid(tick.level, tick.state, player.sphere());
  if (inAcid && !player.inAcid) tick.emit(EventKind::EnteredAcid, player.position());
  player.inAcid = inAcid;
  if (!inAcid) return;
  if (tick.has(Mutation::SlickCoat)) {
    player.enzyme = std::min(kFullEnzyme, player.enzyme + kAcidEnzyme * kTickSeconds);
  } else {
    wearPlayer(tick, tuning::harm::kAcid * kTickSeconds, {inTide ? Harm::Kind::Tide : Harm::Kind::Acid});
  }
}

void whirl(const TickContext& tick, Player& player) {
  const float radius = kWhirlRadius * tick.potency(Mutation::Whirl);
  player.sinceWhirl = 0;
  tick.emit(EventKind::Whirled, player.position(), player.forward(), radius);
  hurtAllWithin(tick, {player.position(), radius}, kWhirlDamage);
  std::erase_if(tick.state.shots, [&](const Shot& shot) {
    return shot.shooter != Shooter::Player && glm::distance(shot.position, player.position()) < radius;
  });
}

void watchRoll(const TickContext& tick, Player& player) {
  const float rate = std::abs(player.spin.z);
  player.rolled = std::max(0.0F, player.rolled + (rate > kFastRoll ? rate / kShakeAngle : -1) * kTickSeconds);
  if (player.rolled < 1) return;
  player.rolled = player.snared = 0;
  shakeOffAntibodies(tick);
  if (tick.has(Mutation::Whirl) && player.sinceWhirl >= kWhirlRest) whirl(tick, player);
}

void expressMutations(const TickContext& tick, Player& player) {
  player.loanLeft = std::max(0.0F, player.loanLeft - kTickSeconds);
  if (player.loanLeft == 0) repayLoan(player);
  if (player.shield < 1) {
    player.shield = std::min(1.0F, player.shield + kTickSeconds / kShieldSeconds * tick.potency(Mutation::Shield));
    if (player.shield == 1) tick.emit(EventKind::ShieldRegrew, player.position());
  }
  if (tick.has(Mutation::Camouflage)) {
    player.hidden =
        player.latched > 0
            ? 0
            : std::min(1.0F, player.hidden + kTickSeconds / kFadeSeconds * tick.potency(Mutation::Camouflage));
  }
  if (tick.has(Mutation::Mitochondria)) {
    const float mending = kRhythmMending * tick.potency(Mutation::Mitochondria);
    player.membrane = std::min(kFullMembrane, player.membrane + mending * player.tail.rhythm * kTickSeconds);
  }
  player.ramming = tick.has(Mutation::Ram) && glm::dot(player.velocity, player.forward()) >= kRamSpeed;
}

/// The winner glides to the middle of the goal, and a loser drifts to a stop.
void playLastScene(const TickContext& tick, Player& player) {
  if (tick.state.isParty() ? player.status != Player::Status::Finished : tick.state.outcome == Outcome::Lost) {
    turn(player, Vec3(0));
    glide(player, {wallsFor(tick, player)});
    return;
  }
  const Vec3 inward = endless::goalTaken(tick.level, tick.state).centre - player.position();
  player.stuck = false;
  player.velocity = inward * kEnteringRate;
  turn(player, stickToward(player, inward) / 2.0F);
  glide(player, {wallsFor(tick, player)});
}

}  // namespace

void tickPlayer(const TickContext& tick, const Input& input) {
  Player& player = tick.player;
  player.previous = player.placement;
  for (float* since :
       {&player.sinceShot, &player.sinceHurt, &player.sinceLeap, &player.sinceWhirl, &player.sinceStatus}) {
    *since += kTickSeconds;
  }
  if (!player.isSwimming() && player.rival) return;
  player.snared = std::max(0.0F, player.snared - kTickSeconds);
  returnToWater(tick, player);
  if ((!tick.playing() || !player.isSwimming()) && tick.isPerson()) {
    playLastScene(tick, player);
    return;
  }
  steer(tick, player, input);
  beatTail(tick, player, input);
  spendEnergy(tick, input);
  move(tick, player);
  rewardLine(tick);
  expressMutations(tick, player);
  watchRoll(tick, player);
  soakInAcid(tick, player);
}

const World* wallsFor(const TickContext& tick, const Player& player) {
  return player.adrift ? nullptr : &tick.world();
}

}  // namespace zygote::voyage
