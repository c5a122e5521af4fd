// A level as it is written, by a Lua file or by a generator: its places are not yet points in a cave.
#pragma once

#include <optional>

#include "game/voyage/level/level.hpp"
#include "world/carver/sketch.hpp"

namespace zygote::voyage {

/// The room that routes leave on every side: a sperm's radius, and some to steer in.
inline constexpr float kRouteClearance = 2;

/// About what share of a large level's loading is over after each step.
inline constexpr float kFloorRead = 0.3F;
inline constexpr float kCeilingRead = 0.6F;
inline constexpr float kWorldBuilt = 0.85F;

/// A point of the plan, one in a passage of the sketch, or one on the route.
struct Place {
  std::optional<Vec2> at;       ///< X and Z.
  float along = 0;              ///< Without `at`: the share of the way from the start to the goal,
  float aside = 0;              ///< and then this far to the right, or as far as there is room.
  std::optional<float> height;  ///< From 0 on the floor to 1 at the ceiling. Mid-water if not given.
  int line = 0;
  std::string call;  ///< The name of the call that gave it.
  std::string on;    ///< Instead of `at` or `along`: the name of a passage,
  float knot = 1;    ///< and how far along it, counting its knots from 1. It takes `aside` too.
};

struct EnemyDraft {
  Place place;
  Species species = Species::Fighter;
  int count = 1;
  float pace = 1;
  std::vector<Place> patrol;
  float range = 0;  ///< Instead of a patrol: it swims this far along the route, and back.
  std::optional<std::size_t> look;
  float scale = 1;
  float size = 1;
  float toughness = 1;
  Repose repose = Repose::Awake;
};

/// The files of a Look, as the level names them.
struct LookDraft {
  std::string model;
  std::string keys;
  std::string usualKeys;  ///< For an enemy: those of its species.
  int line = 0;
  bool collides = false;  ///< It is a mechanism's.
};

struct OrnamentDraft {
  Place place;
  std::size_t look = 0;
  std::optional<float> heading;  ///< Along its passage if not given, or else 0.
  float scale = 1;
  int count = 1;
  float drift = 0;
  bool solid = false;
};

struct PickupDraft {
  Place place;
  PickupKind kind = PickupKind::Glucose;
  std::string mutation;
  float seconds = 0;
};

struct PatchDraft {
  Place place;
  float radius = 0;
  float depth = 0;  ///< Of acid. With 0, it fills its hollow.
  Phases phases = 0;
};

struct MessageDraft {
  Place place;
  std::string text;
  Lesson lesson = Lesson::None;
  float radius = 0;
};

/// A line through two places or more.
using PathDraft = std::vector<Place>;

/// A mechanism, all but its place and what follows from that.
template <typename Thing>
struct Unplaced {
  Place place;  ///< The first of its path, if it has one.
  Thing thing;
  PathDraft path;
  bool loop = false;
  std::optional<float> heading;
  float radius = 0;  ///< As the level gave it, or 0.
};

struct TrailDraft {
  int count = 1;
};

struct Draft {
  Path file;    ///< What errors name.
  Level level;  ///< Everything that is not a place. Its route may be left for `buildLevel` to make.

  Place start;
  PatchDraft goal;
  std::vector<PatchDraft> checkpoints;
  std::vector<EnemyDraft> enemies;
  std::vector<PickupDraft> pickups;
  std::vector<PatchDraft> acid;
  std::vector<PatchDraft> mucus;
  std::vector<MessageDraft> messages;
  std::vector<OrnamentDraft> ornaments;
  std::vector<Unplaced<Mover>> movers;
  std::vector<Unplaced<Barrier>> barriers;
  std::vector<Unplaced<Jet>> jets;
  std::vector<Unplaced<Shortcut>> shortcuts;
  std::vector<Unplaced<TrailDraft>> trails;  ///< Of ATP.
  std::vector<PatchDraft> glands;
  std::vector<PatchDraft> lamps;
  std::optional<Unplaced<Tide>> tide;

  std::vector<Passage> passages;  ///< Of the sketch, if it has one.
};

/// What `--check` gathers. Given one, loading goes on past each mistake that it can.
struct Survey {
  /// A thing on the plan.
  struct Mark {
    std::string call;
    int line = 0;
    Vec2 at{0};
    float radius = 0;
    bool wrong = false;
  };

  std::vector<std::string> errors;
  std::vector<std::string> warnings;
  std::vector<Mark> marks;

  /// A Warn that adds to `errors`. For no survey, it is null.
  static Warn reportTo(Survey* survey) {
    return survey ? [survey](const std::string& error) { survey->errors.push_back(error); } : Warn();
  }
};

/// Finds every place in the draft's world. One that is in a wall, or cut off from the goal, is an Error with its line.
/// With a `survey` it is noted there instead, and left out. If it is the start or the goal, the level has no route.
Level buildLevel(const Draft& draft, Survey* survey = nullptr);

}  // namespace zygote::voyage
