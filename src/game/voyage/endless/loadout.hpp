// The four slots: what each rank of a mutation does, which pairs combine, and what is offered between caves.
#pragma once

#include "core/random.hpp"
#include "game/voyage/endless/run.hpp"

namespace zygote::voyage::endless {

enum class Pair { BowWave, Backlash, Relay, Curtain, InkCloud, Furnace };

struct PairInfo {
  Pair pair;
  Mutation first;
  Mutation second;
  std::string_view title;
  std::string_view description;
};

/// In the order of the enumeration. Each mutation is in one.
inline constexpr std::array<PairInfo, 6> kPairs{{
    {Pair::BowWave, Mutation::TwinTail, Mutation::Ram, "Bow Wave",
     "A dash or a leap drives a wave ahead of you, which hurts enemies and stops their shots."},
    {Pair::Backlash, Mutation::Shield, Mutation::Whirl, "Backlash",
     "When your shield breaks, it bursts, and hurts every enemy near."},
    {Pair::Relay, Mutation::HomingShot, Mutation::Lance, "Relay",
     "Each enemy that you destroy fires a shot of yours at the next."},
    {Pair::Curtain, Mutation::SpreadShot, Mutation::BurstShot, "Curtain",
     "Your shots dissolve the shots and nets that they pass."},
    {Pair::InkCloud, Mutation::Camouflage, Mutation::SlickCoat, "Ink Cloud",
     "A dodge leaves a cloud that stuns every enemy near."},
    {Pair::Furnace, Mutation::Scavenger, Mutation::Mitochondria, "Furnace",
     "Every meal also gives energy, and glucose refills your enzyme."},
}};

const PairInfo& pairOf(Mutation mutation);
Mutation partnerOf(Mutation mutation);

/// 0 if it is in no slot.
int rankOf(const Loadout& loadout, Mutation mutation);
bool hasPair(const Loadout& loadout, Pair pair);
MutationSet mutationsOf(const Loadout& loadout);
/// A sentence with the figure that this rank gives.
std::string describeRank(const Slot& slot);

/// Up to `count` that each add `ranks`, and then a rest. Upgrades and free slots come before swaps.
std::vector<Gift> drawGifts(const Loadout& loadout, std::size_t count, int ranks, Random& random);
Loadout withGift(Loadout loadout, const Gift& gift);
/// With the gift of one rank of it.
Loadout withRankOf(const Loadout& loadout, Mutation mutation);

}  // namespace zygote::voyage::endless
