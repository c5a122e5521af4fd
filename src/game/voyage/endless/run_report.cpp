#include "game/voyage/endless/run_report.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "game/voyage/endless/fork.hpp"
#include "game/voyage/endless/loadout.hpp"
#include "game/voyage/endless/peril.hpp"
#include "game/voyage/endless/run_rules.hpp"
#include "game/voyage/endless/scoring.hpp"

namespace zygote::voyage::endless {
namespace {

std::string pictureOf(Mutation mutation) {
  return fmt::format("mutation/{}", infoOf(mutation).name);
}

Offer offerOfSlot(const Slot& slot) {
  constexpr std::array<std::string_view, kMaxRank> kNumerals{"", " II", " III"};
  const MutationInfo& info = infoOf(slot.mutation);
  return {fmt::format("{}{}", info.title, kNumerals.at(static_cast<std::size_t>(slot.rank - 1))),
          fmt::format("{} {}", info.description, describeRank(slot)), pictureOf(slot.mutation)};
}

Offer offerOfGift(const Loadout& loadout, const Gift& gift, float membrane) {
  if (!gift.slot) {
    return {
        .title = "Rest",
        .description = fmt::format("Keep what you have, and mend your membrane from {:.0f} to {:.0f}.",
                                   std::ceil(membrane), std::ceil(std::min(membrane + kRestMending, kFullMembrane))),
        .picture = "mutation/rest"};
  }
  const Mutation mutation = gift.slot->mutation;
  const PairInfo& pair = pairOf(mutation);
  const bool paired = rankOf(loadout, partnerOf(mutation)) > 0;
  Offer offer = offerOfSlot(*gift.slot);
  if (const int rank = rankOf(loadout, mutation); rank > 0) {
    offer.badge = "Upgrade";
    offer.description = fmt::format("{}\nWas: {}", describeRank(*gift.slot), describeRank({mutation, rank}));
  } else if (paired) {
    offer.badge = fmt::format("Makes {}", pair.title);
  }
  offer.note = fmt::format("With {}{}, it {} {}. {}", paired ? "your " : "", infoOf(partnerOf(mutation)).title,
                           paired ? "makes" : "would make", pair.title, pair.description);
  if (gift.replaces) {
    const bool breaks = rankOf(loadout, partnerOf(*gift.replaces)) > 0;
    offer.cost = fmt::format("Lose {}{}", infoOf(*gift.replaces).title,
                             breaks ? fmt::format(" and {}", pairOf(*gift.replaces).title) : "");
  }
  return offer;
}

std::vector<Offer> ownedIn(const Loadout& loadout) {
  std::vector<Offer> owned;
  for (const Slot& slot : loadout) owned.push_back(offerOfSlot(slot));
  for (const PairInfo& pair : kPairs) {
    if (hasPair(loadout, pair.pair))
      owned.push_back({std::string(pair.title), std::string(pair.description), "mutation/pair"});
  }
  return owned;
}

void addGifts(const Simulation& simulation, const Run& run, Summary& summary) {
  for (std::size_t index = 0; index < run.gifts.size(); ++index) {
    Offer& offer =
        summary.offers.emplace_back(offerOfGift(run.loadout, run.gifts[index], simulation.state().person().membrane));
    offer.command = fmt::format("choose {}", index + 1);
    offer.next = simulation.next(index).value_or(StartState{});
  }
  std::vector<std::string> titles;
  for (const Slot& slot : run.loadout) titles.push_back(offerOfSlot(slot).title);
  titles.resize(kSlots, "empty");
  summary.offerNote = "Your slots:  " + join(titles, "  ·  ");
  summary.facts = {{"Risk ahead", std::string(termInfo(run.terms.risk).text)},
                   {"Hits in the next cave", fmt::format("do {:.0f}% damage", 100 * perilAt(run.depth + 1).damage)}};
}

}  // namespace

void summariseRun(const Simulation& simulation, Summary& summary) {
  const State& state = simulation.state();
  if (!state.run) return;
  const Run& run = *state.run;
  summary.run = Summary::Run{.score = static_cast<std::int64_t>(run.score), .depth = run.depth, .day = run.day};
  for (const Slot& slot : run.loadout) summary.run->pictures.push_back(pictureOf(slot.mutation));
  summary.run->gained = summary.run->score - static_cast<std::int64_t>(run.scoreOnEntry);
  summary.run->multiplier = wholeMultiplier(run);
  summary.run->harm = state.person().damageTaken;
  summary.owned = ownedIn(run.loadout);
  summary.medal = Medal::None;
  summary.nextMedalSeconds.reset();
  if (state.outcome == Outcome::Won) addGifts(simulation, run, summary);
}

void describeRun(const Simulation& simulation, Json& status) {
  const State& state = simulation.state();
  if (!state.run) return;
  const Run& run = *state.run;
  status["depth"] = run.depth;
  status["score"] = static_cast<std::int64_t>(run.score);
  status["multiplier"] = wholeMultiplier(run);
  status["slots"] = Json::object();
  for (const Slot& slot : run.loadout) status["slots"][std::string(infoOf(slot.mutation).name)] = slot.rank;
  for (const Gift& gift : run.gifts) status["offers"].push_back(gift.slot ? infoOf(gift.slot->mutation).name : "rest");
  for (const Exit& exit : simulation.level().fork->exits) {
    status["exits"].push_back({{"position", toJson(exit.body.centre)},
                               {"risk", termInfo(exit.terms.risk).name},
                               {"reward", termInfo(exit.terms.reward).name}});
  }
}

}  // namespace zygote::voyage::endless
