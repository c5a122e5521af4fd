// How toys look. Each has a part that follows its body in the simulation, and most have a stand.
#include <algorithm>

#include "game/obstacles/rules/toy_body.hpp"
#include "game/obstacles/rules/tuning.hpp"
#include "game/obstacles/view/course_scene.hpp"
#include "game/obstacles/view/toy_plans.hpp"

namespace zygote::obstacles {
namespace {

using namespace tuning;

class ToyDresser {
 public:
  ToyDresser(const Course& course, std::size_t index, ModelCache& toys, const BlockMesher& mesher)
      : course_(course),
        toy_(course.toys[index]),
        index_(index),
        toys_(toys),
        mesher_(mesher),
        random_(index + 1),
        stand_{.transform = course.track.toWorld(Placement{toy_.place}).matrix()},
        body_{.animations = {[index](const Snapshot& now) { return now.toys[index].matrix(); }}} {}

  SceneObject dress() {
    switch (toy_.kind) {
      case Toy::Kind::Spring: dressSpring(); break;
      case Toy::Kind::Seesaw: dressSeesaw(); break;
      case Toy::Kind::Turntable: dressTurntable(); break;
      case Toy::Kind::Fan: dressFan(); break;
      case Toy::Kind::Marble: body_.children = {part("marble", scaled(Vec3(kMarbleRadius)))}; break;
      case Toy::Kind::Skateboard: dressSkateboard(); break;
      case Toy::Kind::Tower: dressTower(); break;
    }
    return {.children = {std::move(stand_), std::move(body_)}};
  }

 private:
  SceneObject part(const std::string& name, const Mat4& transform) const {
    return {.model = toys_.dyedPart("playthings", name), .transform = transform};
  }

  /// A short pillar whose top is at `top`.
  void addPlinth(Vec3 top, Vec2 size) {
    SceneObject plinth = mesher_.slab({size.x, kPlatformDepth, size.y}, random_);
    plinth.transform = moved(top - kUp * (kPlatformDepth / 2));
    plinth.castsShadow = false;
    stand_.children.push_back(std::move(plinth));
  }

  void dressSpring() {
    constexpr float kCoilRadius = 0.55F;
    constexpr float kFloatingCoil = 2;
    const bool isAfloat = std::ranges::none_of(course_.platforms, [&](const Platform& platform) {
      return platform.covers(toy_.place) && platform.top.y == toy_.place.y;
    });
    const float foot = isAfloat ? -kFloatingCoil : 0;
    const auto extend = [index = index_, base = stand_.transform[3].y + foot](const Snapshot& now) {
      return scaled({1, std::max(now.toys[index].position.y - base, kPadDepth), 1});
    };
    for (const Vec2 side : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
      const Vec2 corner = side * (Vec2(toy_.width, toy_.length) / 2.0F - kCoilRadius * 1.3F);
      SceneObject coil = part("coil", moved({corner.x, foot, corner.y}) * scaled({kCoilRadius, 1, kCoilRadius}));
      coil.animations = {extend};
      stand_.children.push_back(std::move(coil));
    }
    if (isAfloat)
      stand_.children.push_back(part("pad", moved(kUp * foot) * scaled({toy_.width, kPadDepth, toy_.length})));
    const float radius = 0.42F * std::min(toy_.width, toy_.length);
    body_.children = {part("pad", scaled({toy_.width, kPadDepth, toy_.length})),
                      part("target", moved(kUp * (kPadDepth / 2)) * scaled({radius, 1, radius}))};
  }

  void dressSeesaw() {
    constexpr float kFulcrum = 2.2F;
    const bool aside = toy_.tipsAside();
    body_.children = {part(aside ? "rocker" : "ruler", scaled({toy_.width, kPlankDepth, toy_.length}))};
    const Mat4 top = moved(kUp * (toy_.pivotHeight() - kPlankDepth)) * turned(aside ? kPi / 2 : 0, kUp);
    stand_.children = {part("fulcrum", top * scaled({(aside ? toy_.length : toy_.width) + 1.5F, kFulcrum, kFulcrum}))};
  }

  void dressTurntable() {
    const float radius = toy_.discRadius();
    // Its arrows point the way that it turns.
    body_.children = {part("record", scaled({std::copysign(radius, toy_.speed), kDiscDepth, radius}))};
    body_.castsShadow = false;
  }

  void dressFan() {
    const ToyRig rig = rigOf(toy_, course_.track);
    const Mat4 size = scaled(Vec3(std::get<physics::Cylinder>(rig.body.shape).radius));
    body_.children = {part("rotor", size)};
    stand_ = part("cage", rig.body.placement.matrix() * size);
    body_.castsShadow = stand_.castsShadow = false;
  }

  void dressSkateboard() {
    constexpr float kWheel = 0.5F;
    const float axle = -kBoardDepth / 2 - kWheel;
    body_.children = {part("deck", scaled({toy_.width, kBoardDepth, toy_.length}))};
    for (const float side : {-toy_.width / 2, toy_.width / 2}) {
      for (const float end : {-0.3F, 0.3F}) {
        body_.children.push_back(part("wheel", moved({side, axle, end * toy_.length}) * scaled(Vec3(kWheel))));
      }
      const Vec3 middle{side, axle - kBoardDepth / 2 - kWheel, -toy_.reach / 2};
      stand_.children.push_back(part("rail", moved(middle) * scaled({1, 1, toy_.reach + toy_.length})));
    }
    const Vec3 end{0, -kBoardDepth, -toy_.reach - toy_.length / 2};
    stand_.children.push_back(part("buffer", moved(end) * scaled({toy_.width + 1, 1, 1})));
    stand_.castsShadow = false;
  }

  void dressTower() {
    body_.children = {mesher_.slab({toy_.width, kTowerDepth, toy_.length}, random_)};
    const bool isBridge = toy_.way.x == 0;
    const Vec2 size = isBridge ? Vec2(toy_.width, BlockMesher::kBlockSide) : Vec2(BlockMesher::kBlockSide, toy_.width);
    addPlinth(isBridge ? toy_.way * (size.y / 2) - kUp * kTowerDepth : -toy_.way * (size.x / 2), size);
  }

  const Course& course_;
  const Toy& toy_;
  std::size_t index_;
  ModelCache& toys_;
  const BlockMesher& mesher_;
  Random random_;
  SceneObject stand_;  ///< About the toy's place.
  SceneObject body_;
};

}  // namespace

SceneObject buildToy(const Course& course, std::size_t index, ModelCache& toys, const BlockMesher& mesher) {
  return ToyDresser(course, index, toys, mesher).dress();
}

}  // namespace zygote::obstacles
