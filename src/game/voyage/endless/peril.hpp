// How the caves grow harder with depth.
#pragma once

#include "game/voyage/endless/run.hpp"

namespace zygote::voyage::endless {

struct Peril {
  float damage;   ///< Multiplies what the player suffers.
  float health;   ///< Multiplies that of an enemy that is no boss.
  float boss;     ///< Multiplies that of a boss.
  float numbers;  ///< The strength of a chamber's enemies, of which a fighter is 1.4.
  float glucose;  ///< The chance that a chamber has some.
  float tide;     ///< The speed of one.
};

Peril perilAt(int depth);

}  // namespace zygote::voyage::endless
