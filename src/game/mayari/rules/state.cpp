#include "game/mayari/rules/state.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

constexpr float kTrunkHeight = 12;
/// A lantern is passed only from about its own height, not from the cliff above it or the meadow below.
constexpr float kLanternHeight = 3;
constexpr float kPortalReach = 2.6F;

}  // namespace

int RunProgress::shardCount() const {
  return static_cast<int>(std::ranges::count(shards, true));
}

State::State(std::shared_ptr<const Valley> valley, RunProgress progress)
    : valley_(std::move(valley)),
      simulation_(-kUp * kGravity),
      land_(simulation_.add({.shape = physics::Terrain{valley_->terrain.heights()}, .layer = layer::kLand})),
      player_(simulation_),
      fixtures_(valley_->fixtures.begin(), valley_->fixtures.end()),
      progress_(std::move(progress)),
      section_(progress_.farthestSection) {
  progress_.shards.resize(valley_->shards.size());
  for (const Tree& tree : valley_->trees) {
    simulation_.add({.shape = physics::Cylinder{fixture::kTrunkRadius * tree.size, kTrunkHeight * tree.size},
                     .placement = {tree.at},
                     .layer = layer::kPost});
  }
  for (const BoulderPuzzle& puzzle : valley_->puzzles)
    puzzles_.emplace_back(puzzle, simulation_, puzzle.section < section_);
  putBack();
  updateFixtures();
}

const Events& State::tick(const Input& input, bool endlessFloat) {
  events_.clear();
  ++ticks_;
  const Input obeyed = wonAt_ || returning_ > movement::kReturnTicks / 4 ? Input{} : input;
  if (!wonAt_) workSwitches(input);
  updateFixtures();

  pushing_ = false;
  for (Boulders& boulders : puzzles_) pushing_ |= boulders.push(simulation_, player_, obeyed);
  const Gait gait{swift_, endlessFloat, pushing_};
  player_.steer(simulation_, obeyed, gait, events_);
  simulation_.step(kTickSeconds);
  player_.settle(simulation_, gait, events_);
  for (Boulders& boulders : puzzles_) boulders.settle(simulation_, valley_->terrain, events_);

  if (returning_ > 0 && --returning_ == movement::kReturnTicks / 2) {
    putBack();
    events_.push_back({Event::Kind::PutBack, player_.position()});
  }
  if (returning_ < movement::kReturnTicks / 2 && !wonAt_) {
    checkSafety();
    touchThings();
  }
  return events_;
}

void State::workSwitches(const Input& input) {
  const auto pressed = [&](Action action) { return input.held(action) && !lastInput_.held(action); };
  if (pressed(Action::DayNight)) {
    night_ = !night_;
    events_.push_back({night_ ? Event::Kind::NightCalled : Event::Kind::DayCalled, player_.position()});
  }
  if (pressed(Action::RedSun)) redSun_ = !redSun_;
  if (pressed(Action::Swift)) swift_ = !swift_;
  lastInput_ = input;
}

void State::updateFixtures() {
  for (FixtureState& fixture : fixtures_) {
    const bool unlocked = fixture.plan().part == Part::Door && puzzles_[fixture.plan().puzzle].solved();
    fixture.tick(simulation_, player_, night_, unlocked);
  }
}

void State::putBack() {
  const Section& section = valley_->sections[section_];
  player_.place(simulation_, section.at + kUp * movement::kRadius, section.heading);
}

void State::teleport(Vec3 position) {
  returning_ = 0;
  player_.place(simulation_, position, player_.heading());
}

void State::checkSafety() {
  const Terrain& terrain = valley_->terrain;
  const Vec3 at = player_.position();
  const bool inWater = at.y < terrain.waterLevelAt(onMap(at));
  const bool inTheWild = player_.standingOn() == land_ && terrain.isWild(onMap(at));
  const bool underground = at.y < terrain.heightAt(onMap(at)) - movement::kRadius;
  if (!inWater && !inTheWild && !underground && player_.ticksAloft() < movement::kMaxTicksAdrift) return;
  events_.push_back({inWater ? Event::Kind::Splashed : Event::Kind::Strayed, at});
  returning_ = movement::kReturnTicks;
  ++falls_;
}

void State::touchThings() {
  const Vec3 at = player_.position();
  for (std::size_t section = 0; section < valley_->sections.size() && player_.standingOn(); ++section) {
    const Vec3 lantern = valley_->sections[section].at;
    if (glm::distance(at, lantern) > kLanternReach || std::abs(at.y - lantern.y) > kLanternHeight) continue;
    section_ = section;
    if (section > progress_.farthestSection) events_.push_back({Event::Kind::LanternLit, lantern});
    progress_.farthestSection = std::max(progress_.farthestSection, section);
  }
  for (std::size_t shard = 0; shard < valley_->shards.size(); ++shard) {
    if (progress_.shards[shard] || glm::distance(at, valley_->shards[shard]) > kShardReach) continue;
    progress_.shards[shard] = true;
    events_.push_back({Event::Kind::ShardFound, valley_->shards[shard]});
  }
  if (glm::distance(onMap(at), onMap(valley_->portal)) < kPortalReach &&
      std::abs(at.y - valley_->portal.y - kPortalRadius) < kPortalRadius + 1) {
    wonAt_ = ticks_;
    events_.push_back({Event::Kind::PortalReached, at});
  }
}

std::uint64_t State::hash() const {
  StateHash hash;
  simulation_.addTo(hash);
  player_.addTo(hash);
  for (const FixtureState& fixture : fixtures_) hash.add(fixture.solid(), fixture.top());
  for (const Boulders& boulders : puzzles_) boulders.addTo(hash);
  for (const bool found : progress_.shards) hash.add(found);
  for (const float amount : lastInput_.amounts) hash.add(amount);
  hash.add(progress_.farthestSection, section_, night_, redSun_, swift_, returning_, falls_, ticks_,
           wonAt_.value_or(0));
  return hash.value();
}

}  // namespace zygote::mayari
