// A level of Mayari, as its file gives it. model/levels/mayari/valley.lua explains the format. Read-only once loaded.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "game/mayari/level/terrain.hpp"

namespace zygote::mayari {

enum class Part {
  Plant,      ///< A wall, by day.
  Bramble,    ///< A wall, always.
  Door,       ///< A wall, until its boulders are in their seats.
  Bridge,     ///< By night.
  Stairs,     ///< By night.
  Blossom,    ///< A platform, by day.
  Moonstone,  ///< A platform, by night.
  Sunflower,  ///< A platform that grows by day, and sinks by night.
  Statue,
};

/// Something built or grown in one place. A wall, a bridge and stairs run from `at` to `to`. A platform's top is at
/// `at`, and a sunflower grows from there to `to`.
struct Fixture {
  Part part = Part::Plant;
  Vec3 at{0};
  Vec3 to{0};
  std::size_t puzzle = 0;  ///< The one that opens a door.
};

/// Boulders, and the hollow that they belong in.
struct BoulderPuzzle {
  std::vector<Vec3> homes;  ///< Where each boulder touches the ground at first.
  Strip range;              ///< A boulder outside it is lost.
  Sphere mouth;             ///< A boulder that sinks below this level disc is drawn to the next free seat.
  std::vector<Vec3> seats;  ///< The top of a seated boulder.
  std::size_t section = 0;  ///< The one that it is part of.
};

/// One thing that the autopilot does.
struct Move {
  enum class Kind { Go, Hop, Day, Night, Roll, Wait };

  Kind kind = Kind::Go;
  Vec2 target{0};
  std::optional<Vec2> via;  ///< Each boulder is rolled past here first.
  bool switchInAir = false;
};

/// A stretch of the journey, from the lantern where she is put back to the next.
struct Section {
  Vec3 at{0};
  float heading = 0;  ///< About y: 0 faces -Z, and more turns left.
  std::string title;
  std::string hint;
  std::string nudge;  ///< Plainer, for a player who has been here a while.
  std::vector<Move> solution;
};

enum class Species { Round, Pine, Cherry };

struct Tree {
  Species species = Species::Round;
  Vec3 at{0};
  float size = 1;
};

struct Valley {
  std::string name;
  std::string title;
  Terrain terrain;
  std::vector<Section> sections;  ///< In order, and at least one.
  std::vector<Fixture> fixtures;
  std::vector<BoulderPuzzle> puzzles;
  std::vector<Tree> trees;  ///< Those that she can reach, whose trunks are solid.
  std::vector<Vec3> shards;
  Vec3 portal{0};  ///< The ground that it stands on.
};

/// Runs a level file in the Lua sandbox. With a `report`, a bad call goes there and is skipped.
Valley loadValley(const Path& file, const Warn& warn, const Warn& report = {});

/// Quickly, since it shapes no land.
std::string titleOfValley(const Path& file);

}  // namespace zygote::mayari
