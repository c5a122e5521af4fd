#include "game/voyage/view/gait.hpp"

namespace zygote::voyage {
namespace {

constexpr float kIdleBeatRate = 0.7F;
constexpr float kBeatRatePerPace = 2.4F;
constexpr float kBeatRatePerKick = 1.6F;
constexpr float kIdleSwing = 0.65F;
constexpr float kSwingPerPace = 0.25F;
constexpr float kSwingPerKick = 0.45F;
constexpr float kKickDecay = 9;

constexpr float kDormantRate = 0.08F;
constexpr float kCrawlRate = 0.4F;
constexpr float kRousedCrawlRate = 0.9F;

constexpr float kTrailPerTurn = 0.3F;  ///< The whole tail's bend, for each radian a second.
constexpr float kBankPerTurn = 0.4F;
constexpr float kWag = 0.1F;

constexpr float kDashOnset = 22;  ///< The rates at which the dash's clip is eased in and out.
constexpr float kDashRelease = 6;
constexpr float kFullTurnRate = 2;        ///< Radians a second, at which the turn's clip is played in full.
constexpr float kPitchBendShare = 0.55F;  ///< In a climb, the whole bend would curl the tail into the camera's way.
constexpr float kBeatLostInTurn = 0.25F;
constexpr float kFlinchSeconds = 0.6F;
constexpr float kFlinchFadeIn = 0.08F;  ///< Both are shares of the clip.
constexpr float kFlinchFadeOut = 0.45F;

/// Stretched to the cycle, however many frames it has.
void playSwimClip(Entity& entity, SwimClip which, float cycles, float weight) {
  const Clip& clip = entity.model->clips[static_cast<std::size_t>(which)];
  entity.play(&clip, cycles * clip.seconds, weight);
}

/// The turn's clip is an additive layer, made for a turn to the left. Its bend is swung round the body's own line to
/// suit any other, so one clip serves right, up and down too.
void addTurn(Entity& entity, float cycles, Vec2 turning) {
  const Vec2 turn = Vec2(kPitchBendShare, 1) * turning / std::max(glm::length(turning), kFullTurnRate);
  const Pose rest = entity.model->restPose();
  const Clip& clip = entity.model->clips[static_cast<std::size_t>(SwimClip::Turn)];
  Pose bent = rest;
  clip.blendInto(bent, cycles * clip.seconds);
  for (std::size_t node = 0; node < rest.size(); ++node) {
    const Vec2 bend(bent[node].angles - rest[node].angles);
    entity.pose[node].angles.x += turn.y * bend.x + turn.x * bend.y;
    entity.pose[node].angles.y += turn.y * bend.y - turn.x * bend.x;
  }
}

/// Cruising fades into dashing at the same point of the beat, the turn is added, and a hit takes over from all three.
void blendSwimClips(Entity& entity, const Gait& gait, float cycles, float lag) {
  playSwimClip(entity, SwimClip::Cruise, cycles, 1);
  playSwimClip(entity, SwimClip::Dash, cycles, gait.dash);
  const float swing = gait.swing * (1 - kBeatLostInTurn * std::min(glm::length(gait.turning) / kFullTurnRate, 1.0F));
  for (NodePose& node : entity.pose) node.angles *= swing;
  addTurn(entity, cycles, gait.turning);
  if (gait.flinch >= 1) return;
  const float through = std::max(gait.flinch - lag / kFlinchSeconds, 0.0F);
  playSwimClip(entity, SwimClip::Hit, through,
               glm::smoothstep(0.0F, kFlinchFadeIn, through) * glm::smoothstep(0.0F, kFlinchFadeOut, 1 - through));
}

/// No two creatures move in step.
Gait firstGait(Id id) {
  return {.cycles = Random(id).unit()};
}

}  // namespace

void Gait::swim(const Swimmer& body) {
  const float kick = kickOf(body.tail);
  const float pace = paceOf(body);
  rate = kIdleBeatRate + kBeatRatePerPace * pace + kBeatRatePerKick * kick;
  cycles = glm::fract(cycles + rate * kTickSeconds);
  swing = glm::mix(swing, kIdleSwing + kSwingPerPace * pace + kSwingPerKick * kick, easing(25, kTickSeconds));
  turning = glm::mix(turning, Vec2(body.spin), easing(8, kTickSeconds));
}

void Gait::race(const Player& player) {
  swim(player);
  const bool dashing = player.drive.dashLeft > 0 || player.drive.dodgeLeft > 0;
  dash = glm::mix(dash, dashing ? 1.0F : 0.0F, easing(dashing ? kDashOnset : kDashRelease, kTickSeconds));
  // A flinch plays out, since starting it again would jerk the tail.
  const bool isHit = flinch >= 1 && player.sinceHurt < 2 * kTickSeconds;
  flinch = isHit ? 0 : std::min(flinch + kTickSeconds / kFlinchSeconds, 1.0F);
}

void Gait::crawl(const Enemy& enemy) {
  const float awake = (enemy.mode == Mode::Idle ? kCrawlRate : kRousedCrawlRate) * (1 + 2 * enemy.warning());
  const float wanted = enemy.isDormant() ? glm::mix(kDormantRate, 2 * kRousedCrawlRate, enemy.alarm) : awake;
  rate = glm::mix(rate, wanted, easing(5, kTickSeconds));
  cycles = glm::fract(cycles + rate * kTickSeconds);
}

void Gait::animate(Entity& entity, float lag, float offset) const {
  const float then = cycles - rate * lag + offset;
  if (entity.model->clips.size() > static_cast<std::size_t>(SwimClip::Hit))
    return blendSwimClips(entity, *this, then, lag);
  entity.playCycles(then);
  const auto joints = static_cast<float>(std::max<std::size_t>(entity.model->joints.size(), 1));
  for (NodePose& node : entity.pose) node.angles = node.angles * swing - turning * (kTrailPerTurn / joints);
}

Placement Gait::leaning(Placement placement, float lag) const {
  const float wag = kWag * swing * std::sin(kTau * (cycles - rate * lag));
  placement.orientation *= glm::angleAxis(-kBankPerTurn * turning.y + wag, kForward);
  return placement;
}

void Gaits::advance(const State& state) {
  while (players_.size() < state.players.size())
    players_.push_back(players_.empty() ? Gait{} : firstGait(static_cast<Id>(players_.size())));
  for (std::size_t index = 0; index < state.players.size(); ++index) players_[index].race(state.players[index]);
  for (const Enemy& enemy : state.enemies) {
    Gait& gait = enemies_.try_emplace(enemy.id, firstGait(enemy.id)).first->second;
    if (isSperm(enemy.species)) {
      gait.swim(enemy);
    } else {
      gait.crawl(enemy);
    }
  }
  if (enemies_.size() > state.enemies.size()) {
    std::erase_if(enemies_, [&](const auto& entry) { return findEnemy(state, entry.first) == nullptr; });
  }
}

Gait Gaits::of(const Enemy& enemy) const {
  const auto found = enemies_.find(enemy.id);
  return found == enemies_.end() ? firstGait(enemy.id) : found->second;
}

float kickOf(const Tail& tail) {
  return tail.sinceStroke < 1 ? std::exp(-kKickDecay * tail.sinceStroke) : 0;
}

bool isSperm(Species species) {
  return species == Species::Fighter || species == Species::Racer;
}

}  // namespace zygote::voyage
