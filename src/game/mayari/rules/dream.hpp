// The rules of Mayari: one journey through a valley. She can't lose. Wherever she comes to harm, or strays, she is put
// back at the last lantern that she passed.
#pragma once

#include <cstdint>

#include "game/mayari/rules/boulders.hpp"
#include "game/mayari/rules/fixtures.hpp"

namespace zygote::mayari {

/// What of a journey is worth keeping.
struct Journey {
  std::size_t farthestLeg = 0;
  std::vector<bool> shards;  ///< Whether she has found each of the valley's.

  int shardCount() const;
};

class Dream {
 public:
  /// She starts by day at the journey's farthest lantern, with the puzzles before it solved.
  Dream(std::shared_ptr<const Valley> valley, Journey journey);

  /// Returns what happened, which is good until the next tick.
  const Events& tick(const Input& input, bool endlessFloat = false);
  void teleport(Vec3 position);
  void face(float heading) { spirit_.face(heading); }

  const Valley& valley() const { return *valley_; }
  const physics::Simulation& simulation() const { return simulation_; }
  const Spirit& spirit() const { return spirit_; }
  const std::vector<FixtureState>& fixtures() const { return fixtures_; }
  const std::vector<Boulders>& rockeries() const { return rockeries_; }
  const Journey& journey() const { return journey_; }
  /// The one whose lantern she passed last.
  std::size_t leg() const { return leg_; }
  bool night() const { return night_; }
  bool redSun() const { return redSun_; }
  bool swift() const { return swift_; }
  bool pushing() const { return pushing_; }
  /// Counts down from spirit::kReturnTicks while she is being put back.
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
  physics::Simulation simulation_;
  physics::BodyId land_;
  Spirit spirit_;
  std::vector<FixtureState> fixtures_;
  std::vector<Boulders> rockeries_;
  Journey journey_;
  std::size_t leg_;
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
