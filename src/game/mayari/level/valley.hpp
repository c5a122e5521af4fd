// A level of Mayari, as its file gives it. doc/mayari-levels.md explains the format. Read-only once loaded.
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
  Rock,  ///< A platform, always.
};

/// Something built or grown in one place. A wall, a bridge and stairs run from `at` to `to`. A platform's top is at
/// `at`, and a sunflower grows from there to `to`.
struct Fixture {
  Part part = Part::Plant;
  Vec3 at{0};
  Vec3 to{0};
  std::size_t puzzle = 0;  ///< The one that opens a door.
};

/// A standing stone whose shadow is a solid ramp, from `top` down to the sea.
struct Caster {
  enum class Kind {
    Pillar,     ///< It has the sun's shadow and the moon's, and a top to stand on.
    SunStele,   ///< A slab, edge on to the moon. It stands too far above its shadow to be climbed.
    MoonStele,  ///< The same, edge on to the sun.
    Dial,       ///< By night, its shadow falls away from where she called the night.
  };

  Kind kind = Kind::Pillar;
  Vec3 top{0};
};

/// A platform that moves, and takes her with it.
struct Carrier {
  enum class Kind {
    Raft,    ///< Floats. The tide carries it from the first point of its route to the last.
    Whale,   ///< Swims its route by night, and by day sleeps wherever it is.
    Puffer,  ///< The same, but asleep it is a trampoline.
    Swan,    ///< Floats. By night it goes where she steers it.
  };

  Kind kind = Kind::Raft;
  std::vector<Vec3> route;  ///< Of its top. A creature goes round one that ends where it began, and else to and fro.
  float speed = 0;
  Strip range;              ///< A swan stays within it.
  std::size_t section = 0;  ///< A creature waits at home until she has come so far.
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
  enum class Kind { Go, Hop, Day, Night, Roll, Wait, Await, Bounce, Watch };

  Kind kind = Kind::Go;
  Vec2 target{0};
  std::optional<Vec2> via;      ///< Each boulder is rolled past here first.
  bool switchInAir = false;     ///< Early in the leap.
  std::vector<float> switchAt;  ///< Or else at each of these distances from the target, the greatest first.
  bool atOnce = false;          ///< A leap starts where she stands, and not at the edge.
  std::optional<float> within;  ///< How near to its target a walk must come, if that matters.
  std::optional<float> height;  ///< That the awaited platform must be at.
};

/// A stretch of the journey, from the lantern where she is put back to the next.
struct Section {
  Vec3 at{0};
  float heading = 0;  ///< About y: 0 faces -Z, and more turns left.
  std::string title;
  std::string story;               ///< Told as she arrives.
  std::vector<std::string> hints;  ///< Each plainer than the one before.
  std::vector<Move> solution;
};

/// The way from a lantern to a shard.
struct Detour {
  std::size_t shard = 0;
  std::size_t section = 0;
  std::vector<Move> solution;
};

enum class Species { Round, Pine, Cherry, Palm, Cactus, Fir };

struct Tree {
  Species species = Species::Round;
  Vec3 at{0};
  float size = 1;
};

/// Its colours, its sky, and what grows there.
enum class Look { Meadow, Shore, Desert, Snow };

struct Valley {
  std::string name;
  std::string title;
  Look look = Look::Meadow;
  Terrain terrain;
  std::vector<Section> sections;  ///< In order, and at least one.
  std::vector<Fixture> fixtures;
  std::vector<Caster> casters;
  std::vector<Carrier> carriers;
  std::vector<BoulderPuzzle> puzzles;
  std::vector<Tree> trees;  ///< Those that she can reach, whose trunks are solid.
  std::vector<Vec3> shards;
  std::vector<Detour> detours;
  Vec3 portal{0};                   ///< The ground that it stands on.
  std::string farewell;             ///< Told at the portal.
  std::vector<std::string> ending;  ///< The pages of a last scene, in which she flies to the moon.
};

/// Runs a level file in the Lua sandbox. With a `report`, a bad call goes there and is skipped.
Valley loadValley(const Path& file, const Warn& warn, const Warn& report = {});

/// Quickly, since it shapes no land.
std::string titleOfValley(const Path& file);

}  // namespace zygote::mayari
