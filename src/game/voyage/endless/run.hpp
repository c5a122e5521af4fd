// What a run of Endless remembers, as plain data. It is part of the State. Times are seconds.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/voyage/rules/mutation.hpp"

namespace zygote::voyage::endless {

inline constexpr std::size_t kSlots = 4;
inline constexpr int kMaxRank = 3;
inline constexpr float kMaxMultiplier = 8;

struct Slot {
  Mutation mutation{};
  int rank = 1;
};

/// At most kSlots, each with a different mutation.
using Loadout = std::vector<Slot>;

/// What an exit does to the cave beyond it.
enum class Risk { None, Current, Shoals, Mucus, Tide, Horde, Famine, Venom, Gloom };
enum class Reward { None, Mending, Plenty, WideChoice, TwoRanks, FullMending, DoubleScore };

struct Terms {
  Risk risk = Risk::None;
  Reward reward = Reward::None;
};

/// One of the choices between two caves.
struct Gift {
  std::optional<Slot> slot;  ///< With none, it is a rest.
  std::optional<Mutation> replaces;
};

/// What moves the multiplier.
enum class Deed { None, Skim, Parry, CloseValve, KillStreak, DaringExit, Hurt, Dawdle };

/// What the score has been paid for in this cave, so that nothing pays twice.
struct Tally {
  float progress = 0;
  float damage = 0;
  float lastParry = -1;          ///< The progress at which one last counted.
  std::uint32_t valves = 0;      ///< Bit N is set once Level::barriers[N] has been passed.
  std::uint32_t lastNative = 0;  ///< An enemy with a later id was shed by a boss.
  int streak = 0;                ///< Of kills.
  float sinceKill = 0;
  float idle = 0;  ///< Since the player last gained ground or hurt an enemy.
};

struct Run {
  std::uint64_t seed = 1;
  std::string day;  ///< The date of a daily run.
  int firstDepth = 1;
  int depth = 1;  ///< The number of this cave.
  Terms terms;    ///< Of the exit that led here.
  Loadout loadout;

  double score = 0;
  double scoreOnEntry = 0;
  float multiplier = 1;  ///< Only its whole part counts.
  Tally tally;
  Deed deed = Deed::None;  ///< The latest.
  float sinceDeed = 0;

  std::optional<std::size_t> exit;  ///< Into Fork::exits, once the cave is won.
  std::vector<Gift> gifts;          ///< From then until one is chosen.
};

/// Multiplies what a mutation does at its rank. It is 1 for one that is in no slot.
float potencyOf(const Run& run, Mutation mutation);

}  // namespace zygote::voyage::endless
