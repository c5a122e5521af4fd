#include "game/voyage/endless/loadout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/voyage/endless/scoring.hpp"
#include "game/voyage/rules/tuning.hpp"

namespace zygote::voyage::endless {
namespace {

struct Growth {
  std::array<float, kMaxRank> potency;  ///< By rank. The campaign's is 1.
  std::string_view text;
  float (*figure)(float potency);  ///< For the text.
};

constexpr float percentMore(float potency) {
  return 100 * (potency - 1);
}

/// In the order of Mutation.
constexpr std::array<Growth, kMutations.size()> kGrowth{{
    {{1, 2, 3},
     "You swim {:.0f}% faster.",
     [](float potency) { return potency * percentMore(tuning::mutated::kTwinKick); }},
    {{1, 1.5F, 2},
     "Outer shots do {:.0f}% damage.",
     [](float potency) { return 100 * potency * tuning::mutated::kSpreadDamage; }},
    {{1.1F, 1.25F, 1.4F}, "Shots do {:.0f}% more damage.", percentMore},
    {{0.8F, 0.65F, 0.5F}, "At speed, hits hurt {:.0f}% less.", [](float potency) { return -percentMore(potency); }},
    {{0.5F, 0.625F, 0.83F},
     "It grows back in {:.0f} seconds.",
     [](float potency) { return tuning::mutated::kShieldSeconds / potency; }},
    {{1, 1.25F, 1.5F},
     "You fade in {:.1f} seconds.",
     [](float potency) { return tuning::mutated::kFadeSeconds / potency; }},
    {{1.1F, 1.25F, 1.4F}, "Shots do {:.0f}% more damage.", percentMore},
    {{1, 1.6F, 2.2F},
     "A burst reaches {:.0f} units.",
     [](float potency) { return tuning::mutated::kBurstRadius * potency; }},
    {{1, 1.4F, 1.8F}, "Glucose mends {:.0f}.", [](float potency) { return tuning::food::kGlucose * potency; }},
    {{1.1F, 1.25F, 1.4F}, "You earn {:.0f}% more energy.", percentMore},
    {{0.85F, 1, 1.15F},
     "The wave reaches {:.0f} units.",
     [](float potency) { return tuning::mutated::kWhirlRadius * potency; }},
    {{0.5F, 1, 1.5F},
     "Mends {:.0f} a minute, as you press on.",
     [](float potency) { return 60 * tuning::mutated::kRhythmMending * potency; }},
}};

float potencyAt(const Slot& slot) {
  return kGrowth.at(static_cast<std::size_t>(slot.mutation)).potency.at(static_cast<std::size_t>(slot.rank - 1));
}

/// A new mutation keeps the rank of the slot that it takes. It spares its partner, and breaks no pair if it can help
/// it.
Gift swapFor(const Loadout& loadout, Mutation mutation, int ranks) {
  const auto worth = [&](const Slot& slot) {
    return std::tuple(slot.mutation == partnerOf(mutation), rankOf(loadout, partnerOf(slot.mutation)) > 0, slot.rank);
  };
  const Slot& least = *std::ranges::min_element(loadout, {}, worth);
  return {Slot{mutation, std::min(least.rank + ranks - 1, kMaxRank)}, least.mutation};
}

Gift giftOf(const Loadout& loadout, Mutation mutation, int ranks) {
  const int rank = rankOf(loadout, mutation);
  if (rank == 0 && loadout.size() == kSlots) return swapFor(loadout, mutation, ranks);
  return {Slot{mutation, std::min(rank + ranks, kMaxRank)}};
}

/// Upgrades and the other halves of pairs come up more often.
std::vector<Mutation> giftBag(const Loadout& loadout) {
  constexpr std::size_t kFavouredShare = 3;
  std::vector<Mutation> bag;
  for (const MutationInfo& info : kMutations) {
    const int rank = rankOf(loadout, info.mutation);
    const bool favoured = rank > 0 || rankOf(loadout, partnerOf(info.mutation)) > 0;
    if (rank < kMaxRank) bag.insert(bag.end(), favoured ? kFavouredShare : 1, info.mutation);
  }
  return bag;
}

}  // namespace

float potencyOf(const Run& run, Mutation mutation) {
  // Or swimming in circles would mend every wound.
  if (mutation == Mutation::Mitochondria && isDawdling(run)) return 0;
  const int rank = rankOf(run.loadout, mutation);
  return rank == 0 ? 1 : potencyAt({mutation, rank});
}

const PairInfo& pairOf(Mutation mutation) {
  return *std::ranges::find_if(
      kPairs, [mutation](const PairInfo& pair) { return pair.first == mutation || pair.second == mutation; });
}

Mutation partnerOf(Mutation mutation) {
  const PairInfo& pair = pairOf(mutation);
  return pair.first == mutation ? pair.second : pair.first;
}

int rankOf(const Loadout& loadout, Mutation mutation) {
  const auto slot = std::ranges::find(loadout, mutation, &Slot::mutation);
  return slot == loadout.end() ? 0 : slot->rank;
}

bool hasPair(const Loadout& loadout, Pair pair) {
  const PairInfo& info = kPairs.at(static_cast<std::size_t>(pair));
  return rankOf(loadout, info.first) > 0 && rankOf(loadout, info.second) > 0;
}

MutationSet mutationsOf(const Loadout& loadout) {
  MutationSet mutations;
  for (const Slot& slot : loadout) mutations.add(slot.mutation);
  return mutations;
}

std::string describeRank(const Slot& slot) {
  const Growth& growth = kGrowth.at(static_cast<std::size_t>(slot.mutation));
  return fmt::format(fmt::runtime(growth.text), growth.figure(potencyAt(slot)));
}

std::vector<Gift> drawGifts(const Loadout& loadout, std::size_t count, int ranks, Random& random) {
  std::vector<Gift> gifts;
  for (std::vector<Mutation> bag = giftBag(loadout); gifts.size() < count && !bag.empty();) {
    const Mutation mutation = bag[random.below(bag.size())];
    std::erase(bag, mutation);
    gifts.push_back(giftOf(loadout, mutation, ranks));
  }
  std::stable_partition(gifts.begin(), gifts.end(), [](const Gift& gift) { return !gift.replaces; });
  gifts.emplace_back();
  return gifts;
}

Loadout withGift(Loadout loadout, const Gift& gift) {
  if (!gift.slot) return loadout;
  const auto slot = std::ranges::find(loadout, gift.replaces.value_or(gift.slot->mutation), &Slot::mutation);
  if (slot == loadout.end()) {
    loadout.push_back(*gift.slot);
  } else {
    *slot = *gift.slot;
  }
  return loadout;
}

Loadout withRankOf(const Loadout& loadout, Mutation mutation) {
  return withGift(loadout, giftOf(loadout, mutation, 1));
}

}  // namespace zygote::voyage::endless
