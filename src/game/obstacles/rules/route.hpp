#pragma once

#include <optional>
#include <vector>

#include "game/obstacles/rules/race.hpp"

namespace zygote::obstacles {

/// The safe line takes no fork, and the risky one every fork.
enum class Line { Safe, Risky };

/// What lies on one line through a course, in course space. The autopilot heeds nothing else.
struct Route {
  /// Something that is worth running at, until it is `passedBy` behind.
  struct Lure {
    Vec3 place{0};
    float passedBy = -1;
  };

  struct Ground : Platform {
    bool bounces = false;
  };

  /// Where a flight will end.
  struct Touchdown {
    const Ground* ground = nullptr;
    float distance = 0;
    float seconds = 0;
  };

  Route(const Course& course, Line line);

  /// Supposing that the runner steers well. With `diving`, that she dives now. The first `margin` of a platform
  /// doesn't count, and a negative one allows for a scramble up its edge.
  std::optional<Touchdown> foresee(const Race& race, bool diving, float margin) const;

  std::vector<Lure> lures;
  std::vector<Ground> grounds;
};

}  // namespace zygote::obstacles
