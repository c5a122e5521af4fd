#include "game/mayari/rules/dream.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

constexpr float kTrunkHeight = 12;
/// A lantern is passed only from about its own height, not from the cliff above it or the meadow below.
constexpr float kLanternHeight = 3;
constexpr float kPortalReach = 2.6F;

}  // namespace

int Journey::shardCount() const {
  return static_cast<int>(std::count(shards.begin(), shards.end(), true));
}

Dream::Dream(std::shared_ptr<const Valley> valley, Journey journey)
    : valley_(std::move(valley)),
      simulation_(-kUp * kGravity),
      land_(simulation_.add({.shape = physics::Terrain{valley_->terrain.heights()}, .layer = layer::kLand})),
      spirit_(simulation_),
      fixtures_(valley_->fixtures.begin(), valley_->fixtures.end()),
      journey_(std::move(journey)),
      leg_(journey_.farthestLeg) {
  journey_.shards.resize(valley_->shards.size());
  for (const Tree& tree : valley_->trees) {
    simulation_.add({.shape = physics::Cylinder{fixture::kTrunkRadius * tree.size, kTrunkHeight * tree.size},
                     .placement = {tree.at},
                     .layer = layer::kPost});
  }
  for (const Rockery& rockery : valley_->rockeries) rockeries_.emplace_back(rockery, simulation_, rockery.leg < leg_);
  putBack();
  updateFixtures();
}

const Events& Dream::tick(const Input& input, bool endlessFloat) {
  events_.clear();
  ++ticks_;
  const Input obeyed = wonAt_ || returning_ > spirit::kReturnTicks / 4 ? Input{} : input;
  if (!wonAt_) workSwitches(input);
  updateFixtures();

  pushing_ = false;
  for (Boulders& boulders : rockeries_) pushing_ |= boulders.push(simulation_, spirit_, obeyed);
  const Gait gait{swift_, endlessFloat, pushing_};
  spirit_.steer(simulation_, obeyed, gait, events_);
  simulation_.step(kTickSeconds);
  spirit_.settle(simulation_, gait, events_);
  for (Boulders& boulders : rockeries_) boulders.settle(simulation_, valley_->terrain, events_);

  if (returning_ > 0 && --returning_ == spirit::kReturnTicks / 2) {
    putBack();
    events_.push_back({Event::Kind::PutBack, spirit_.position()});
  }
  if (returning_ < spirit::kReturnTicks / 2 && !wonAt_) {
    checkSafety();
    touchThings();
  }
  return events_;
}

void Dream::workSwitches(const Input& input) {
  const auto pressed = [&](Action action) { return input.held(action) && !lastInput_.held(action); };
  if (pressed(Action::DayNight)) {
    night_ = !night_;
    events_.push_back({night_ ? Event::Kind::NightCalled : Event::Kind::DayCalled, spirit_.position()});
  }
  if (pressed(Action::RedSun)) redSun_ = !redSun_;
  if (pressed(Action::Swift)) swift_ = !swift_;
  lastInput_ = input;
}

void Dream::updateFixtures() {
  for (FixtureState& fixture : fixtures_) {
    const bool unlocked = fixture.plan().part == Part::Door && rockeries_[fixture.plan().rockery].solved();
    fixture.tick(simulation_, spirit_, night_, unlocked);
  }
}

void Dream::putBack() {
  const Leg& leg = valley_->legs[leg_];
  spirit_.place(simulation_, leg.at + kUp * spirit::kRadius, leg.heading);
}

void Dream::teleport(Vec3 position) {
  returning_ = 0;
  spirit_.place(simulation_, position, spirit_.heading());
}

void Dream::checkSafety() {
  const Terrain& terrain = valley_->terrain;
  const Vec3 at = spirit_.position();
  const bool inWater = at.y < terrain.waterLevelAt(onMap(at));
  const bool inTheWild = spirit_.standingOn() == land_ && terrain.isWild(onMap(at));
  const bool underground = at.y < terrain.heightAt(onMap(at)) - spirit::kRadius;
  if (!inWater && !inTheWild && !underground && spirit_.ticksAloft() < spirit::kMostTicksAdrift) return;
  events_.push_back({inWater ? Event::Kind::Splashed : Event::Kind::Strayed, at});
  returning_ = spirit::kReturnTicks;
  ++falls_;
}

void Dream::touchThings() {
  const Vec3 at = spirit_.position();
  for (std::size_t leg = 0; leg < valley_->legs.size() && spirit_.standingOn(); ++leg) {
    const Vec3 lantern = valley_->legs[leg].at;
    if (glm::distance(at, lantern) > kLanternReach || std::abs(at.y - lantern.y) > kLanternHeight) continue;
    leg_ = leg;
    if (leg > journey_.farthestLeg) events_.push_back({Event::Kind::LanternLit, lantern});
    journey_.farthestLeg = std::max(journey_.farthestLeg, leg);
  }
  for (std::size_t shard = 0; shard < valley_->shards.size(); ++shard) {
    if (journey_.shards[shard] || glm::distance(at, valley_->shards[shard]) > kShardReach) continue;
    journey_.shards[shard] = true;
    events_.push_back({Event::Kind::ShardFound, valley_->shards[shard]});
  }
  if (glm::distance(onMap(at), onMap(valley_->portal)) < kPortalReach &&
      std::abs(at.y - valley_->portal.y - kPortalRadius) < kPortalRadius + 1) {
    wonAt_ = ticks_;
    events_.push_back({Event::Kind::PortalReached, at});
  }
}

std::uint64_t Dream::hash() const {
  StateHash hash;
  simulation_.addTo(hash);
  spirit_.addTo(hash);
  for (const FixtureState& fixture : fixtures_) hash.add(fixture.solid(), fixture.top());
  for (const Boulders& boulders : rockeries_) boulders.addTo(hash);
  for (const bool found : journey_.shards) hash.add(found);
  for (const float amount : lastInput_.amounts) hash.add(amount);
  hash.add(journey_.farthestLeg, leg_, night_, redSun_, swift_, returning_, falls_, ticks_, wonAt_.value_or(0));
  return hash.value();
}

}  // namespace zygote::mayari
