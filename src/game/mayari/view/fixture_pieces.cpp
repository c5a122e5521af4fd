#include <algorithm>

#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/palette.hpp"
#include "game/mayari/view/set_pieces.hpp"
#include "game/mayari/view/style.hpp"

namespace zygote::mayari {
namespace {

constexpr float kSightRange = 100;
constexpr float kHintRange = 60;
constexpr float kPlantSpacing = 2.9F;
constexpr float kPlankSpacing = 1.25F;
constexpr float kDoorLength = 14;
constexpr float kDoorHeight = 7.6F;
constexpr float kStatueHeading = 0.45F;
constexpr float kStatueSize = 0.88F;

float headingOf(const Fixture& plan) {
  const Vec3 way = plan.to - plan.at;
  return std::atan2(-way.x, -way.z);
}

/// Overshoots a little on its way to 1, as a thing that springs up does.
float sprung(float presence) {
  const float left = presence - 1;
  return 1 + left * left * (2.4F * left + 1.4F);
}

/// Calls `place(point, share, index)` at even steps from one end to the other.
template <typename Place>
void alongIt(const Fixture& plan, float spacing, const Place& place) {
  const int count = std::max(1, static_cast<int>(std::round(glm::distance(plan.at, plan.to) / spacing)));
  for (int i = 0; i < count; ++i) {
    const float share = (static_cast<float>(i) + 0.5F) / static_cast<float>(count);
    place(glm::mix(plan.at, plan.to, share), share, i);
  }
}

/// White would be lost on foam, cloud and snow.
Vec3 nightMark(const SceneBuilder& scene) {
  return scene.state.valley().look == Look::Meadow ? Vec3(1) : kTrailViolet;
}

void addHedge(const SceneBuilder& scene, const Fixture& plan, float presence) {
  alongIt(plan, kPlantSpacing, [&](Vec3 at, float share, int index) {
    const auto own = static_cast<float>(index);
    const float size = (1.1F - 1.3F * (share - 0.5F) * (share - 0.5F)) * (index % 2 ? 0.88F : 1) * sprung(presence);
    const float sway = 0.03F * std::sin(1.3F * scene.seconds() + 2 * own);
    const Quat turn = glm::angleAxis(sway, kForward) * glm::angleAxis(2.4F * own + 3 * (1 - presence), kUp);
    const Mat4 transform = Placement{at, turn}.matrix() * standing(Vec3(0), 0, Vec3(size));
    if (presence > 0) scene.props.add(scene.frame, plan.part == Part::Plant ? Prop::Plant : Prop::Bramble, transform);
    if (presence < 1) scene.props.add(scene.frame, Prop::Sprout, standing(at, own), false);
  });
}

void addWalkway(const SceneBuilder& scene, const Fixture& plan, float presence) {
  const bool stairs = plan.part == Part::Stairs;
  const float width = stairs ? fixture::kStairsWidth : fixture::kBridgeWidth;
  const float heading = headingOf(plan);
  const Vec3 side = middleOf(plan).right() * (width / 2);
  alongIt(plan, kPlankSpacing, [&](Vec3 at, float share, int index) {
    // It unrolls from its near end.
    const float grown = sprung(std::clamp(2 * presence - share, 0.0F, 1.0F));
    if (grown > 0.01F) {
      Actor& plank = scene.props.add(scene.frame, Prop::Plank,
                                     standing(at, heading, {width * grown, 1, kPlankSpacing * 0.9F}), false);
      plank.tint = {
          glm::mix(Vec3(1), Vec3(1.25F, 0.9F, 1.1F), 0.5F + 0.5F * std::sin(9 * share - 1.5F * scene.seconds())), 1};
    }
    for (const Vec3 edge : {at - side, at + side}) {
      if (index % 2 == 0 && presence < 1 && scene.isNear(at, kHintRange)) {
        scene.twinkle(edge + kUp * 0.2F, 1, {nightMark(scene), 1 - presence});
      }
      if (index % 2 == 0 && grown > 0.01F && !stairs && scene.isNear(at, kHintRange)) {
        scene.props.add(scene.frame, Prop::Post, standing(edge, heading, Vec3(grown)), false);
      }
    }
  });
  for (const Vec3 edge : {-side, side}) {
    if (stairs || presence < 1) continue;
    const Placement rail{middleOf(plan).position + edge + kUp * 0.9F, middleOf(plan).orientation};
    scene.props.add(scene.frame, Prop::Plank,
                    rail.matrix() * standing(Vec3(0), 0, {0.1F, 0.3F, glm::distance(plan.at, plan.to) - 2}), false);
  }
}

void addStalk(const SceneBuilder& scene, Vec3 top, float size) {
  const Terrain& terrain = scene.state.valley().terrain;
  const Vec3 root = atHeight(onMap(top), std::max(terrain.heightAt(onMap(top)), terrain.waterLevelAt(onMap(top))));
  const float height = top.y - root.y - 0.6F;
  if (height <= 0) return;
  scene.props.add(scene.frame, Prop::Stalk, standing(root, 0, {size, height, size}));
  scene.props.add(scene.frame, Prop::Fronds, standing(root, top.x, Vec3(size * std::min(1.0F, height / 5))));
}

void addPlatform(const SceneBuilder& scene, const FixtureState& fixture, float presence) {
  const Part part = fixture.plan().part;
  const Vec3 top = fixture.top() - kUp * (fixture.lastRise() * (1 - scene.blend));
  if (presence > 0) {
    const Prop prop = part == Part::Moonstone ? Prop::Moonstone
                      : part == Part::Blossom ? Prop::Blossom
                                              : Prop::Sunflower;
    scene.props.add(scene.frame, prop, standing(top, 2 * (1 - presence), Vec3(sprung(presence))),
                    part != Part::Moonstone);
  }
  if (part != Part::Moonstone) addStalk(scene, top, glm::mix(0.45F, 1.0F, presence));
  if (presence == 1 || !scene.isNear(top, kHintRange)) return;
  const Vec3 colour = part == Part::Blossom ? kPetalPink : nightMark(scene);
  // Over open water, stars alone are hard to place.
  const bool overSea = scene.state.valley().terrain.sea().has_value();
  if (overSea && presence == 0) {
    scene.props.add(scene.frame, Prop::Halo, standing(top, 0.3F * scene.seconds()), false).flash = colour;
  }
  const int stars = overSea ? 5 : 14;
  for (int i = 0; i < stars; ++i) {
    const float angle = kTau * static_cast<float>(i) / static_cast<float>(stars);
    scene.twinkle(top + Vec3(std::cos(angle), 0, std::sin(angle)) * fixture::kPlatformRadius, 0.95F,
                  {colour, 1 - presence});
  }
}

void addRock(const SceneBuilder& scene, Vec3 top) {
  const GroundColours& colours = styleOf(scene.state.valley().look).ground;
  const float height = std::max(top.y - Sea::kBed, 1.0F);
  scene.props.add(scene.frame, Prop::Column, standing(top, 0, {1, height, 1})).tint = {colours.strata[1], 1};
  const bool drowns = top.y < scene.state.valley().terrain.highWaterAt(onMap(top));
  scene.props.add(scene.frame, Prop::RockCap, standing(top), false).tint = {drowns ? colours.tidalFlat : colours.grass,
                                                                            1};
}

void addStatue(const SceneBuilder& scene, Vec3 at) {
  constexpr Vec3 kHeldStar{0, 7, 5};
  const Mat4 transform = standing(at, kStatueHeading, Vec3(kStatueSize));
  Actor& statue = scene.props.add(scene.frame, Prop::Statue, transform);
  statue.toon.detail = Toon::Detail::None;
  if (scene.darkness == 0) return;
  // At night the star that she holds shines on her.
  scene.frame.lights.push_back({transform * Vec4(kHeldStar, 1), Vec3(1.1F, 0.85F, 0.35F) * scene.darkness, 9});
  scene.frame.sprites.push_back(
      {transform * Vec4(kHeldStar * Vec3(1, 0.96F, 0.6F), 1), 3, {kStarGold, 0.7F * scene.darkness}});
}

}  // namespace

void addFixture(const SceneBuilder& scene, const FixtureState& fixture, float presence) {
  const Fixture& plan = fixture.plan();
  if (plan.part != Part::Statue && !scene.isNear(plan.at, kSightRange)) return;
  switch (plan.part) {
    case Part::Plant:
    case Part::Bramble: addHedge(scene, plan, presence); break;
    case Part::Bridge:
    case Part::Stairs: addWalkway(scene, plan, presence); break;
    case Part::Blossom:
    case Part::Moonstone:
    case Part::Sunflower: addPlatform(scene, fixture, presence); break;
    case Part::Door: {
      const Vec3 at = middleOf(plan).position - kUp * (kDoorHeight * (1 - presence));
      const Vec3 scale(1, 1, glm::distance(plan.at, plan.to) / kDoorLength);
      if (presence > 0) scene.props.add(scene.frame, Prop::Door, standing(at, headingOf(plan), scale));
      break;
    }
    case Part::Statue: addStatue(scene, plan.at); break;
    case Part::Rock: addRock(scene, plan.at); break;
  }
}

}  // namespace zygote::mayari
