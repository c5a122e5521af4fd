#include "game/voyage/view/beacon.hpp"

#include <algorithm>

#include "game/voyage/view/chase_camera.hpp"
#include "game/voyage/view/palette.hpp"
#include "game/voyage/view/player_look.hpp"
#include "game/voyage/view/situation.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr std::array kLeads{52.0F, 42.0F, 33.0F, 25.0F, 18.0F, 12.0F, 6.0F};
constexpr int kTicksBetweenLooks = 6;
constexpr float kFollowRate = 5;
constexpr float kBeaconInFight = 0.12F;
constexpr float kBeaconAtCrosshair = 0.35F;
constexpr Vec2 kBeaconFadeAngles{0.05F,
                                 0.22F};  ///< From the crosshair: dimmest within one, and whole beyond the other.

Vec3 farthestInSight(const Level& level, const Player& person) {
  const FlowField& route = guidingRoute(level, person);
  Vec3 point = person.position();
  for (const float lead : kLeads) {
    point = route.ahead(person.position(), lead);
    if (inSight(*level.world, person.position(), point)) break;
  }
  return point;
}

float beaconBrightness(const Level& level, const State& state) {
  if (isUnguided(level, state.person())) return 0;
  const bool fighting =
      state.person().target != kNoId || std::ranges::any_of(state.enemies, [&state](const Enemy& enemy) {
        return threatensPerson(enemy, state) && enemy.seesPlayer;
      });
  return fighting ? kBeaconInFight : 1;
}

/// It merges into the light of the goal, or of a gland.
float clearOfGoals(const Level& level, Vec3 beacon) {
  const auto clearOf = [beacon](const Sphere& goal) {
    return glm::smoothstep(goal.radius, goal.radius + 20, glm::distance(beacon, goal.centre));
  };
  float clear = clearOf(level.goal);
  for (const Gland& gland : level.glands) clear *= clearOf(gland.body);
  return clear;
}

float clearOfCrosshair(const SceneBuilder& scene, Vec3 beacon) {
  const Vec3 eye = scene.eye().position;
  const float chord =
      glm::distance(directionOr(beacon - eye, kForward), directionOr(aimPoint(scene.player) - eye, kForward));
  return glm::mix(kBeaconAtCrosshair, 1.0F, glm::smoothstep(kBeaconFadeAngles.x, kBeaconFadeAngles.y, chord));
}

}  // namespace

void Beacon::cut(const Level& level, const State& state) {
  target_ = lead_ = farthestInSight(level, state.person());
  brightness_ = wantedBrightness_ = beaconBrightness(level, state);
  wake_.fill(target_);
}

void Beacon::advance(const Level& level, const State& state) {
  if (state.tick % kTicksBetweenLooks == 0) {
    target_ = farthestInSight(level, state.person());
    wantedBrightness_ = beaconBrightness(level, state);
  }
  const float share = easing(kFollowRate, kTickSeconds);
  brightness_ = glm::mix(brightness_, wantedBrightness_, share);
  lead_ = glm::mix(lead_, target_, share);
  std::shift_right(wake_.begin(), wake_.end(), 1);
  wake_[0] = glm::mix(wake_[1], lead_, share);
}

void Beacon::paint(const SceneBuilder& scene) const {
  const Vec3 centre = position(scene.viewParams.blend);
  const float presence = brightness_ * clearOfGoals(scene.level, centre);
  if (presence < 0.01F || scene.state.outcome != Outcome::Playing) return;
  const Colour colour = faded(hue::kBeacon, presence * clearOfCrosshair(scene, centre));
  const float size = 0.4F + glm::distance(centre, scene.eye().position) / 60;
  const auto ripple = static_cast<float>(glm::fract(scene.heartbeats));
  const auto add = [&](SpriteImage image, float radius, Colour tone, float turn) {
    scene.sprite({centre, radius * size, tone, image, turn, 1, Vec3(0), false});
  };
  add(SpriteImage::Cloud, 5, faded(colour, 0.55F), 0.2F * scene.seconds);
  add(SpriteImage::Star, 3.4F + 1.6F * scene.pulse(), colour, 0);
  add(SpriteImage::Ring, 1 + 4 * ripple, faded(colour, 0.7F * (1 - ripple) * (1 - ripple)), 0);
  // The light on the walls does not follow the aim, or they would flicker.
  scene.light(centre, faded(hue::kBeacon, 0.55F * presence), 26);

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
