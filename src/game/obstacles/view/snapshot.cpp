#include "game/obstacles/view/snapshot.hpp"

namespace zygote::obstacles {

Snapshot between(const Snapshot& from, const Snapshot& to, float amount) {
  Snapshot snapshot = to;
  snapshot.seconds = glm::mix(from.seconds, to.seconds, static_cast<double>(amount));
  snapshot.gait.feet = glm::mix(from.gait.feet, to.gait.feet, amount);
  for (const auto field :
       {&Gait::yaw, &Gait::bank, &Gait::stride, &Gait::effort, &Gait::flight, &Gait::stretch, &Gait::spin,
        &Gait::stumble, &Gait::cheer, &Gait::tumble, &Gait::dive, &Gait::tuck, &Gait::ride}) {
    snapshot.gait.*field = glm::mix(from.gait.*field, to.gait.*field, amount);
  }
  snapshot.chase.focus = glm::mix(from.chase.focus, to.chase.focus, amount);
  for (const auto field :
       {&Chase::yaw, &Chase::pitch, &Chase::roll, &Chase::drop, &Chase::soar, &Chase::rush, &Chase::show}) {
    snapshot.chase.*field = glm::mix(from.chase.*field, to.chase.*field, amount);
  }
  for (std::size_t index = 0; index < to.platformTops.size(); ++index) {
    snapshot.platformTops[index] = glm::mix(from.platformTops[index], to.platformTops[index], amount);
  }
  for (std::size_t index = 0; index < to.crates.size(); ++index) {
    if (from.crates[index] && to.crates[index])
      snapshot.crates[index] = blend(*from.crates[index], *to.crates[index], amount);
  }
  for (std::size_t index = 0; index < to.toys.size(); ++index) {
    snapshot.toys[index] = blend(from.toys[index], to.toys[index], amount);
  }
  return snapshot;
}

}  // namespace zygote::obstacles
