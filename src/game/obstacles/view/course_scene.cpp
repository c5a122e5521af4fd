#include "game/obstacles/view/course_scene.hpp"

#include <algorithm>

#include "game/obstacles/rules/tuning.hpp"
#include "game/obstacles/view/toy_plans.hpp"

namespace zygote::obstacles {
namespace {

using namespace tuning;

constexpr float kStarRadius = 0.55F;
/// At night the course is brighter than the scenery, so that the way stands out.
constexpr Colour kMoonlit{1.4F, 1.35F, 1.1F, 1};

/// From the space of something that stands upright at a place, to the world.
Mat4 standing(const Track& track, Vec3 place) {
  return track.toWorld(Placement{place}).matrix();
}

/// Lanterns on the corners, so that the gaps can be read beyond the runner's own light. None hangs where a wider
/// platform meets this one. With a track, the slab is wound along it.
void addCornerLanterns(SceneObject& slab, const Course& course, const Platform& platform, const Track* track,
                       ModelCache& toys) {
  for (const float side : {-1.0F, 1.0F}) {
    for (const float end : {-1.0F, 1.0F}) {
      const Vec3 corner{side * (platform.width / 2 + 0.7F), 0.7F, end * (platform.length / 2 - 0.3F)};
      const auto adjoins = [&](const Platform& other) {
        return other.covers(platform.top + corner - kForward * end) && other.top.y == platform.top.y && !other.moves();
      };
      if (std::ranges::any_of(course.platforms, adjoins)) continue;
      slab.children.push_back(
          {.model = toys.toy("lantern"),
           .distantModel = toys.dyed("lantern"),
           .transform = moved(track != nullptr ? track->toWorld(platform.top + corner) : corner) * scaled(Vec3(0.7F)),
           .animations = {bob(kUp * 0.2F, 0.4F, side * 0.2F + end * 0.1F)},
           .halo = kLanternHalo});
    }
  }
}

SceneObject buildPlatform(const Course& course, std::size_t index, ModelCache& toys, const BlockMesher& mesher,
                          Random& random) {
  const Platform& platform = course.platforms[index];
  const Track* const winding = course.track.isPlain(platform.start(), platform.end()) ? nullptr : &course.track;
  SceneObject slab = mesher.platform(course, platform, random);
  if (winding == nullptr) {
    slab.transform = standing(course.track, platform.top);
    slab.animations = {
        [index, top = platform.top](const Snapshot& now) { return moved(now.platformTops[index] - top); }};
  }
  if (course.setting == Setting::Night) addCornerLanterns(slab, course, platform, winding, toys);
  return slab;
}

SceneObject buildDuck(const Course& course, std::size_t index, ModelCache& toys) {
  const Duck& duck = course.ducks[index];
  const auto squeeze = [index](const Snapshot& now) {
    const auto age = static_cast<float>(std::clamp(now.seconds - now.ducksHit[index], 0.0, 9.0));
    return stretched(-0.6F * std::exp(-4 * age) * std::cos(18 * age));
  };
  const float phase = 0.37F * static_cast<float>(index);
  // It looks back along the course, and a little to one side so that its shape shows.
  SceneObject whole{.transform =
                        standing(course.track, duck.base) * turned(kPi + (index % 2 == 0 ? 0.6F : -0.6F), kUp)};
  whole.children.push_back({.model = toys.toy("duck"),
                            .distantModel = toys.dyed("duck"),
                            .transform = scaled(Vec3(1.15F)),
                            .animations = {sway(kUp, 0.2F, 0.4F, phase), sway(kForward, 0.07F, 0.8F, phase), squeeze}});
  if (duck.afloat) {
    whole.animations = {bob(kUp * 0.12F, 0.5F, phase)};
    whole.children.push_back({.model = toys.toy("lifebuoy"), .animations = {spin(kUp, 0.1F)}});
  }
  return whole;
}

SceneObject buildStar(const Course& course, std::size_t index, ModelCache& toys) {
  const Vec3 position = course.stars[index].centre;
  constexpr double kVanishSeconds = 0.12;
  const auto vanish = [index](const Snapshot& now) {
    if (now.starsTaken[index] == Snapshot::kNever) return Mat4(1);
    const auto left = static_cast<float>(1 - (now.seconds - now.starsTaken[index]) / kVanishSeconds);
    return left > 0 ? scaled(Vec3(std::min(left, 1.0F))) : kHidden;
  };
  const float phase = position.z * 0.04F;
  return {.model = toys.toy("star"),
          .transform = standing(course.track, position) * scaled(Vec3(kStarRadius)),
          .animations = {vanish, bob(kUp * 0.2F, 0.8F, phase), sway(kUp, 0.7F, 0.6F, phase)}};
}

SceneObject buildSpinner(const Track& track, const Spinner& spinner, ModelCache& toys) {
  return {.transform = standing(track, spinner.base) * moved(-spinner.base),
          .animations = {[spinner](const Snapshot& now) { return spinner.pencilAt(now.seconds).matrix(); }},
          .children = {
              {.model = toys.part("pencil", "shaft"), .transform = scaled({spinner.reach - 0.99F, 1, 1})},
              {.model = toys.part("pencil", "point"), .transform = moved(kRight * spinner.reach)},
              {.model = toys.part("pencil", "rubber"), .transform = turned(kPi, kUp) * moved(kRight * spinner.reach)},
              {.model = toys.toy("hub"), .transform = moved(-kUp * kPencilHeight)}}};
}

SceneObject buildPendulum(const Track& track, const Pendulum& pendulum, ModelCache& toys) {
  const SceneObject ball{
      .model = toys.toy("ball"),
      .animations = {[pendulum](const Snapshot& now) { return pendulum.ballAt(now.seconds).matrix(); },
                     spin(kUp, 0.2F)}};
  const SceneObject balloon{.model = toys.toy("balloon2"), .transform = moved(pendulum.pivot()), .castsShadow = false};
  // The bank is taken out of it where it swings, as it is for its body.
  const auto bank = [pendulum, camber = track.at(distanceOf(pendulum.base)).camber](const Snapshot& now) {
    return moved(kUp * (camber * (pendulum.ballAt(now.seconds).position.x - pendulum.base.x)));
  };
  return {.transform = standing(track, pendulum.base) * moved(-pendulum.base),
          .animations = {bank},
          .children = {ball, balloon}};
}

/// Its bunting jumps as the runner passes under.
SceneObject buildGate(const Course& course, std::size_t index, ModelCache& toys) {
  const Gate& gate = course.gates[index];
  const float width = gate.width + 0.6F;
  const auto jump = [index](const Snapshot& now) {
    const auto age = static_cast<float>(std::clamp(now.seconds - now.gatesPassed[index], 0.0, 9.0));
    return moved(kUp * (std::exp(-4 * age) * std::sin(14 * age)));
  };
  SceneObject whole{.transform = course.track.fitted(gate.foot, Vec3(1))};
  whole.children = {
      {.model = toys.dyedPart("playthings", "bunting"), .transform = scaled({width, 1, 1}), .animations = {jump}},
      {.model = toys.dyedPart("playthings", "line"), .transform = scaled({gate.width, 1, 1}), .castsShadow = false}};
  for (const float side : {-0.5F, 0.5F}) {
    whole.children.push_back(
        {.model = toys.dyedPart("playthings", "post"), .transform = moved(kRight * (side * width))});
  }
  return whole;
}

/// A flag with a bolt of lightning, on each side of the way in.
SceneObject buildForkFlags(const Track& track, const Fork& fork, ModelCache& toys) {
  SceneObject flags;
  for (const float side : {-1.0F, 1.0F}) {
    flags.children.push_back(
        {.model = toys.dyedPart("playthings", "flag"),
         .transform = standing(track, fork.entry + kRight * (side * (fork.width / 2 + 0.3F))) * scaled({side, 1, 1}),
         .animations = {sway(kUp, 0.25F, 0.9F, side / 4)}});
  }
  return flags;
}

SceneObject buildFinish(const Course& course, ModelCache& toys) {
  const float width = course.platforms[course.finishPlatform].width;
  SceneObject finish{.transform = course.track.fitted(course.finish(), Vec3(1))};
  finish.children.push_back({.model = toys.toy("gate"), .transform = scaled(Vec3((width / 2 + 0.4F) / kGateReach))});
  const int tiles = std::max(1, static_cast<int>(width / 2));
  const float side = width / static_cast<float>(tiles);
  for (int tile = 0; tile < tiles; ++tile) {
    const Vec3 corner{static_cast<float>(tile) * side - width / 2, 0.02F, -side};
    finish.children.push_back(
        {.model = toys.toy("chequer"), .transform = moved(corner) * scaled(Vec3(side)), .castsShadow = false});
  }
  return finish;
}

}  // namespace

SceneObject buildCourse(const Course& course, ModelCache& toys, const BlockMesher& mesher) {
  const bool isNight = course.setting == Setting::Night;
  Random random;
  SceneObject whole{.tint = isNight ? kMoonlit : Colour(1)};
  std::vector<SceneObject>& parts = whole.children;
  for (std::size_t index = 0; index < course.platforms.size(); ++index) {
    parts.push_back(buildPlatform(course, index, toys, mesher, random));
  }
  for (const Ramp& ramp : course.ramps) {
    parts.push_back(
        {.model = toys.toy(ramp.trap ? "trap" : "ramp"), .transform = course.track.fitted(ramp.foot, ramp.size)});
  }
  for (std::size_t index = 0; index < course.crates.size(); ++index) {
    const auto tumble = [index](const Snapshot& now) {
      return now.crates[index] ? now.crates[index]->matrix() * scaled(Vec3(kCrateSide)) : kHidden;
    };
    parts.push_back({.model = toys.toy("crate"), .animations = {tumble}});
  }
  for (std::size_t index = 0; index < course.ducks.size(); ++index) {
    parts.push_back(buildDuck(course, index, toys));
    if (isNight) parts.back().flash = {0.24F, 0.16F, 0};
  }
  for (std::size_t index = 0; index < course.stars.size(); ++index) {
    parts.push_back(buildStar(course, index, toys));
  }
  for (const Spinner& spinner : course.spinners) parts.push_back(buildSpinner(course.track, spinner, toys));
  for (const Pendulum& pendulum : course.pendulums) parts.push_back(buildPendulum(course.track, pendulum, toys));
  for (std::size_t index = 0; index < course.toys.size(); ++index)
    parts.push_back(buildToy(course, index, toys, mesher));
  for (std::size_t index = 0; index < course.gates.size(); ++index) parts.push_back(buildGate(course, index, toys));
  for (const Fork& fork : course.forks) parts.push_back(buildForkFlags(course.track, fork, toys));
  parts.push_back(buildFinish(course, toys));
  return whole;
}

}  // namespace zygote::obstacles
