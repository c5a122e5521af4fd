#include <algorithm>

#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/palette.hpp"
#include "game/mayari/view/set_pieces.hpp"

namespace zygote::mayari {
namespace {

constexpr float kShadowRange = 150;
constexpr float kOutlineRange = 65;
constexpr float kOutlineSpacing = 3;
constexpr float kShadowOpacity = 0.8F;
constexpr Vec3 kSunStone = rgb(0xffd88a);
constexpr Vec3 kMoonStone = rgb(0xb4c4f8);
constexpr Vec3 kPillarStone = rgb(0xfdeede);
constexpr Vec3 kDialStone = rgb(0xa4ecd8);
constexpr Vec3 kFireflyGreen{1.2F, 1.5F, 0.4F};

/// Stretches a prop that is 1 each way over the slope.
Mat4 slopeOf(const Wedge& wedge, float width) {
  return standing(wedge.surfaceAt(wedge.lead), std::atan2(-wedge.way.x, -wedge.way.y),
                  {width, wedge.top.y - Sea::kEbb, wedge.length() - wedge.lead});
}

/// Where a shadow would be at the other hour.
void addOutline(const SceneBuilder& scene, const Wedge& wedge, Vec3 colour) {
  scene.props.add(scene.frame, Prop::Ladder, slopeOf(wedge, 2 * shadow::kHalfWidth), false).flash = colour;
  for (int step = 1; step < static_cast<int>(wedge.length() / kOutlineSpacing); ++step) {
    const Vec3 edge = wedge.surfaceAt(kOutlineSpacing * static_cast<float>(step)) +
                      wedge.side() * (step % 2 == 0 ? shadow::kHalfWidth : -shadow::kHalfWidth);
    if (scene.isNear(edge, kOutlineRange)) scene.twinkle(edge, 0.85F, {colour, 1});
  }
}

void addShadow(const SceneBuilder& scene, const Wedge& wedge, float presence) {
  const auto add = [&](Prop prop, const Mat4& transform) {
    Actor& actor = scene.props.add(scene.frame, prop, transform, false);
    actor.flash = kShadowGlow * scene.darkness;
    actor.tint.a = kShadowOpacity * presence;
  };
  const float width = 2 * shadow::kHalfWidth;
  add(Prop::Shadow, slopeOf(wedge, width));
  // Only a round stone shows any of the level part.
  if (wedge.way != kFromSun && wedge.way != kFromMoon) {
    add(Prop::ShadowBlock, standing(wedge.top - kUp * 0.03F, std::atan2(-wedge.way.x, -wedge.way.y),
                                    {width, wedge.top.y - Sea::kEbb, wedge.lead}));
  }
}

void addStone(const SceneBuilder& scene, const Caster& plan) {
  const auto shaft = [&](Prop prop, float rise, Vec2 size, Vec3 tint) {
    const Vec3 top = plan.top + kUp * rise;
    scene.props.add(scene.frame, prop, standing(top, 0, {size.x, top.y - Sea::kEbb + 1, size.y}), false).tint = {tint,
                                                                                                                 1};
  };
  const float wide = 2 * shadow::kHalfWidth;
  const float thin = 2 * shadow::kSteleHalfThickness;
  const Vec3 crest = plan.top + kUp * shadow::kCrownHeight;
  switch (plan.kind) {
    case Caster::Kind::Pillar:
      shaft(Prop::Shaft, 0, Vec2(wide), kPillarStone);
      scene.props.add(scene.frame, Prop::PillarCap, standing(plan.top), false);
      break;
    case Caster::Kind::SunStele:
      shaft(Prop::Shaft, shadow::kCrownHeight, {thin, wide}, kSunStone);
      scene.props.add(scene.frame, Prop::SunCrest, standing(crest, kPi / 2), false);
      break;
    case Caster::Kind::MoonStele:
      shaft(Prop::Shaft, shadow::kCrownHeight, {wide, thin}, kMoonStone);
      scene.props.add(scene.frame, Prop::MoonCrest, standing(crest), false);
      break;
    case Caster::Kind::Dial:
      shaft(Prop::Column, 0, Vec2(1), kDialStone);
      scene.props.add(scene.frame, Prop::DialCap, standing(plan.top), false);
      for (int fly = 0; fly < 8 && scene.isNear(plan.top, kOutlineRange); ++fly) {
        const float bearing = 0.6F * scene.seconds() + kTau * static_cast<float>(fly) / 8;
        const Vec3 round(std::cos(bearing), 0.2F * std::sin(3 * bearing) - 0.25F, std::sin(bearing));
        scene.frame.sprites.push_back({plan.top + round * 4.2F, 0.5F, {kFireflyGreen, 1}});
      }
      break;
  }
}

}  // namespace

void addCaster(const SceneBuilder& scene, const CasterState& caster, float presence) {
  const Caster& plan = caster.plan();
  if (!scene.isNear(plan.top, kShadowRange)) return;
  addStone(scene, plan);
  const State& state = scene.state;
  if (const std::optional<Wedge>& shadow = caster.shadow()) addShadow(scene, *shadow, glm::mix(0.4F, 1.0F, presence));
  // By day, a dial's outline swings as she walks, since the night would be called from where she is.
  const Vec2 her = onMap(state.player().body().blended(scene.blend).position);
  const std::optional<Wedge> other = shadowOf(plan, !state.night(), her);
  if (other && scene.isNear(other->surfaceAt(other->length() / 2), kOutlineRange)) {
    addOutline(scene, *other, state.night() ? kStarGold : kTrailViolet);
  }
}

}  // namespace zygote::mayari
