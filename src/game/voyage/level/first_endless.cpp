// Endless as the first release made it, which older recordings still play in. Each cave is a self-avoiding walk over a
// grid of squares, carved as one passage, so its ends are always joined. Blind spurs run into the squares that the walk
// missed.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "game/voyage/level/generated.hpp"
#include "world/carver/sketch.hpp"

namespace zygote::voyage {
namespace {

using Square = glm::ivec2;

constexpr int kSquares = 6;  ///< A side.
constexpr float kSquareSide = 115.2F;
constexpr float kChamberRadius = 44;
constexpr float kArenaRadius = 56;
constexpr float kArenaApproach = 190;  ///< The last stretch of a cave with a macrophage.
constexpr int kBossEvery = 4;
constexpr std::array<Square, 4> kWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr std::array<Pleats, 5> kPleats{
    {{3, 24, 0, false}, {3, 0, 10, false}, {3.5F, 40, 3, false}, {2.5F, 20, 6, true}, {3, 60, -6, false}}};

constexpr std::array<std::string_view, 5> kGreetings{
    "There is always another cave, and I am always just beyond it.", "Nobody has swum here before you.",
    "Deeper. The body has learned your shape.", "Every turn is new. My light is not.",
    "Keep your rhythm. It is the one thing that you can bring along."};

bool isFree(const std::vector<Square>& taken, Square square) {
  return glm::clamp(square, 0, kSquares - 1) == square && std::ranges::count(taken, square) == 0;
}

std::optional<Square> freeNeighbour(const std::vector<Square>& taken, Square square, Random& random) {
  std::vector<Square> choices;
  for (const Square way : kWays) {
    if (isFree(taken, square + way)) choices.push_back(square + way);
  }
  return choices.empty() ? std::nullopt : std::optional(choices[random.below(choices.size())]);
}

/// A walk may wall itself in, so this keeps the longest of many.
std::vector<Square> walk(std::size_t squares, Random& random) {
  std::vector<Square> longest;
  for (int attempt = 0; attempt < 200 && longest.size() < squares; ++attempt) {
    std::vector<Square> path{{0, static_cast<int>(random.below(kSquares))}};
    while (path.size() < squares) {
      const auto next = freeNeighbour(path, path.back(), random);
      if (!next) break;
      path.push_back(*next);
    }
    if (path.size() > longest.size()) longest = std::move(path);
  }
  return longest;
}

/// Turns a colour round the grey axis.
Vec3 hueTurned(Vec3 colour, float angle) {
  return glm::max(strict::angleAxis(angle, glm::normalize(Vec3(1))) * colour, 0.0F);
}

class EndlessCave {
 public:
  EndlessCave(int number, std::uint64_t seed)
      : number_(number),
        // It rises for ever, but ever more slowly, toward twice the campaign's hardest.
        danger_(2 * static_cast<float>(number - 1) / static_cast<float>(number + 7)),
        random_(Random(seed).next() + static_cast<std::uint64_t>(number)) {}

  Draft run(const Level& look) {
    const std::vector<Square> path = walk(static_cast<std::size_t>(13 + 7 * danger_), random_);
    const std::vector<Knot> knots = sketchMainPassage(path);
    sketchSpurs(path, knots);
    carveWorld();
    describe(look);

    draft_.start = {.at = knots.front().place};
    draft_.goal = {{.at = knots.back().place}, 9};
    const float length = kSquareSide * static_cast<float>(path.size() - 1);
    populate(draft_, length, danger_, random_);
    if (hasBoss()) furnishArena(knots, length);
    return std::move(draft_);
  }

 private:
  bool hasBoss() const { return number_ % kBossEvery == 0; }

  /// The macrophage has the last chamber to itself, with the goal behind it and food round the edge.
  void furnishArena(const std::vector<Knot>& knots, float length) {
    const Vec2 centre = knots.back().place;
    const Vec2 onward = glm::normalize(centre - knots[knots.size() - 2].place) * (0.6F * kArenaRadius);
    const Vec2 across{-onward.y, onward.x};
    const float approach = 1 - kArenaApproach / length;
    std::erase_if(draft_.enemies, [&](const EnemyDraft& enemy) { return enemy.place.along > approach - 100 / length; });
    draft_.enemies.push_back({.place = {.at = centre}, .species = Species::Macrophage});
    draft_.goal.place.at = centre + onward;
    draft_.checkpoints.push_back({{.along = approach}});
    draft_.pickups.push_back({{.along = approach}, PickupKind::Glucose});
    for (const float side : {-1.0F, 1.0F}) {
      draft_.pickups.push_back({{.at = centre + side * across}, PickupKind::Glucose});
      draft_.pickups.push_back({{.at = centre + 0.7F * (side * across - onward)}, PickupKind::Zinc});
    }
  }

  Vec2 placeIn(Square square, float jitter) {
    const Vec2 offset{random_.between(-jitter, jitter), random_.between(-jitter, jitter)};
    return (Vec2(square) + 0.5F) * kSquareSide + offset;
  }

  std::vector<Knot> sketchMainPassage(const std::vector<Square>& path) {
    std::vector<Knot> knots;
    float elevation = 0;
    for (std::size_t index = 0; index < path.size(); ++index) {
      const bool isEnd = index == 0 || index + 1 == path.size();
      if (index > 1) elevation = std::clamp(elevation + random_.between(-26, 26), -45.0F, 45.0F);
      if (hasBoss() && index + 1 == path.size()) {
        knots.push_back({placeIn(path[index], 0), elevation, kArenaRadius, 30});
        sketch_.passages.push_back({{knots.back()}, {3, 0, 12, false}});
      } else if (isEnd || index % 4 == 3) {
        knots.push_back({placeIn(path[index], 3), elevation, kChamberRadius, random_.between(22, 28)});
        if (!isEnd) furnishChamber(knots.back());
      } else {
        const float halfWidth = random_.between(19, 27) - 2.5F * danger_;
        knots.push_back({placeIn(path[index], 16), elevation, halfWidth, halfWidth * random_.between(0.75F, 1)});
        if (index > 2 && random_.chance(0.2F))
          draft_.mucus.push_back({{.at = knots.back().place, .height = 0.35F}, 10});
      }
    }
    sketch_.passages.push_back({knots, kPleats[random_.below(kPleats.size())]});
    return knots;
  }

  /// A pool in the middle, or a ring of pillars that is too sparse to block the way.
  void furnishChamber(const Knot& chamber) {
    if (random_.chance(0.35F)) {
      sketch_.basins.push_back({chamber.place, 19});
      draft_.acid.push_back({{.at = chamber.place}, 19});
      return;
    }
    const float first = random_.between(0, kTau);
    for (const float third : {0.0F, 1.0F, 2.0F}) {
      const float angle = first + third * kTau / 3;
      sketch_.pillars.push_back(
          {chamber.place + 22.0F * Vec2(strict::cos(angle), strict::sin(angle)), random_.between(2.5F, 4)});
    }
  }

  /// The first spur hides a mutation, and the others food.
  void sketchSpurs(const std::vector<Square>& path, const std::vector<Knot>& knots) {
    std::vector<Square> taken = path;
    for (std::size_t index = 2; index + 1 < path.size(); index += 2) {
      const auto square = freeNeighbour(taken, path[index], random_);
      if (!square) continue;
      const Knot& from = knots[index];
      const Knot end{placeIn(*square, 14), from.elevation + random_.between(-14, 14), 24, 17};
      const Knot neck{(from.place + end.place) / 2.0F, (from.elevation + end.elevation) / 2, 14, 12};
      sketch_.passages.push_back({{{from.place, from.elevation, 14, 12}, neck, end}, {2, 16, 0, false}});
      draft_.pickups.push_back(
          {{.at = end.place}, taken.size() == path.size() ? PickupKind::Mutation : PickupKind::Glucose});
      taken.push_back(*square);
    }
  }

  void carveWorld() {
    sketch_.seed = random_.next();
    sketch_.extent = Vec2(kSquares * kSquareSide);
    sketch_.cobbles = {random_.between(11, 20), random_.between(1, 2.4F)};
    sketch_.ridges = {random_.between(55, 80), random_.between(0, 2)};
    sketch_.polyps = {random_.between(22, 34), random_.between(0, 8)};
    CaveMaps maps = carve(sketch_);
    draft_.level.world = std::make_shared<World>(std::move(maps.floor), std::move(maps.ceiling), maps.shape);
  }

  void describe(const Level& look) {
    Level& level = draft_.level;
    level.name = number_ == 1 ? "endless" : fmt::format("endless-{}", number_);
    level.next = fmt::format("endless-{}", number_ + 1);
    level.title = fmt::format("Endless: Cave {}", number_);
    level.subtitle = hasBoss() ? "Something waits at the far end" : "How far can you go?";
    level.music = look.music;
    level.crowd = 40 + 160 / number_;
    level.heartbeatSeconds = 1.6F - 0.3F * danger_;
    if (!hasBoss() && number_ % 3 == 2) level.surge = 8;
    if (!hasBoss() && number_ % 3 == 0) level.current = 3 + 1.5F * danger_;
    draft_.file = level.name;
    draft_.messages.push_back({{}, std::string(kGreetings[static_cast<std::size_t>(number_ - 1) % kGreetings.size()])});

    level.atmosphere = look.atmosphere;
    level.tissue = look.tissue;
    const float turn = random_.between(-0.6F, 0.6F);
    for (Vec3* colour : {&level.atmosphere.fogBelow, &level.atmosphere.fogAbove, &level.atmosphere.ambient,
                         &level.tissue.floor, &level.tissue.ceiling, &level.tissue.vein, &level.tissue.glow}) {
      *colour = hueTurned(*colour, turn);
    }
  }

  int number_;
  float danger_;
  Random random_;
  Sketch sketch_;
  Draft draft_;
};

}  // namespace

Draft draftFirstEndless(int number, std::uint64_t seed, const Level& look) {
  return EndlessCave(number, seed).run(look);
}

}  // namespace zygote::voyage
