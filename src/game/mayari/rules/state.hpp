// The rules of Mayari: one journey through a valley. She can't lose. Wherever she comes to harm, or strays, she is put
// back at the last lantern that she passed, and the creatures go home.
#pragma once

#include <cstdint>

#include "game/mayari/rules/boulders.hpp"
#include "game/mayari/rules/carriers.hpp"
#include "game/mayari/rules/fixtures.hpp"

namespace zygote::mayari {

/// What of a journey is worth keeping.
struct RunProgress {
  std::size_t farthestSection = 0;
  std::vector<bool> shards;  ///< Whether she has found each of the valley's.

  int shardCount() const;
};

/// Where she stands, and how she has left all that the hour moves. A search can go on from one.
struct Situation {
  Vec3 position{0};
  std::size_t section = 0;
  Conditions conditions;
  std::vector<float> fixtureHeights;
  std::vector<CarrierState::Whereabouts> carriers;
};

class State {
 public:
  /// She starts by day at the journey's farthest lantern, with the puzzles before it solved.
  State(std::shared_ptr<const Valley> valley, RunProgress progress);

  /// Returns what happened, which is good until the next tick.
  const Events& tick(const Input& input, bool endlessFloat = false);
  void teleport(Vec3 position);
  void face(float heading) { player_.face(heading); }

  Situation situation() const;
  /// Boulders and progress stay as they are.
  void restore(const Situation& situation);

  const Valley& valley() const { return *valley_; }
  const physics::PhysicsWorld& simulation() const { return simulation_; }
  const Player& player() const { return player_; }
  const std::vector<FixtureState>& fixtures() const { return fixtures_; }
  const std::vector<CasterState>& casters() const { return casters_; }
  const std::vector<CarrierState>& carriers() const { return carriers_; }
  const std::vector<Boulders>& puzzles() const { return puzzles_; }
  const RunProgress& progress() const { return progress_; }
  /// The one whose lantern she passed last.
  std::size_t section() const { return section_; }
  const Conditions& conditions() const { return conditions_; }
  bool night() const { return conditions_.night; }
  /// Whether the sea is still rising or falling.
  bool tideRuns() const;
  /// Of a pit's water or of the sea, as it stands now.
  float waterLevelAt(Vec2 place) const;
  /// Whether she is steering a swan.
  bool riding() const;
  bool redSun() const { return redSun_; }
  bool swift() const { return swift_; }
  bool pushing() const { return pushing_; }
  /// Counts down from movement::kReturnTicks while she is being put back.
  int returning() const { return returning_; }
  int falls() const { return falls_; }
  std::int64_t ticks() const { return ticks_; }
  /// The tick on which she touched the portal.
  std::optional<std::int64_t> wonAt() const { return wonAt_; }

  std::uint64_t hash() const;

 private:
  void workSwitches(const Input& input);
  void turnTide();
  void updateFixtures();
  void moveCarriers(Gait& gait);
  void putBack();
  void checkSafety();
  void touchThings();

  std::shared_ptr<const Valley> valley_;
  physics::PhysicsWorld simulation_;
  physics::BodyId land_;
  Player player_;
  std::vector<FixtureState> fixtures_;
  std::vector<CasterState> casters_;
  std::vector<CarrierState> carriers_;
  std::vector<Boulders> puzzles_;
  RunProgress progress_;
  std::size_t section_;
  Input lastInput_;
  Events events_;
  Conditions conditions_;
  bool redSun_ = false;
  bool swift_ = false;
  bool pushing_ = false;
  int returning_ = 0;
  int falls_ = 0;
  std::int64_t ticks_ = 0;
  std::optional<std::int64_t> wonAt_;
};

}  // namespace zygote::mayari
