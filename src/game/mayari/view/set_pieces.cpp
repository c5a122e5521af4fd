#include "game/mayari/view/set_pieces.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/palette.hpp"
#include "game/mayari/view/style.hpp"

namespace zygote::mayari {
namespace {

constexpr float kSmallThingRange = 90;
/// Nearer than this, a tree is drawn whole.
constexpr float kTreeRange = 75;
constexpr float kSpotDrop = 25;
constexpr Vec3 kLamplight{1, 0.66F, 0.25F};

void addTrees(const SceneBuilder& scene) {
  constexpr std::array kNear{Prop::Round, Prop::Pine, Prop::Cherry, Prop::Palm, Prop::Cactus, Prop::Fir};
  constexpr std::array kFar{Prop::FarRound, Prop::FarPine,   Prop::FarCherry,
                            Prop::FarPalm,  Prop::FarCactus, Prop::FarFir};
  for (const Tree& tree : scene.state.valley().trees) {
    const bool near = scene.isNear(tree.at, kTreeRange);
    const Quat sway = glm::angleAxis(0.012F * std::sin(0.9F * scene.seconds() + tree.at.x), kForward);
    // One that the camera has come into would hide her.
    const Vec2 fromEye = onMap(tree.at - scene.frame.camera.placement().position);
    const float clear = scene.state.valley().terrain.sea() ? glm::smoothstep(2.5F, 5.0F, glm::length(fromEye)) : 1;
    if (clear == 0) continue;
    Actor& actor = scene.props.add(
        scene.frame, (near ? kNear : kFar)[static_cast<std::size_t>(tree.species)],
        Placement{tree.at, sway}.matrix() * standing(Vec3(0), tree.at.z, Vec3(tree.size * (near ? 1 : 1.3F))), near);
    actor.tint.a = clear;
    actor.keepDetail = tree.species == Species::Palm;  // Simplified, it loses its thin fronds.
  }
}

/// A lantern fades as it comes between the camera and her, and goes altogether where the camera is in it.
float opacityOfLantern(const SceneBuilder& scene, const Mat4& transform) {
  constexpr std::array kPostAndLamp{Vec3(0, 0.8F, 0), Vec3(0, 1.8F, 0), Vec3(0.2F, 2.9F, 0), Vec3(0.95F, 2.4F, 0)};
  constexpr float kFaintest = 0.15F;
  /// The line of sight stops so far short of her, so that a lantern just behind her stays whole.
  constexpr float kShortOfHer = 1.2F;
  const Vec3 eye = scene.frame.camera.placement().position;
  const Vec3 toHer = scene.state.player().body().blended(scene.blend).position + kUp * movement::kRadius - eye;
  const Vec3 sight = directionOr(toHer, kForward);
  const float length = std::max(0.0F, glm::length(toHer) - kShortOfHer);
  float opacity = 1;
  for (const Vec3 part : kPostAndLamp) {
    const Vec3 offset = Vec3(transform * Vec4(part, 1)) - eye;
    const float aside = glm::distance(offset, sight * std::clamp(glm::dot(offset, sight), 0.0F, length));
    opacity = std::min({opacity, glm::mix(kFaintest, 1.0F, glm::smoothstep(0.9F, 1.5F, aside)),
                        glm::smoothstep(1.0F, 2.5F, glm::length(offset))});
  }
  return opacity;
}

void addLanterns(const SceneBuilder& scene) {
  const Valley& valley = scene.state.valley();
  for (std::size_t i = 0; i < valley.sections.size(); ++i) {
    const Section& section = valley.sections[i];
    if (!scene.isNear(section.at, kSmallThingRange)) continue;
    // It stands ahead and to the right of where she is put back, and hangs over the path.
    const Vec2 foot = onMap(section.at + glm::angleAxis(section.heading, kUp) * Vec3(2.9F, 0, -1.5F));
    const Mat4 transform = standing(atHeight(foot, valley.terrain.heightAt(foot)), section.heading + kPi);
    const float opacity = opacityOfLantern(scene, transform);
    scene.props.add(scene.frame, Prop::Lantern, transform).tint.a = opacity;
    Actor& lamp = scene.props.add(scene.frame, Prop::Lamp, transform);
    lamp.tint.a = opacity;
    if (i > scene.state.progress().farthestSection) continue;
    const Vec3 flame = transform * Vec4(lamp.model->bounds.centre, 1);
    lamp.tint = {0.4F, 0.35F, 0.2F, opacity};
    lamp.flash = kLamplight * (0.95F + 0.05F * std::sin(7 * scene.seconds()));
    scene.frame.sprites.push_back({flame, 2.2F, {kLamplight, (0.25F + 0.5F * scene.darkness) * opacity}});
    if (scene.darkness > 0 && scene.isNear(flame, 45))
      scene.frame.lights.push_back({flame, Vec3(0.62F, 0.27F, 0) * scene.darkness, 7});
  }
}

void addPuzzle(const SceneBuilder& scene, const Boulders& puzzle) {
  const BoulderPuzzle& plan = puzzle.plan();
  std::size_t seatsTaken = 0;
  for (const Boulder& boulder : puzzle.all()) {
    if (boulder.phase != Boulder::Phase::Rolling) ++seatsTaken;
    const Placement placement = boulder.body.blended(scene.blend);
    scene.props.add(scene.frame, Prop::Boulder, placement.matrix());
    if (boulder.phase == Boulder::Phase::Rolling && scene.isNear(placement.position, kSmallThingRange))
      scene.addSpot(placement.position, 0.85F * boulder::kRadius);
    if (boulder.phase == Boulder::Phase::Seated)
      scene.props.add(scene.frame, Prop::Moss, standing(plan.seats[boulder.seat]), false);
  }
  for (std::size_t seat = 0; seat < plan.seats.size(); ++seat) {
    const Vec3 top = plan.seats[seat];
    if (!scene.isNear(top, kSmallThingRange)) continue;
    scene.props.add(scene.frame, Prop::Bowl, standing(top - kUp * 2.3F), false);
    // A ring of stars rises from each empty seat.
    for (int star = 0; star < 16 && seat >= seatsTaken; ++star) {
      const auto own = static_cast<float>(star);
      const float risen = glm::fract(0.25F * scene.seconds() + 0.38F * own);
      const Vec3 at = top + Vec3(2.3F * std::cos(own * kTau / 16), 6 * risen - 2, 2.3F * std::sin(own * kTau / 16));
      scene.frame.sprites.push_back({at, 0.55F, {kStarGold, std::sin(kPi * risen)}, SpriteImage::Star, 0, 0.6F});
    }
  }
}

void addShards(const SceneBuilder& scene) {
  const std::vector<Vec3>& shards = scene.state.valley().shards;
  for (std::size_t i = 0; i < shards.size(); ++i) {
    if (scene.state.progress().shards[i] || !scene.isNear(shards[i], kSmallThingRange)) continue;
    const Vec3 at = shards[i] + kUp * (0.15F * std::sin(2 * scene.seconds()));
    scene.props.add(scene.frame, Prop::Shard, standing(at, 1.8F * scene.seconds(), Vec3(1.4F)));
    scene.frame.sprites.push_back({at, 2.2F, {kStarGold, 0.6F}});
    scene.twinkle(at + Vec3(0.5F, 0.6F, 0), 0.9F, Colour(1));
  }
}

void addPortal(const SceneBuilder& scene) {
  const Vec3 middle = scene.state.valley().portal + kUp * kPortalRadius;
  const Vec3 toEye = scene.frame.camera.placement().position - middle;
  // It turns its face to whoever looks, and is larger from afar, so that it shows from the start.
  const float size = 1 + 1.2F * glm::smoothstep(40.0F, 200.0F, glm::length(toEye));
  const Vec3 at = middle + kUp * (kPortalRadius * (size - 1));
  const Quat turn = facing(atHeight(onMap(-toEye), 0)) * glm::angleAxis(0.5F * scene.seconds(), kForward);
  scene.props.add(scene.frame, Prop::Portal, Placement{at, turn}.matrix() * standing(Vec3(0), 0, Vec3(size)), false);
  scene.frame.sprites.push_back({at, 17 * size, {kPortalOrange, 1}, SpriteImage::Glow, 0, 0.3F, Vec3(0), false});
  scene.frame.sprites.push_back({at + turn * -kForward, 4.5F * size, {1, 0.6F, 0.3F, 0.8F}});
  if (scene.isNear(middle, kSmallThingRange / 2))
    scene.frame.lights.push_back({middle, kPortalOrange * (0.3F + scene.darkness), 13});
  for (int spark = 0; spark < 24; ++spark) {
    const auto own = static_cast<float>(spark);
    const float left = 1 - glm::fract(0.2F * scene.seconds() + 0.618F * own);
    const Vec3 offset = turn * Vec3(std::cos(own + 2 * left), std::sin(own + 2 * left), 0.1F) * (size * (3 + 7 * left));
    scene.frame.sprites.push_back(
        {at + offset, 0.7F * size, {kStarGold, std::sin(kPi * left)}, SpriteImage::Star, own, 0.7F});
  }
}

/// `own` is any random direction.
void addButterfly(const SceneBuilder& scene, Vec3 at, Vec3 own, float size) {
  const float beat = std::sin(17 * scene.seconds() + 50 * own.x);
  const Vec3 scale = Vec3(0.7F + 0.3F * beat, 0.8F - 0.6F * beat, 1) * size;
  Actor& butterfly =
      scene.props.add(scene.frame, Prop::Butterfly,
                      standing(at + kUp * (0.05F * beat), 20 * own.z + 0.6F * scene.seconds(), scale), false);
  butterfly.tint = {own.x > 0.1F ? kStarGold : own.z > 0 ? kPetalPink : kMoonBlue, 1};
}

/// It falls through a band of heights round the eye, over and over.
void addSnowflake(const SceneBuilder& scene, Vec2 place, Vec3 own) {
  constexpr float kBand = 14;
  const Vec3 eye = scene.frame.camera.placement().position;
  const float share = glm::fract((9 * own.y - 1.1F * scene.seconds() - eye.y) / kBand);
  const Vec3 at = atHeight(place, eye.y + kBand * (share - 0.5F));
  const float range = glm::distance(at, eye);
  if (range < 3 || range > 30) return;
  scene.frame.sprites.push_back({at, 0.2F, {1, 1, 1, std::sin(kPi * share)}, SpriteImage::Mote, 0, 0.3F});
}

/// Fireflies by night and butterflies by day, or else snow: at most one to each cell of a grid, as far as they can be
/// seen.
void addMotes(const SceneBuilder& scene) {
  constexpr float kCell = 6;
  constexpr int kCellsEachWay = 6;
  const Terrain& terrain = scene.state.valley().terrain;
  const Vec3 eye = scene.frame.camera.placement().position;
  const bool snows = styleOf(scene.state.valley().look).snows;
  const glm::ivec2 home(glm::floor(onMap(eye) / kCell));
  for (int row = home.y - kCellsEachWay; row <= home.y + kCellsEachWay; ++row) {
    for (int column = home.x - kCellsEachWay; column <= home.x + kCellsEachWay; ++column) {
      const Vec3 own = Random(static_cast<std::uint64_t>(row * 977 + column)).direction();
      const Vec3 wander = glm::sin(own * 40.0F + Vec3(0.31F, 0.53F, 0.41F) * scene.seconds());
      const Vec2 place = (Vec2(column, row) + 0.5F) * kCell + onMap(wander) * 2.6F;
      const Vec3 at =
          atHeight(place, std::max(terrain.heightAt(place), scene.state.waterLevelAt(place)) + 2 + 1.4F * wander.y);
      const float range = glm::distance(at, eye);
      const float seen =
          glm::smoothstep(1.5F, 4.0F, range) * (1 - glm::smoothstep(0.7F, 1.0F, range / (kCell * kCellsEachWay)));
      const float lit =
          seen * scene.darkness * glm::smoothstep(-0.7F, 0.4F, std::sin(1.7F * scene.seconds() + 90 * own.x));
      if (snows) {
        addSnowflake(scene, place, own);
        continue;
      }
      const bool overSea = terrain.sea() && terrain.heightAt(place) < Sea::kEbb;
      if (lit > 0 && !overSea) scene.frame.sprites.push_back({at, 0.22F + 0.012F * range, {1.5F, 1.7F, 0.4F, lit}});
      if (seen > 0 && scene.darkness < 1 && own.y > 0.75F && !overSea)
        addButterfly(scene, at, own, seen * (1 - scene.darkness));
    }
  }
}

}  // namespace

void SceneBuilder::twinkle(Vec3 at, float radius, Colour colour) const {
  // A dark star must cover what is behind it, to be seen.
  const float radiance = Vec3(colour) == kTrailViolet ? 0 : 0.5F;
  const float pulse = 0.62F + 0.38F * std::sin(3.2F * seconds() + 1.7F * at.x + 1.1F * at.z);
  frame.sprites.push_back({at, radius * pulse, colour, SpriteImage::Star, 0, radiance});
}

void SceneBuilder::addSpot(Vec3 above, float radius) const {
  const auto below = state.simulation().castRay(above, above - kUp * kSpotDrop, layer::kFooting);
  if (!below || state.waterLevelAt(onMap(above)) > below->point.y) return;
  const Placement ground{below->point, Quat(kUp, below->normal)};
  Actor& spot = frame.addActor(props.disc(), ground.matrix() * standing(kUp * 0.045F, 0, Vec3(radius)));
  spot.tint = {0.12F, 0.1F, 0.35F, 0.22F};
  spot.castsShadow = false;
}

void addSetPieces(const SceneBuilder& scene) {
  addTrees(scene);
  addLanterns(scene);
  for (const Boulders& puzzle : scene.state.puzzles()) addPuzzle(scene, puzzle);
  for (const CarrierState& carrier : scene.state.carriers()) addCarrier(scene, carrier);
  addShards(scene);
  addPortal(scene);
  addMotes(scene);
}

}  // namespace zygote::mayari
