#include "game/voyage/report.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <bit>

#include "core/text.hpp"
#include "game/voyage/rules/objectives.hpp"

namespace zygote::voyage {

namespace {

constexpr Vec3 kOwnColour = rgb(0xbff4ff);

std::string_view kindOf(Species species) {
  return kSpeciesNames[static_cast<std::size_t>(species == Species::Racer ? Species::Fighter : species)];
}

std::string nameOf(const Player& player) {
  return std::string(player.name);
}

std::string headlineOf(const Level& level, const State& state) {
  if (state.isParty())
    return state.outcome == Outcome::Won ? nameOf(std::ranges::min(state.players, {}, &Player::rank)) + " wins" : "";
  const bool ovum = level.goalKind == Goal::Ovum;
  if (state.outcome == Outcome::Won) return ovum ? "You have become something new" : "You made it through";
  if (state.defeat == Defeat::Outraced) return ovum ? "A rival reached her first" : "You lost the race";
  return state.defeat == Defeat::Destroyed ? "You were destroyed" : "";
}

struct Postmortem {
  std::string cause;
  std::string tip;
};

Postmortem postmortemOfRace(const Level& level, const State& state) {
  const auto winner = std::ranges::find(state.players, Player::Status::Finished, &Player::status);
  const std::string cause = (winner != state.players.end() ? nameOf(*winner) : "A racer") + " got there before you";
  if (level.thinSpots > 0 && state.person().remaining < 3 * level.goal.radius)
    return {cause, "Circle her for a bright thin spot. It burns four times as fast."};
  return {cause, level.boldRoute
                     ? "There is a shorter way, if you dare. Skim the walls for energy, and spend it with {dash}."
                     : "Skim the walls and sit in a slipstream for energy, then spend it with {dash}."};
}

Postmortem postmortemOf(const Level& level, const State& state) {
  if (state.defeat == Defeat::Outraced) return postmortemOfRace(level, state);
  const Harm& harm = state.person().lastHarm;
  switch (harm.kind) {
    case Harm::Kind::Fighter:
      return {"A fighter shot you",
              "Their shots follow you. Shoot first, or hold {roll_left} and press {dash} to send a shot back."};
    case Harm::Kind::Neutrophil:
      return {"A neutrophil caught you",
              "When it flares, hold {roll_left} and press {dash}. After a miss it takes double damage."};
    case Harm::Kind::Macrophage:
      return {"The macrophage overcame you",
              "Only its bright points can be hurt. Keep enough energy to dodge its lunge."};
    case Harm::Kind::Net:
      return {"The nets held you", "Roll with {roll_left} to tear free. A dodge throws a net back."};
    case Harm::Kind::Acid: return {"Acid dissolved you", "It lies on the floor. Swim high over anything green."};
    case Harm::Kind::Tide:
      return {"The acid tide caught you",
              "Stroke with {stroke_left} and {stroke_right} in turn, stay high, and press {dash} when you can."};
    case Harm::Kind::Valve:
      return {"A valve shut on you", "Valves keep time with the heart. Coast up to one, and go as it opens."};
    case Harm::Kind::Mover: {
      const std::string& name = level.movers[harm.index].name;
      return {"You were struck by " + (name.empty() ? "something large" : name),
              "Shots can't stop it. Watch how it moves, and pass behind it."};
    }
    case Harm::Kind::Rival:
      return {nameOf(state.players[harm.index]) + " shot you",
              "Glucose mends your membrane. A dodge turns back a rival's shot too."};
    case Harm::Kind::None: break;
  }
  return {};
}

Offer offerOf(Mutation mutation) {
  const MutationInfo& info = infoOf(mutation);
  return {std::string(info.title), std::string(info.description), fmt::format("mutation/{}", info.name)};
}

void addResults(const Level& level, const State& state, Summary& summary) {
  if (level.secrets > 0)
    summary.facts.emplace_back("Secrets", fmt::format("{} of {}", std::popcount(state.secrets), level.secrets));
  summary.facts.emplace_back("Damage taken", fmt::format("{:.0f}", state.person().damageTaken));
  if (summary.medal != Medal::Gold)
    summary.nextMedalSeconds = secondsFor(level, static_cast<Medal>(static_cast<int>(summary.medal) + 1));
}

void addStandings(const State& state, Summary& summary) {
  std::vector<Player> finishers = state.players;
  std::ranges::stable_sort(finishers, {}, &Player::rank);
  for (const Player& player : finishers) {
    summary.standings.push_back({nameOf(player), player.colour.value_or(kOwnColour), player.gained,
                                 player.points + player.gained, !player.rival});
  }
  if (state.offers.empty()) return;
  std::vector<std::string> picks;
  picks.reserve(state.picks.size());
  for (const Pick& pick : state.picks)
    picks.push_back(fmt::format("{} took {}", nameOf(state.players[pick.player]), infoOf(pick.mutation).title));
  summary.offerNote = picks.empty() ? "You lead on points, so you pick first" : join(picks, ". ");
}

}  // namespace

Summary summaryOf(const Simulation& simulation) {
  const Level& level = simulation.level();
  const State& state = simulation.state();
  const Player& person = state.players[simulation.selected()];
  Summary summary;
  summary.level = {level.name, level.title};
  summary.outcome = state.outcome;
  summary.headline = headlineOf(level, state);
  summary.settled = isSettled(level, state);
  summary.tick = state.tick;
  summary.seconds = state.seconds;
  summary.totalSeconds = simulation.totalSeconds();
  summary.place = person.rank;
  summary.racers = state.race.racers;
  summary.medal = medalFor(level, state);
  summary.cheated = state.cheated;
  summary.player = person.placement;
  summary.velocity = person.velocity;
  for (const Mutation mutation : person.mutations.owned()) summary.owned.push_back(offerOf(mutation));
  for (std::size_t index = 0; index < state.offers.size(); ++index) {
    Offer& offer = summary.offers.emplace_back(offerOf(state.offers[index]));
    offer.command = fmt::format("choose {}", index + 1);
    offer.next = simulation.next(index).value_or(StartState{});
  }
  if (state.outcome == Outcome::Won && !state.isParty()) addResults(level, state, summary);
  if (state.isParty() || (state.outcome == Outcome::Won && state.players.size() > 1)) addStandings(state, summary);
  if (state.outcome == Outcome::Lost) {
    const Postmortem postmortem = postmortemOf(level, state);
    summary.cause = postmortem.cause;
    summary.tip = postmortem.tip;
  }
  return summary;
}

void describeState(const Simulation& simulation, Json& status) {
  const Level& level = simulation.level();
  const State& state = simulation.state();
  const Player& person = state.players[simulation.selected()];
  Json& player = status["player"];
  player["membrane"] = person.membrane;
  player["enzyme"] = person.enzyme;
  player["energy"] = person.drive.energy;
  player["stuck"] = person.stuck;
  player["mutations"] = Json::array();
  for (const Mutation mutation : person.mutations.owned()) player["mutations"].push_back(infoOf(mutation).name);
  player["up"] = toJson(person.placement.up());
  player["antibodies"] = person.latched;

  Json enemies = Json::array();
  for (const Enemy& enemy : state.enemies) {
    enemies.push_back(
        {{"kind", kindOf(enemy.species)}, {"position", toJson(enemy.position())}, {"health", enemy.health}});
  }
  status["enemies"] = std::move(enemies);
  status["shots"] = state.shots.size();
  const World& world = *level.world;
  status["world"] = {{"columns", world.columns()}, {"rows", world.rows()}, {"portions", world.portions().size()}};
  status["time"] = state.seconds;
  status["progress"] = person.progress;
  status["checkpoint"] = state.checkpoint;
  status["place"] = person.rank;
  status["racers"] = state.race.racers;
  status["goal"] = toJson(level.goal.centre);
  status["offers"] = Json::array();
  for (const Mutation mutation : state.offers) status["offers"].push_back(infoOf(mutation).name);

  status["players"] = state.persons;
  status["secrets"] = {{"found", std::popcount(state.secrets)}, {"total", level.secrets}};
  status["rivals"] = Json::array();
  for (const Player& rival : state.players) {
    if (rival.rival)
      status["rivals"].push_back(
          {{"name", nameOf(rival)}, {"position", toJson(rival.position())}, {"place", rival.rank}});
  }
}

}  // namespace zygote::voyage
