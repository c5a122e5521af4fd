// Any picture is a level.
#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "game/voyage/level/generated.hpp"
#include "world/carver/noise.hpp"

namespace zygote::voyage {
namespace {

constexpr float kLongerSide = 720;
constexpr float kMinSide = 90;                 ///< A very thin picture is widened to this.
constexpr HeightRange kPictureHeights{0, 80};  ///< For both sheets: there is water where the ceiling is brighter.
constexpr HeightRange kVaultHeights{0, 140};
constexpr float kMinHeadroom = 22;
constexpr float kVaultRise = 34;  ///< The vault billows up by as much as this again.
constexpr int kVaultSide = 193;
constexpr float kOvumRadius = 10;
constexpr float kCloudDepth = 9;  ///< The water that her cloud of cells needs round her.
constexpr float kRimMargin = 55;  ///< The ends keep this far from the bare wall of the rim, where they can.
constexpr float kShortestSwim = 24;
constexpr float kDanger = 0;  ///< Which brings only small enemies, that fit wherever the route runs.

Vec2 extentOf(const HeightMap& floor) {
  const Vec2 cells(floor.width - 1, floor.height - 1);
  return glm::max(cells * (kLongerSide / std::max(cells.x, cells.y)), kMinSide);
}

/// Replaces each value with `combine` of itself and its neighbours: across, and then down.
template <typename Combine>
void filter(HeightMap& map, const Combine& combine) {
  for (const glm::ivec2 axis : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
    const HeightMap before = map;
    for (int row = 0; row < map.height; ++row) {
      for (int column = 0; column < map.width; ++column) {
        const auto beside = [&](int step) {
          return before.at(std::clamp(column + axis.x * step, 0, map.width - 1),
                           std::clamp(row + axis.y * step, 0, map.height - 1));
        };
        map.at(column, row) = combine(beside(-1), beside(0), beside(1));
      }
    }
  }
}

/// A smooth sheet that is nowhere under the floor. Peaks are first spread as far as the blur will then reach, so
/// that blurring can't sink the sheet below them.
HeightMap coverOf(const HeightMap& floor) {
  HeightMap cover(std::min(floor.width, kVaultSide), std::min(floor.height, kVaultSide));
  for (int row = 0; row < floor.height; ++row) {
    for (int column = 0; column < floor.width; ++column) {
      float& peak = cover.at(column * cover.width / floor.width, row * cover.height / floor.height);
      peak = std::max(peak, floor.at(column, row));
    }
  }
  const int blurs = std::max(cover.width, cover.height) / 48;
  const int spreads = blurs + (cover.values.size() < floor.values.size() ? 2 : 0);
  for (int pass = 0; pass < spreads; ++pass)
    filter(cover, [](float a, float b, float c) { return std::max({a, b, c}); });
  for (int pass = 0; pass < blurs; ++pass) filter(cover, [](float a, float b, float c) { return (a + b + c) / 3; });
  return cover;
}

HeightMap vaultOver(const HeightMap& floor) {
  HeightMap vault = coverOf(floor);
  const Vec2 cell = extentOf(floor) / Vec2(vault.width - 1, vault.height - 1);
  for (int row = 0; row < vault.height; ++row) {
    for (int column = 0; column < vault.width; ++column) {
      const Vec2 place = Vec2(column, row) * cell;
      const float billow = 0.85F + 0.4F * smoothNoise(place / 130.0F, 1) - 0.4F * cushionNoise(place / 42.0F, 2);
      const float headroom = kMinHeadroom + kVaultRise * std::clamp(billow, 0.0F, 1.0F);
      vault.at(column, row) = (vault.at(column, row) * kPictureHeights.high + headroom) / kVaultHeights.high;
    }
  }
  return vault;
}

/// The spot with the best `merit`, of those that have the room wanted or are among the roomiest that there are.
template <typename Merit>
NavGrid::Cell bestRoomySpot(const NavGrid& navGrid, const std::vector<NavGrid::Cell>& spots, float wanted,
                            const Merit& merit) {
  float max = 0;
  for (const NavGrid::Cell spot : spots) max = std::max(max, navGrid.at(spot).room);
  const float enough = std::min(wanted, 0.8F * max);
  const NavGrid::Cell last{navGrid.nodes().width - 1, navGrid.nodes().height - 1};
  const auto rank = [&](NavGrid::Cell spot) {
    if (navGrid.at(spot).room < enough) return std::numeric_limits<float>::lowest();
    const Vec2 crowding = glm::max(kRimMargin - Vec2(glm::min(spot, last - spot)) * navGrid.spacing(), 0.0F);
    return merit(navGrid.position(spot)) - 2 * (crowding.x + crowding.y);
  };
  return *std::ranges::max_element(spots, [&](auto a, auto b) { return rank(a) < rank(b); });
}

/// Puts the ovum in a roomy outskirt of the largest open water, and the start as long a swim from her as can be.
/// Returns that length, which is 0 if no water is open.
float placeEnds(Draft& draft) {
  const World& world = *draft.level.world;
  const auto navGrid = std::make_shared<NavGrid>(world, kRouteClearance);
  const std::vector<NavGrid::Cell> basin = navGrid->largestRegion();
  if (basin.empty()) return 0;

  Vec3 middle{0};
  for (const NavGrid::Cell spot : basin) middle += navGrid->position(spot) / static_cast<float>(basin.size());
  const auto outlying = [&](Vec3 point) { return glm::distance(point, middle); };
  const NavGrid::Cell goal = bestRoomySpot(*navGrid, basin, kOvumRadius + kCloudDepth, outlying);
  const auto route = std::make_shared<FlowField>(navGrid, navGrid->position(goal));
  const auto swim = [&](Vec3 point) { return route->distanceFrom(point).value_or(0); };
  // The start needs less room than the ovum, and in a cave of one small chamber it takes whatever there is.
  NavGrid::Cell start = bestRoomySpot(*navGrid, basin, 14, swim);
  if (swim(navGrid->position(start)) < kLongerSide / 4) start = bestRoomySpot(*navGrid, basin, 0, swim);

  const auto placeOf = [&](NavGrid::Cell spot) {
    const Vec3 point = navGrid->position(spot);
    const WaterColumn water = world.waterAt(point.x, point.z);
    return Place{.at = Vec2(point.x, point.z), .height = (point.y - water.floor) / water.depth()};
  };
  const float room = navGrid->at(goal).room;
  draft.level.route = route;
  draft.start = placeOf(start);
  draft.goal = {placeOf(goal), std::clamp(std::max(room - kCloudDepth, room / 3), 1.5F, kOvumRadius)};
  return swim(navGrid->position(start));
}

}  // namespace

Draft draftFromPictures(const Path& floor, const Path& ceiling, std::uint64_t seed, const Warn& warn,
                        const LoadProgress& loadProgress) {
  HeightMap floorMap = loadHeightMap(floor, warn, loadProgress.step(0, kFloorRead));
  HeightMap ceilingMap =
      ceiling.empty() ? vaultOver(floorMap) : loadHeightMap(ceiling, warn, loadProgress.step(kFloorRead, kCeilingRead));
  loadProgress.reach(kCeilingRead);
  const WorldShape shape{extentOf(floorMap), kPictureHeights, ceiling.empty() ? kVaultHeights : kPictureHeights};

  Draft draft{.file = floor};
  Level& level = draft.level;
  level.world = std::make_shared<World>(std::move(floorMap), std::move(ceilingMap), shape);
  loadProgress.reach(kWorldBuilt);
  const float length = placeEnds(draft);
  if (length < kShortestSwim) {
    throw Error(floor,
                fmt::format("leaves no open water to swim in under {}; the ceiling must be brighter than the floor",
                            ceiling.string()));
  }
  level.name = floor.string();
  level.title = floor.stem().string();
  level.subtitle = "A cave from a picture";
  level.goalKind = Goal::Ovum;
  level.crowd = 80;
  draft.messages.emplace_back().text = "What a strange place. I am here all the same: follow my light.";
  Random random(seed);
  populate(draft, length, kDanger, random);
  draft.pickups.push_back({{.along = 0.4F, .aside = 60}, PickupKind::Mutation});
  return draft;
}

}  // namespace zygote::voyage
