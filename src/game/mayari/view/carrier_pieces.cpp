#include <algorithm>

#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/palette.hpp"
#include "game/mayari/view/set_pieces.hpp"
#include "scene/transforms.hpp"

namespace zygote::mayari {
namespace {

constexpr float kCarrierRange = 110;
constexpr float kWayRange = 62;
constexpr float kWayMarkSpacing = 3;
constexpr Vec3 kFlukeRoot{0, -2.3F, 5.6F};

/// A row of stars along the way that a creature will go.
void addWay(const SceneBuilder& scene, const Carrier& plan) {
  const Colour colour{glm::mix(kTrailViolet, kStarGold, scene.darkness), 1};
  float ahead = 0;
  for (std::size_t i = 1; i < plan.route.size(); ++i) {
    const float length = glm::distance(plan.route[i - 1], plan.route[i]);
    for (; ahead < length; ahead += kWayMarkSpacing) {
      const Vec3 at = glm::mix(plan.route[i - 1], plan.route[i], ahead / length);
      if (!scene.isNear(at, kWayRange)) continue;
      scene.frame.sprites.push_back({at, 0.5F, colour, SpriteImage::Star, 0, 0.5F * scene.darkness});
    }
    ahead -= length;
  }
}

void addSnores(const SceneBuilder& scene, Vec3 nose) {
  for (int bubble = 0; bubble < 3; ++bubble) {
    const float age = glm::fract(0.3F * scene.seconds() + static_cast<float>(bubble) / 3 + nose.x);
    scene.frame.sprites.push_back({nose + Vec3(0.5F * std::sin(7 * age), 3.5F * age, 0),
                                   0.3F + 0.7F * age,
                                   {kTrailViolet, std::sin(kPi * age)},
                                   SpriteImage::Bubble,
                                   0,
                                   0});
  }
}

}  // namespace

void addCreature(const SceneBuilder& scene, Carrier::Kind kind, const Mat4& transform, bool awake) {
  const auto add = [&](Prop prop, const Mat4& own) {
    scene.props.add(scene.frame, prop, own).flash = Vec3(0.16F, 0.13F, 0.06F) * scene.darkness;
  };
  const float stroke = std::sin((awake ? 3.4F : 1.1F) * scene.seconds() + transform[3].y);
  const Mat4 breathing = transform * scaled({1 + 0.025F * stroke, 1, 1});
  if (kind == Carrier::Kind::Swan) add(awake ? Prop::Swan : Prop::SwanAsleep, breathing);
  if (kind == Carrier::Kind::Puffer) add(awake ? Prop::Puffer : Prop::PufferAsleep, breathing);
  if (kind != Carrier::Kind::Whale) return;
  add(awake ? Prop::Whale : Prop::WhaleAsleep, breathing);
  add(Prop::Fluke, transform * moved(kFlukeRoot) * turned((awake ? 0.35F : 0.08F) * stroke, kRight));
}

void addCarrier(const SceneBuilder& scene, const CarrierState& carrier) {
  const Carrier& plan = carrier.plan();
  const Vec3 top = glm::mix(carrier.previous().top, carrier.top(), scene.blend);
  if (!scene.isNear(top, kCarrierRange)) return;
  if (plan.kind == Carrier::Kind::Raft) {
    scene.props.add(scene.frame, Prop::Raft, standing(top, carrier.whereabouts().heading)).flash =
        Vec3(0.2F, 0.13F, 0.02F) * scene.darkness;
    return;
  }
  addWay(scene, plan);
  const Mat4 transform =
      standing(top, glm::mix(carrier.previous().heading, carrier.whereabouts().heading, scene.blend));
  addCreature(scene, plan.kind, transform, scene.state.night());
  if (!scene.state.night() && scene.isNear(top, kWayRange)) addSnores(scene, transform * Vec4(0, 0, -4, 1));
}

}  // namespace zygote::mayari
