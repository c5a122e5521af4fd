// The five rivals. They swim by the player's rules, and differ only in what they choose to do.
#pragma once

#include <array>
#include <string_view>

#include "core/algebra.hpp"
#include "game/voyage/rules/mutation.hpp"

namespace zygote::voyage {

enum class Habit {
  Sprinter,   ///< Sets off flat out, and fades.
  Bully,      ///< Shoves and shoots whoever is near.
  Daredevil,  ///< Takes every shortcut, and never creeps.
  Steady,     ///< Keeps one pace, and finishes strongly.
  Drafter,    ///< Sits in a slipstream, and saves its energy for the end.
};

struct Rival {
  std::string_view name;
  Vec3 colour;
  Habit habit;
  Mutation favourite;  ///< Which it picks, if it can.
  Vec3 lane;           ///< Its offset from the middle of a passage, within the unit ball.
};

inline constexpr std::array<Rival, 5> kRoster{{
    {"Flick", rgb(0xffd23f), Habit::Sprinter, Mutation::TwinTail, {-0.9F, 0.3F, 0}},
    {"Bram", rgb(0xff6b3d), Habit::Bully, Mutation::Ram, {0.9F, -0.2F, 0}},
    {"Jinx", rgb(0xe05cff), Habit::Daredevil, Mutation::SlickCoat, {-0.5F, -0.7F, 0}},
    {"Moss", rgb(0x6fe36a), Habit::Steady, Mutation::Mitochondria, {0.5F, 0.7F, 0}},
    {"Echo", rgb(0x4d9dff), Habit::Drafter, Mutation::Camouflage, {0, 0.9F, 0}},
}};

}  // namespace zygote::voyage
