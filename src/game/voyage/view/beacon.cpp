#include "game/voyage/view/beacon.hpp"

#include <algorithm>

#include "game/voyage/view/palette.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr std::array kLeads{52.0F, 42.0F, 33.0F, 25.0F, 18.0F, 12.0F, 6.0F};
constexpr int kTicksBetweenLooks = 6;
constexpr float kFollowRate = 5;
constexpr float kDimmed = 0.2F;

Vec3 farthestInSight(const Level& level, Vec3 from) {
  Vec3 point = from;
  for (const float lead : kLeads) {
    point = level.route->ahead(from, lead);
    if (inSight(*level.world, from, point)) break;
  }
  return point;
}

}  // namespace

void Beacon::cut(const Level& level, const State& state) {
  target_ = lead_ = farthestInSight(level, state.person().position());
  wake_.fill(target_);
}

void Beacon::advance(const Level& level, const State& state) {
  if (state.tick % kTicksBetweenLooks == 0) target_ = farthestInSight(level, state.person().position());
  const float share = easing(kFollowRate, kTickSeconds);
  brightness_ = glm::mix(brightness_, state.person().target == kNoId ? 1 : kDimmed, share);
  lead_ = glm::mix(lead_, target_, share);
  std::shift_right(wake_.begin(), wake_.end(), 1);
  wake_[0] = glm::mix(wake_[1], lead_, share);
}

void Beacon::paint(const SceneBuilder& scene) const {
  const Vec3 centre = position(scene.viewParams.blend);
  const Sphere& goal = scene.level.goal;
  // It merges into the goal's own light.
  const float presence =
      brightness_ * glm::smoothstep(goal.radius, goal.radius + 20, glm::distance(centre, goal.centre));
  if (presence <= 0 || scene.state.outcome != Outcome::Playing) return;
  const Colour colour = faded(hue::kBeacon, presence);
  const float size = 0.4F + glm::distance(centre, scene.eye().position) / 60;
  const auto ripple = static_cast<float>(glm::fract(scene.heartbeats));
  const auto add = [&](SpriteImage image, float radius, Colour tone, float turn) {
    scene.sprite({centre, radius * size, tone, image, turn, 1, Vec3(0), false});
  };
  add(SpriteImage::Cloud, 5, faded(colour, 0.55F), 0.2F * scene.seconds);
  add(SpriteImage::Star, 3.4F + 1.6F * scene.pulse(), colour, 0);
  add(SpriteImage::Ring, 1 + 4 * ripple, faded(colour, 0.7F * (1 - ripple) * (1 - ripple)), 0);
  scene.light(centre, faded(colour, 0.55F), 26);

  for (std::size_t age = 2; age + 1 < kWakeTicks; age += 2) {
    const float share = static_cast<float>(age) / kWakeTicks;
    const float angle = 9 * share - 4 * scene.seconds + (age % 4 == 0 ? kPi : 0);
    const Vec3 twist = scene.eye().orientation * Vec3(std::cos(angle), std::sin(angle), 0) * (2.6F * share);
    scene.sprite({.position = glm::mix(wake_[age + 1], wake_[age], scene.viewParams.blend) + twist,
                  .radius = 0.2F * size,
                  .colour = faded(colour, 1 - share),
                  .image = SpriteImage::Mote});
  }
}

}  // namespace zygote::voyage
