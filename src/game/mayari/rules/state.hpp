// The rules of Mayari: one journey through a valley. She can't lose. Wherever she comes to harm, or strays, she is put
// back at the last lantern that she passed.
#pragma once

#include <cstdint>

#include "game/mayari/rules/boulders.hpp"
#include "game/mayari/rules/fixtures.hpp"

namespace zygote::mayari {

/// What of a journey is worth keeping.
struct RunProgress {
  std::size_t farthestSection = 0;
  std::vector<bool> shards;  ///< Whether she has found each of the valley's.

  int shardCount() const;
};

class State {
 public:
  /// She starts by day at the journey's farthest lantern, with the puzzles before it solved.
  State(std::shared_ptr<const Valley> valley, RunProgress progress);

  /// Returns what happened, which is good until the next tick.
  const Events& tick(const Input& input, bool endlessFloat = false);
  void teleport(Vec3 position);
  void face(float heading) { player_.face(heading); }

  const Valley& valley() const { return *valley_; }
  const physics::PhysicsWorld& simulation() const { return simulation_; }
  const Player& player() const { return player_; }
  const std::vector<FixtureState>& fixtures() const { return fixtures_; }
  const std::vector<Boulders>& puzzles() const { return puzzles_; }
  const RunProgress& progress() const { return progress_; }
  /// The one whose lantern she passed last.
  std::size_t section() const { return section_; }
  bool night() const { return night_; }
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
  void updateFixtures();
  void putBack();
  void checkSafety();
  void touchThings();

  std::shared_ptr<const Valley> valley_;
  physics::PhysicsWorld simulation_;
  physics::BodyId land_;
  Player player_;
  std::vector<FixtureState> fixtures_;
  std::vector<Boulders> puzzles_;
  RunProgress progress_;
  std::size_t section_;
  Input lastInput_;
  Events events_;
  bool night_ = false;
  bool redSun_ = false;
  bool swift_ = false;
  bool pushing_ = false;
  int returning_ = 0;
  int falls_ = 0;
  std::int64_t ticks_ = 0;
  std::optional<std::int64_t> wonAt_;
};

}  // namespace zygote::mayari
