#include "game/voyage/rules/machinery.hpp"

#include <algorithm>

#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/damage.hpp"
#include "game/voyage/rules/enemy.hpp"
#include "game/voyage/rules/movers.hpp"
#include "game/voyage/rules/player.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {

namespace {

using MoverSweeps = std::vector<MoverSweep>;

void followPhase(State& state) {
  const Enemy* boss = findBoss(state);
  const int phase = boss != nullptr && boss->mode != Mode::Idle ? boss->as<BossState>().phase : -1;
  for (int each = 0; each < kBossPhases; ++each) {
    float& weight = state.mechanisms.phases[static_cast<std::size_t>(each)];
    weight = std::clamp(weight + (each == phase ? 1.0F : -1.0F) * kTickSeconds / tuning::mechanism::kPhaseSeconds, 0.0F,
                        1.0F);
  }
}

void tendLamps(const TickContext& tick) {
  for (std::size_t index = 0; index < tick.level.lamps.size(); ++index) {
    const Vec3 lamp = tick.level.lamps[index];
    const bool brushed = std::ranges::any_of(tick.state.players, [lamp](const Player& player) {
      return player.isSwimming() && glm::distance(player.position(), lamp) < tuning::mechanism::kLampReach;
    });
    const bool shot = std::ranges::any_of(tick.state.shots, [lamp](const Shot& each) {
      return glm::distance(each.position, lamp) < tuning::mechanism::kLampReach / 2;
    });
    float& lit = tick.state.mechanisms.lamps[index];
    if (lit == 0 && (brushed || shot)) tick.emit(EventKind::LampLit, lamp).index = static_cast<int>(index);
    lit = brushed || shot ? tuning::mechanism::kLampSeconds : std::max(0.0F, lit - kTickSeconds);
  }
}

void raiseTide(const TickContext& tick, const Tide& tide) {
  // It follows the hindmost.
  const Player& person = *std::ranges::max_element(
      tick.state.players.begin(), tick.state.players.begin() + static_cast<std::ptrdiff_t>(tick.state.persons), {},
      &Player::remaining);
  std::optional<float>& front = tick.state.mechanisms.tide;
  if (front) {
    const float speed =
        tide.speed * tick.difficulty().tide * (*front > person.remaining + tuning::tide::kLongestLag ? 2.0F : 1.0F);
    *front -= speed * kTickSeconds;
  } else if (person.remaining < tide.setsOff) {
    front = person.remaining + tuning::tide::kHeadStart;
    tick.emit(EventKind::TideSetOff, person.position());
  }
}

bool isClear(const TickContext& tick, const MoverSweeps& movers, const Sphere& body) {
  return !isInBarrier(tick.level, tick.state, body) &&
         std::ranges::none_of(movers, [&body](const MoverSweep& mover) { return mover.overlaps(body); });
}

/// For a body that is caught between a mechanism and a wall, or between two. It goes to the nearest clear water that
/// it could have swum to.
void squeezeOut(const TickContext& tick, const MoverSweeps& movers, Swimmer& body) {
  constexpr float kFirstStep = 0.25F;
  constexpr int kWidenings = 16;
  constexpr float kWidening = 1.5F;
  float distance = kFirstStep;
  for (int round = 0; round < kWidenings; ++round, distance *= kWidening) {
    // The 26 neighbours of a cube.
    for (int corner = 0; corner < 27; ++corner) {
      const Vec3 way(glm::ivec3(corner % 3, corner / 3 % 3, corner / 9) - 1);
      const Vec3 place =
          moveBody(tick.world(), body.sphere(), directionOr(way, Vec3(0)) * distance, WallResponse::Slide).position;
      if (!isClear(tick, movers, {place, body.radius})) continue;
      body.placement.position = place;
      return;
    }
  }
}

void hurtByMechanism(const TickContext& tick, float damage, Vec3 normal, Harm harm) {
  if (damage == 0 || tick.player.sinceHurt < tuning::mechanism::kTouchRest) return;
  tick.player.velocity += normal * tuning::mechanism::kBounce;
  hurtPlayer(tick, damage, tick.player.position() - normal, harm);
}

void feelBarrier(const TickContext& tick, const BarrierHit& hit) {
  const Barrier::Kind kind = tick.level.barriers[hit.index].kind;
  if (hit.speed > tuning::swim::kAudibleBump) tick.emit(EventKind::HitMechanism, hit.point, hit.normal, hit.speed);
  if (kind == Barrier::Kind::Valve && (hit.pinched || hit.speed > tuning::mechanism::kSlamSpeed))
    hurtByMechanism(tick, hit.pinched ? tuning::mechanism::kPinchDamage : tuning::mechanism::kSlamDamage, hit.normal,
                    {Harm::Kind::Valve});
}

/// A dash or a ramming head goes through a plug without slowing.
void burstPlugAhead(const TickContext& tick) {
  const Player& player = tick.player;
  if (player.drive.dashLeft == 0 && !player.ramming) return;
  const auto hit =
      firstBarrierHit(tick.level, tick.state, player.position(), player.velocity * tuning::mechanism::kOpenSeconds);
  if (hit && tick.level.barriers[hit->index].kind == Barrier::Kind::Plug &&
      tick.state.mechanisms.barriers[hit->index].wear < 1)
    strikeBarrier(tick, *hit, tuning::mechanism::kPlugHealth);
}

void meetAsPlayer(const TickContext& tick, const MoverSweeps& movers) {
  Player& player = tick.player;
  for (const MoverSweep& sweep : movers) {
    const Mover& mover = tick.level.movers[sweep.index];
    if (mover.boost > 0) passSqueeze(tick, sweep);
    const std::optional<MoverHit> hit = meetMover(sweep, player, &tick.world());
    if (!hit) continue;
    if (hit->speed > tuning::swim::kAudibleBump)
      tick.emit(EventKind::HitMechanism, player.position(), hit->normal, hit->speed);
    hurtByMechanism(tick, mover.damage, hit->normal, {Harm::Kind::Mover, sweep.index});
  }
  burstPlugAhead(tick);
  if (const std::optional<BarrierHit> hit = meetBarriers(tick, player, &tick.world())) feelBarrier(tick, *hit);
  if (!isClear(tick, movers, player.sphere())) squeezeOut(tick, movers, player);
}

}  // namespace

Mechanisms mechanismsAtRest(const Level& level) {
  Mechanisms mechanisms{.barriers = std::vector<BarrierState>(level.barriers.size()),
                        .lamps = std::vector<float>(level.lamps.size())};
  for (const Mover& mover : level.movers)
    mechanisms.moverStarts.push_back(mover.trigger > 0 ? std::nullopt : std::optional(0.0));
  return mechanisms;
}

void tickMechanisms(const TickContext& tick) {
  followPhase(tick.state);
  triggerMovers(tick);
  tickBarriers(tick);
  tendLamps(tick);
  if (tick.level.tide && tick.playing()) raiseTide(tick, *tick.level.tide);
}

void meetMechanisms(const TickContext& tick) {
  if (tick.level.movers.empty() && tick.level.barriers.empty()) return;
  const MoverSweeps movers = sweepMovers(tick.level, tick.state);
  for (Player& player : tick.state.players) {
    if (player.isSwimming() && !player.adrift) meetAsPlayer(tick.with(player), movers);
  }
  for (Enemy& enemy : tick.state.enemies) {
    if (!enemy.active || enemy.mode == Mode::Latched) continue;
    for (const MoverSweep& mover : movers) meetMover(mover, enemy, &tick.world());
    meetBarriers(tick, enemy, &tick.world());
    if (!isClear(tick, movers, enemy.sphere())) squeezeOut(tick, movers, enemy);
  }
  carryAntibodies(tick);
  std::erase_if(tick.state.shots, [&](const Shot& shot) {
    const bool stopped = std::ranges::any_of(movers, [&shot](const MoverSweep& mover) {
      return mover.overlaps({shot.position, tuning::enzyme::kRadius});
    });
    if (stopped) tick.emit(EventKind::ShotGlanced, shot.position, directionOr(-shot.velocity, kUp));
    return stopped;
  });
}

void slipClear(const TickContext& tick, Swimmer& body) {
  const MoverSweeps movers = sweepMovers(tick.level, tick.state);
  if (!isClear(tick, movers, body.sphere())) squeezeOut(tick, movers, body);
  body.previous = body.placement;
}

}  // namespace zygote::voyage
