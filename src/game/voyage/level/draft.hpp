// A level as it is written, by a Lua file or by a generator: its places are not yet points in a cave.
#pragma once

#include <optional>

#include "game/voyage/level/level.hpp"

namespace zygote::voyage {

/// The room that routes leave on every side: a sperm's radius, and some to steer in.
inline constexpr float kRouteClearance = 2;

/// About what share of a large level's loading is over after each step.
inline constexpr float kFloorRead = 0.3F;
inline constexpr float kCeilingRead = 0.6F;
inline constexpr float kWorldBuilt = 0.85F;

/// Either a point of the plan, or one on the route.
struct Place {
  std::optional<Vec2> at;       ///< X and Z.
  float along = 0;              ///< Without `at`: the share of the way from the start to the goal,
  float aside = 0;              ///< and then this far to the right, or as far as there is room.
  std::optional<float> height;  ///< From 0 on the floor to 1 at the ceiling. Mid-water if not given.
  int line = 0;
};

struct EnemyDraft {
  Place place;
  Species species = Species::Fighter;
  int count = 1;
  float pace = 1;
  std::vector<Place> patrol;
  float range = 0;  ///< Instead of a patrol: it swims this far along the route, and back.
};

struct PickupDraft {
  Place place;
  PickupKind kind = PickupKind::Glucose;
  std::string mutation;
};

struct PatchDraft {
  Place place;
  float radius = 1;
};

struct MessageDraft {
  Place place;
  std::string text;
  Lesson lesson = Lesson::None;
};

struct Draft {
  Path file;    ///< What errors name.
  Level level;  ///< Everything that is not a place. Its route may be left for `buildLevel` to make.

  Place start;
  PatchDraft goal;
  std::vector<Place> checkpoints;
  std::vector<EnemyDraft> enemies;
  std::vector<PickupDraft> pickups;
  std::vector<PatchDraft> acid;
  std::vector<PatchDraft> mucus;
  std::vector<MessageDraft> messages;
};

/// Finds every place in the draft's world. One that is in a wall, or cut off from the goal, is an Error with its line.
Level buildLevel(const Draft& draft);

}  // namespace zygote::voyage
