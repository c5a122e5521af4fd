#pragma once

#include <memory>

#include "game/game_options.hpp"
#include "game/input.hpp"
#include "game/obstacles/rules/runner.hpp"

namespace zygote::obstacles {

/// In the order of Game::actions.
enum class Action { Left, Right, Jump, Stop, Dive, Restart };

/// All that a fall puts back as it was.
struct Attempt {
  Attempt(const std::shared_ptr<const Course>& course, Vec3 start)
      : physics(course), runner(physics, start), starsTaken(course->stars.size()) {}

  CoursePhysics physics;
  Runner runner;
  std::vector<bool> starsTaken;
};

/// One level being run, from its tick 0 to its finish line, through any number of falls.
class Race {
 public:
  explicit Race(std::shared_ptr<const Course> course);

  /// What it returns is good until the next call.
  const Events& tick(const Input& input, const GameOptions& options);
  void teleport(Vec3 position);
  void face(Vec3 direction);

  const Course& course() const { return *course_; }
  const Attempt& attempt() const { return attempt_; }
  const Runner& runner() const { return attempt_.runner; }
  std::int64_t ticks() const { return ticks_; }
  /// The clock, which stops at the finish line.
  double seconds() const;
  bool finished() const { return finishTick_.has_value(); }
  std::int64_t ticksSinceFinish() const { return ticks_ - finishTick_.value_or(ticks_); }
  int falls() const { return falls_; }
  std::size_t gatesPassed() const { return gatesPassed_; }
  bool cheated() const { return cheated_; }
  Medal medal() const;

  void addTo(StateHash& hash) const;

 private:
  Intent intentOf(const Input& input, const GameOptions& options) const;
  void takeStars();
  void passGates();
  bool hasFallen() const;
  bool isOverTheLine() const;

  std::shared_ptr<const Course> course_;
  Attempt attempt_;
  Input lastInput_;
  Events events_;
  std::int64_t ticks_ = 0;
  std::optional<std::int64_t> finishTick_;
  int falls_ = 0;
  std::size_t gatesPassed_ = 0;
  bool cheated_ = false;
};

}  // namespace zygote::obstacles
