#include "game/voyage/view/tide_look.hpp"

#include <algorithm>

#include "game/voyage/rules/water.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kTideTile = 8;
constexpr float kMaxTideRange = 220;
constexpr float kSwellHeight = 0.3F;
constexpr float kTideBubbleRange = 70;
constexpr Vec3 kMurkLight{0.3F, 0.75F, 0.1F};
constexpr float kMurkRange = 60;  ///< The water begins to turn green when the front is this near.

/// The tide's height at the corners of a square grid round the camera. The rules measure it by the distance from the
/// goal, which a grid follows into every branch and bay.
class TideGrid {
 public:
  explicit TideGrid(const SceneBuilder& scene)
      : side_(2 * static_cast<int>(std::min(scene.farPlane, kMaxTideRange) / kTideTile) + 2),
        origin_(glm::ivec2(glm::floor(Vec2(scene.eye().position.x, scene.eye().position.z) / kTideTile)) - side_ / 2 +
                1) {
    heights_.reserve(static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_));
    for (int row = 0; row < side_; ++row) {
      for (int column = 0; column < side_; ++column) heights_.push_back(measure(scene, placeOf({column, row})));
    }
  }

  int side() const { return side_; }
  Vec2 placeOf(glm::ivec2 corner) const { return Vec2(origin_ + corner) * kTideTile; }
  std::optional<float> measured(glm::ivec2 corner) const {
    if (std::min(corner.x, corner.y) < 0 || std::max(corner.x, corner.y) >= side_) return std::nullopt;
    return heights_[static_cast<std::size_t>(corner.y) * static_cast<std::size_t>(side_) +
                    static_cast<std::size_t>(corner.x)];
  }
  /// A corner in a wall takes the mean of those round it, so that the surface runs on into the wall.
  std::optional<float> extended(glm::ivec2 corner) const {
    if (const std::optional<float> height = measured(corner)) return height;
    Vec2 sumAndCount{0};
    for (int near = 0; near < 9; ++near) {
      if (const auto height = measured(corner + glm::ivec2(near % 3, near / 3) - 1)) sumAndCount += Vec2(*height, 1);
    }
    return sumAndCount.y > 0 ? std::optional(sumAndCount.x / sumAndCount.y) : std::nullopt;
  }

 private:
  static std::optional<float> measure(const SceneBuilder& scene, Vec2 place) {
    const WaterColumn water = scene.level.world->waterAt(place.x, place.y);
    if (water.depth() <= 0) return std::nullopt;
    const std::optional<float> remaining = distanceToGoal(scene.level, {place.x, water.middle(), place.y});
    const std::optional<float> height = remaining ? tideHeight(scene.level, scene.state, *remaining) : std::nullopt;
    if (!height) return std::nullopt;
    return *height + kSwellHeight * std::sin(0.25F * *remaining + 4 * scene.seconds);
  }

  int side_;
  glm::ivec2 origin_;
  std::vector<std::optional<float>> heights_;
};

/// Bubbles over the shallows, and foam where the front stands up.
void paintFroth(const SceneBuilder& scene, const Pool& tile, float steepness) {
  constexpr int kBubbles = 2;
  Random random(static_cast<std::uint64_t>(std::lround(tile.centre.x * 7919 + tile.centre.z)));
  for (int bubble = 0; bubble < kBubbles; ++bubble) {
    const Vec3 place = tile.centre + random.inBall() * Vec3(tile.radius, 0, tile.radius);
    const float risen = glm::fract(random.unit() + 0.4F * scene.seconds);
    scene.sprite(
        {.position = place + kUp * (5 * risen),
         .radius = (0.2F + 0.3F * risen) * (1 + 3 * steepness),
         .colour = faded(hue::kAcid, (1 - risen * risen) * std::max(steepness, scene.within(kTideBubbleRange, place))),
         .image = SpriteImage::Bubble});
  }
  scene.haze(tile.centre, 1.6F * tile.radius, faded(hue::kAcid, 0.3F * steepness));
}

void paintTideTile(const SceneBuilder& scene, const TideGrid& grid, glm::ivec2 first) {
  const auto cornerAt = [&](int corner) { return first + glm::ivec2(corner % 2, corner / 2); };
  if (std::ranges::none_of(std::array{0, 1, 2, 3},
                           [&](int corner) { return grid.measured(cornerAt(corner)).has_value(); }))
    return;
  Vec4 heights{0};
  for (int corner = 0; corner < 4; ++corner) heights[corner] = grid.extended(cornerAt(corner)).value_or(0);
  const Vec2 middle = grid.placeOf(first) + kTideTile / 2;
  const float mean = glm::dot(heights, Vec4(0.25F));
  const Pool tile{{middle.x, mean, middle.y}, kTideTile / 2, Vec3(hue::kAcid), heights - mean};
  const float unevenness = glm::length(heights - mean);
  if (!scene.isInView({tile.centre, kTideTile + unevenness})) return;
  scene.frame.pools.push_back(tile);
  if (scene.level.world->isWater(tile.centre)) paintFroth(scene, tile, glm::smoothstep(3.0F, 7.0F, unevenness));
}

/// One who flees never sees the front, so its light overtakes them, and the water turns green as it gains.
void paintMurk(const SceneBuilder& scene, float front) {
  const float lead = front - scene.state.person().remaining;
  const bool under = isInTide(scene.level, scene.state, {scene.eye().position, 0});
  const float murk = under ? 0.85F : 0.4F * (1 - glm::smoothstep(0.0F, kMurkRange, lead));
  Atmosphere& water = scene.frame.atmosphere;
  for (Vec3* fog : {&water.fogBelow, &water.fogAbove}) *fog = glm::mix(*fog, Vec3(hue::kAcid) * 0.4F, murk);
  for (Vec3* light : {&water.cameraLight, &water.ambient, &water.light}) *light = glm::mix(*light, kMurkLight, murk);
  if (under) water.fogOnset = 0;

  const std::vector<Tide::Station>& stations = scene.level.tide->stations;
  const float position = std::clamp(front / Tide::kStationSpacing, 0.0F, static_cast<float>(stations.size() - 1));
  const auto nearer = static_cast<std::size_t>(position);
  const Vec3 place = glm::mix(stations[nearer].centre, stations[std::min(nearer + 1, stations.size() - 1)].centre,
                              glm::fract(position));
  scene.light(place, faded(hue::kAcid, 1.2F), 1.3F * kMurkRange);
}

}  // namespace

void paintTide(const SceneBuilder& scene) {
  const std::optional<float>& front = scene.state.mechanisms.tide;
  if (!scene.level.tide || scene.level.tide->stations.empty() || !front) return;
  const TideGrid grid(scene);
  for (int row = 0; row + 1 < grid.side(); ++row) {
    for (int column = 0; column + 1 < grid.side(); ++column) paintTideTile(scene, grid, {column, row});
  }
  paintMurk(scene, *front);
}

}  // namespace zygote::voyage
