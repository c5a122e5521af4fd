// The few plain values that every game's rules share.
#pragma once

namespace zygote {

/// Goes up whenever the same input would play differently, or hash differently.
inline constexpr int kRulesVersion = 3;

enum class Difficulty { Easy, Normal, Hard };

/// A help that the player may force on or off, or leave to the difficulty.
enum class Assist { Auto, On, Off };

/// The console's variables that bear on the rules. They may change between any two ticks.
struct GameOptions {
  Difficulty difficulty = Difficulty::Normal;
  Assist autoLevel = Assist::Auto;
  Assist slide = Assist::Auto;
  bool god = false;
  bool collideWithCave = true;
  int rules = kRulesVersion;  ///< An older recording asks for its own. It takes effect when a level starts.

  bool operator==(const GameOptions&) const = default;
};

enum class Outcome { Playing, Won, Lost };
enum class Medal { None, Bronze, Silver, Gold };

}  // namespace zygote
