#include <algorithm>

#include "core/hash.hpp"
#include "game/obstacles/view/course_scene.hpp"
#include "game/obstacles/view/lighting.hpp"
#include "game/obstacles/view/toy_plans.hpp"

namespace zygote::obstacles {
namespace {

constexpr float kBefore = 70;  ///< How far the scenery goes on beyond the start and the finish.
constexpr float kBeyond = 150;
constexpr std::size_t kIslandKinds = 5;
constexpr float kWaySpacing = 6;
constexpr float kWayClearance = 5;
constexpr float kSmallestClearance = 8;

class Decorator {
 public:
  Decorator(const Course& course, ModelCache& toys, const BlockMesher& mesher)
      : course_(course),
        toys_(toys),
        mesher_(mesher),
        random_(StateHash().add(std::string_view(course.name)).value()) {}

  SceneObject decorate() {
    every(28, [this](float distance, float side) { addCloudBank(distance, side); });
    every(21, [this](float distance, float side) { addIsland(distance, side); });
    every(47, [this](float distance, float side) { addBalloon(distance, side); });
    if (isNight()) {
      every(11, [this](float distance, float side) { addSkyLantern(distance, side); });
    } else {
      every(60, [this](float distance, float side) { addPaperPlane(distance, side); });
      every(170, [this](float distance, float /*side*/) { addRainbow(distance); });
    }
    addPalace(course_.start() - kForward * 30.0F, kPi);
    addPalace(course_.finish() + kForward * 44.0F, 0);
    if (!course_.track.isPlain()) windAlongTrack();
    return std::move(whole_);
  }

 private:
  bool isNight() const { return course_.setting == Setting::Night; }

  /// It has all been placed in course space. What a bend or a hill then brings too near the way is left out.
  void windAlongTrack() {
    std::vector<Vec3> way;
    const auto addWay = [&](Vec3 from, float length) {
      for (int step = 0; step <= static_cast<int>(length / kWaySpacing); ++step) {
        way.push_back(course_.track.toWorld(from + kForward * (static_cast<float>(step) * kWaySpacing)));
      }
    };
    for (const Platform& platform : course_.platforms) {
      addWay(platform.top - kForward * (platform.length / 2), platform.length);
    }
    // Much of a fork is thin air.
    for (const Fork& fork : course_.forks) addWay(fork.entry, fork.end - distanceOf(fork.entry));
    std::vector<SceneObject> kept;
    for (SceneObject& object : whole_.children) {
      const Vec3 place(object.transform[3]);
      const Section section = course_.track.at(distanceOf(place));
      const Vec3 point = section.centre + section.right() * place.x + kUp * place.y;
      // A cloud is scaled to its radius, and is half as tall as it is wide. A rainbow is meant to span the way.
      const float radius = std::max(glm::length(object.transform[0]), kSmallestClearance);
      const bool isInTheWay = std::ranges::any_of(
          way, [&](Vec3 ground) { return glm::length((ground - point) * Vec3(1, 1.6F, 1)) < radius + kWayClearance; });
      if (isInTheWay && object.model != toys_.dyed("rainbow")) continue;
      object.transform = moved(point) * turned(section.yaw, kUp) * moved(-place) * object.transform;
      kept.push_back(std::move(object));
    }
    whole_.children = std::move(kept);
  }

  /// At this spacing along the course, on the left and the right by turns.
  void every(float spacing, const std::function<void(float distance, float side)>& add) {
    const auto count = static_cast<int>((kBefore + course_.length + kBeyond) / spacing);
    for (int index = 0; index < count; ++index) {
      add((static_cast<float>(index) + random_.between(0.7F, 1)) * spacing - kBefore, index % 2 == 0 ? 1 : -1);
    }
  }

  /// A point this far outside the level's width, and this far above the nearest platform.
  Vec3 beside(float distance, float side, float out, float up) const {
    const auto away = [&](const Platform& platform) { return std::abs(distanceOf(platform.top) - distance); };
    const auto nearest = std::ranges::min_element(
        course_.platforms, [&](const Platform& a, const Platform& b) { return away(a) < away(b); });
    return {side * (course_.width / 2 + out), nearest->top.y + up, -distance};
  }

  SceneObject cloud(Vec3 centre, float radius) {
    return {.model = toys_.toy(random_.chance(0.5F) ? "cloud1" : "cloud2"),
            .transform = moved(centre) * turned(random_.between(-0.5F, 0.5F), kUp) * scaled(Vec3(radius)),
            .tint = Colour(skyOf(course_).cloudLight, 1),
            .flash = skyOf(course_).cloudShade};
  }

  void addCloudBank(float distance, float side) {
    const float radius = random_.between(17, 25);
    const float top = course_.abyss() - random_.between(3, 8);
    whole_.children.push_back(cloud({side * random_.between(12, 30), top - radius / 2, -distance}, radius));
    const Vec3 far = beside(distance, -side, random_.between(38, 70), random_.between(-24, -8));
    whole_.children.push_back(cloud(far, random_.between(18, 30)));
  }

  void addIsland(float distance, float side) {
    constexpr float kRadius = 8;
    const Vec3 ground = beside(distance, side, random_.between(4, 18), random_.between(-6, -1));
    SceneObject toy = islandToy(islands_++);
    toy.transform = turned(-side * random_.between(0.2F, 0.7F), kUp) * toy.transform;
    whole_.children.push_back({.transform = moved(ground),
                               .animations = {bob(kUp * 0.5F, 0.12F, random_.unit())},
                               .children = {cloud(-kUp * (kRadius * 0.3F), kRadius), std::move(toy)}});
  }

  void addPalace(Vec3 ground, float turn) {
    whole_.children.push_back({.transform = moved(ground) * turned(turn, kUp),
                               .children = {cloud(-kUp * 4.5F, 15), castle({4, 2, 3, 2, 4})}});
  }

  SceneObject islandToy(std::size_t number) {
    switch (number % kIslandKinds) {
      case 0: return castle({3, 2, 4});
      case 1: return {.children = {pinwheel(-2, 1.1F), pinwheel(1.6F, 1.7F)}};
      case 2: return castle({2, 3});
      case 3:
        return {.model = toys_.dyed("stacker"),
                .transform = scaled(Vec3(1.5F)),
                .animations = {sway(kForward, 0.06F, 0.3F)}};
      default:
        return {.model = toys_.dyed("duck"),
                .transform = turned(kPi, kUp) * scaled(Vec3(3.8F)),
                .animations = {sway(kRight, 0.07F, 0.3F)}};
    }
  }

  SceneObject castle(const std::vector<int>& heights) {
    SceneObject walls = mesher_.towers(heights, random_);
    for (const std::size_t column : {std::size_t{0}, heights.size() - 1}) {
      walls.children.push_back({.model = toys_.dyed(random_.chance(0.5F) ? "roof1" : "roof2"),
                                .transform = moved(BlockMesher::topOf(heights, column)) * scaled(Vec3(1.85F))});
    }
    return walls;
  }

  SceneObject pinwheel(float aside, float size) {
    const SceneObject wheel{.model = toys_.part("pinwheel", "wheel"),
                            .transform = moved(kUp * kPinwheelHeight),
                            .animations = {spin(kForward, random_.between(0.25F, 0.45F))}};
    return {.model = toys_.part("pinwheel", "stick"),
            .transform = moved(kRight * aside) * turned(aside * 0.08F, kForward) * scaled(Vec3(size)),
            .animations = {sway(kForward, 0.05F, 0.3F, random_.unit())},
            .children = {wheel}};
  }

  void addBalloon(float distance, float side) {
    const Vec3 basket = beside(distance, -side, random_.between(8, 40), random_.between(6, 15));
    whole_.children.push_back(
        {.model = toys_.toy(random_.chance(0.6F) ? "balloon1" : "balloon2"),
         .transform = moved(basket) * scaled(Vec3(1.9F)),
         .animations = {bob(kUp * 0.6F, 0.1F, random_.unit()), sway(kForward, 0.05F, 0.17F), spin(kUp, 0.02F)},
         .flash = isNight() ? Vec3(0.3F, 0.15F, 0.03F) : Vec3(0)});
  }

  void addSkyLantern(float distance, float side) {
    const bool isStar = random_.chance(0.4F);
    const Vec3 place = beside(distance, side, random_.between(-4, 26), random_.between(5, 18));
    whole_.children.push_back(
        {.model = toys_.dyed(isStar ? "star" : "lantern"),
         .transform = moved(place) * scaled(Vec3(random_.between(1, 1.6F))),
         .animations = {bob(kUp * 0.6F, 0.15F, random_.unit()), sway(kForward, 0.2F, 0.2F, random_.unit())},
         .halo = faded(kLanternHalo, isStar ? 0.4F : 1)});
  }

  /// The plane hangs on the rim of a turntable that can't be seen.
  void addPaperPlane(float distance, float side) {
    const SceneObject plane{.model = toys_.dyed("plane"),
                            .transform = moved(kRight * 8.0F) * turned(-0.5F, kForward),
                            .animations = {bob(kUp, 0.3F)}};
    whole_.children.push_back({.transform = moved(beside(distance, side, 2, random_.between(7, 10))),
                               .animations = {spin(kUp, 0.13F, random_.unit())},
                               .children = {plane}});
  }

  void addRainbow(float distance) {
    const float radius = course_.width / 2 + 15;
    const Vec3 centre = beside(distance, 0, 0, -9);
    whole_.children.push_back({.model = toys_.dyed("rainbow"), .transform = moved(centre) * scaled(Vec3(radius))});
    for (const float side : {-0.87F, 0.87F}) whole_.children.push_back(cloud(centre + Vec3(side * radius, 1, 0), 12));
  }

  const Course& course_;
  ModelCache& toys_;
  const BlockMesher& mesher_;
  Random random_;
  SceneObject whole_{.castsShadow = false};
  std::size_t islands_ = random_.below(kIslandKinds);
};

}  // namespace

SceneObject buildScenery(const Course& course, ModelCache& toys, const BlockMesher& mesher) {
  return Decorator(course, toys, mesher).decorate();
}

}  // namespace zygote::obstacles
