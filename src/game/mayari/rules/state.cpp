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
  for (const Caster& caster : valley_->casters) casters_.emplace_back(caster, simulation_);
  for (const Carrier& carrier : valley_->carriers) carriers_.emplace_back(carrier, valley_->terrain, simulation_);
  putBack();
  updateFixtures();
}

const Events& State::tick(const Input& input, bool endlessFloat) {
  events_.clear();
  ++ticks_;
  const Input obeyed = wonAt_ || returning_ > movement::kReturnTicks / 4 ? Input{} : input;
  if (!wonAt_) workSwitches(input);
  turnTide();
  updateFixtures();

  pushing_ = false;
  for (Boulders& boulders : puzzles_) {
    pushing_ |= boulders.push(simulation_, player_, obeyed);
    for (const CasterState& caster : casters_) {
      if (const std::optional<Wedge>& shadow = caster.shadow()) boulders.guide(simulation_, *shadow);
    }
  }
  Gait gait{swift_, endlessFloat, pushing_, riding()};
  moveCarriers(gait);
  player_.steer(simulation_, obeyed, gait, events_);
  simulation_.step(kTickSeconds);
  player_.settle(simulation_, gait, events_);
  const float sea = seaLevel(valley_->terrain, conditions_.tide);
  for (Boulders& boulders : puzzles_) boulders.settle(simulation_, valley_->terrain, sea, events_);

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
    conditions_.night = !night();
    if (night()) conditions_.calledFrom = onMap(player_.position());
    events_.push_back({night() ? Event::Kind::NightCalled : Event::Kind::DayCalled, player_.position()});
  }
  if (pressed(Action::RedSun)) redSun_ = !redSun_;
  if (pressed(Action::Swift)) swift_ = !swift_;
  if (pressed(Action::Hint)) events_.push_back({Event::Kind::HintAsked, player_.position()});
  lastInput_ = input;
}

void State::turnTide() {
  if (const std::optional<Sea>& sea = valley_->terrain.sea()) {
    conditions_.tide =
        std::clamp(conditions_.tide + (night() ? kTickSeconds : -kTickSeconds) / sea->seconds, 0.0F, 1.0F);
  }
}

bool State::tideRuns() const {
  return valley_->terrain.sea() && conditions_.tide != (night() ? 1.0F : 0.0F);
}

float State::waterLevelAt(Vec2 place) const {
  return std::max(valley_->terrain.waterLevelAt(place), seaLevel(valley_->terrain, conditions_.tide));
}

bool State::riding() const {
  return night() && std::ranges::any_of(carriers_, [this](const CarrierState& carrier) {
           return carrier.plan().kind == Carrier::Kind::Swan && carrier.carries(player_);
         });
}

void State::updateFixtures() {
  for (FixtureState& fixture : fixtures_) {
    const bool unlocked = fixture.plan().part == Part::Door && puzzles_[fixture.plan().puzzle].solved();
    fixture.tick(simulation_, player_, night(), unlocked);
  }
  for (CasterState& caster : casters_) caster.tick(simulation_, player_, night(), conditions_.calledFrom);
}

void State::moveCarriers(Gait& gait) {
  for (CarrierState& carrier : carriers_) {
    carrier.tick(simulation_, player_, conditions_, carrier.plan().section <= section_);
    if (!carrier.carries(player_)) continue;
    if (carrier.plan().kind == Carrier::Kind::Puffer && !night()) {
      player_.bounce(carrier::kBounceHeight);
      events_.push_back({Event::Kind::Bounced, player_.feet()});
      continue;
    }
    const Vec3 toSaddle = gait.riding ? carrier.previous().top - player_.position() : Vec3(0);
    gait.drift = atHeight(onMap(carrier.velocity() + toSaddle * carrier::kSaddleRate), 0);
  }
}

void State::putBack() {
  const Section& section = valley_->sections[section_];
  player_.place(simulation_, section.at + kUp * movement::kRadius, section.heading);
  conditions_.calledFrom = onMap(section.at);
  for (CarrierState& carrier : carriers_) carrier.sendHome(simulation_, conditions_);
}

Situation State::situation() const {
  Situation situation{player_.position(), section_, conditions_};
  for (const FixtureState& fixture : fixtures_) situation.fixtureHeights.push_back(fixture.top().y);
  for (const CarrierState& carrier : carriers_) situation.carriers.push_back(carrier.whereabouts());
  return situation;
}

void State::restore(const Situation& situation) {
  section_ = situation.section;
  conditions_ = situation.conditions;
  // Out of the way, or whatever she was leaning on would wait for her to move.
  teleport(situation.position + kUp * Terrain::kReach);
  updateFixtures();
  for (std::size_t i = 0; i < fixtures_.size(); ++i) fixtures_[i].restore(simulation_, situation.fixtureHeights[i]);
  for (std::size_t i = 0; i < carriers_.size(); ++i) carriers_[i].restore(simulation_, situation.carriers[i]);
  teleport(situation.position);
}

void State::teleport(Vec3 position) {
  returning_ = 0;
  player_.place(simulation_, position, player_.heading());
}

void State::checkSafety() {
  const Terrain& terrain = valley_->terrain;
  const Vec3 at = player_.position();
  const bool inWater = at.y < waterLevelAt(onMap(at));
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
  for (const CasterState& caster : casters_) hash.add(caster.shadow().value_or(Wedge()).way);
  for (const CarrierState& carrier : carriers_) hash.add(carrier.whereabouts().heading, carrier.whereabouts().swum);
  if (valley_->terrain.sea()) hash.add(conditions_.tide, conditions_.calledFrom);
  for (const bool found : progress_.shards) hash.add(found);
  for (const float amount : lastInput_.amounts) hash.add(amount);
  hash.add(progress_.farthestSection, section_, night(), redSun_, swift_, returning_, falls_, ticks_,
           wonAt_.value_or(0));
  return hash.value();
}

}  // namespace zygote::mayari
