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

void Gait::crawl(const Enemy& enemy) {
  const float awake = (enemy.mode == Mode::Idle ? kCrawlRate : kRousedCrawlRate) * (1 + 2 * enemy.warning());
  const float wanted = enemy.isDormant() ? glm::mix(kDormantRate, 2 * kRousedCrawlRate, enemy.alarm) : awake;
  rate = glm::mix(rate, wanted, easing(5, kTickSeconds));
  cycles = glm::fract(cycles + rate * kTickSeconds);
}

void Gait::animate(Entity& entity, float lag, float offset) const {
  entity.playCycles(cycles - rate * lag + offset);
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
  for (std::size_t index = 0; index < state.players.size(); ++index) players_[index].swim(state.players[index]);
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
