// The two exits of a cave, and the terms on which each leads to the next.
#pragma once

#include "game/voyage/rules/state.hpp"

namespace zygote::voyage::endless {

struct Exit {
  Sphere body;
  Terms terms;
  std::shared_ptr<const FlowField> route;
};

inline constexpr std::size_t kCalmExit = 0;
inline constexpr std::size_t kDaringExit = 1;

/// The last chamber. Level::goal is only the place in it where the beacon stops, between the exits.
struct Fork {
  Sphere hall;
  std::array<Exit, 2> exits;
};

struct TermInfo {
  std::string_view name;  ///< As saves and `status` spell it.
  std::string_view text;  ///< For the exit's sign.
};

/// Each is in the order of its enumeration.
inline constexpr std::array<TermInfo, 9> kRisks{{
    {"none", "None"},
    {"current", "A current against you"},
    {"shoals", "Shoals of antibodies"},
    {"mucus", "Thick mucus"},
    {"tide", "A rising acid tide"},
    {"horde", "50% more enemies"},
    {"famine", "No glucose lies about"},
    {"venom", "Hits hurt 30% more"},
    {"gloom", "Darkness and sleepers"},
}};
inline constexpr std::array<TermInfo, 7> kRewards{{
    {"none", "None"},
    {"mending", "Mend 30 membrane"},
    {"plenty", "Twice the food"},
    {"wide_choice", "One more to pick from"},
    {"two_ranks", "Your pick gains a rank"},
    {"full_mending", "Mend all your membrane"},
    {"double_score", "Next cave scores double"},
}};

constexpr const TermInfo& termInfo(Risk risk) {
  return kRisks.at(static_cast<std::size_t>(risk));
}
constexpr const TermInfo& termInfo(Reward reward) {
  return kRewards.at(static_cast<std::size_t>(reward));
}

/// The boss of the cave at this depth, if it has one.
std::optional<Species> bossAt(int depth);

/// Of the calm exit and the daring one, out of the cave at this depth.
std::array<Terms, 2> drawTerms(int depth, Random& random);

/// The exit that was taken, or else the level's own goal.
const Sphere& goalTaken(const Level& level, const State& state);

/// Whether the player has come to the last chamber, or is about to.
bool isAtFork(const Level& level, const Player& player);

}  // namespace zygote::voyage::endless
