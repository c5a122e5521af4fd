#include "game/obstacles/view/moment.hpp"

namespace zygote::obstacles {

Moment between(const Moment& from, const Moment& to, float amount) {
  Moment moment = to;
  moment.seconds = glm::mix(from.seconds, to.seconds, static_cast<double>(amount));
  moment.gait.feet = glm::mix(from.gait.feet, to.gait.feet, amount);
  for (const auto field : {&Gait::yaw, &Gait::bank, &Gait::stride, &Gait::effort, &Gait::flight, &Gait::stretch,
                           &Gait::spin, &Gait::stumble, &Gait::cheer}) {
    moment.gait.*field = glm::mix(from.gait.*field, to.gait.*field, amount);
  }
  moment.chase.focus = glm::mix(from.chase.focus, to.chase.focus, amount);
  for (const auto field : {&Chase::drop, &Chase::soar, &Chase::rush, &Chase::show}) {
    moment.chase.*field = glm::mix(from.chase.*field, to.chase.*field, amount);
  }
  for (std::size_t index = 0; index < to.platformTops.size(); ++index) {
    moment.platformTops[index] = glm::mix(from.platformTops[index], to.platformTops[index], amount);
  }
  for (std::size_t index = 0; index < to.crates.size(); ++index) {
    if (from.crates[index] && to.crates[index])
      moment.crates[index] = blend(*from.crates[index], *to.crates[index], amount);
  }
  return moment;
}

}  // namespace zygote::obstacles
