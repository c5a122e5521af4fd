#include "game/voyage/rules/carried.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "core/text.hpp"
#include "game/voyage/rules/tuning.hpp"

namespace zygote::voyage {

namespace {

using Names = std::vector<std::string>;

Names namesOf(const MutationSet& mutations) {
  Names names;
  for (const Mutation mutation : mutations.owned()) names.emplace_back(infoOf(mutation).name);
  return names;
}

MutationSet mutationsNamed(const Names& names) {
  MutationSet mutations;
  for (const std::string& name : names) {
    const std::optional<Mutation> mutation = mutationNamed(name);
    if (!mutation) throw Error("there is no mutation called " + inQuotes(name));
    mutations.add(*mutation);
  }
  return mutations;
}

double within(double value, double limit, const char* name) {
  if (!(std::abs(value) <= limit)) throw Error(fmt::format("{}: {} is out of range", name, value));
  return value;
}

constexpr double kMaxCount = 1e6;

}  // namespace

std::vector<Baggage> readBaggage(const StartState& start) {
  const auto points = start.carriedValue<std::vector<double>>("points");
  const auto rivals = start.carriedValue<std::vector<Names>>("rival_mutations");
  std::vector<Baggage> baggage(1 + kRoster.size());
  baggage.front().mutations = mutationsNamed(start.carriedValue<Names>("mutations"));
  for (std::size_t index = 0; index < baggage.size(); ++index) {
    if (index < points.size()) baggage[index].points = static_cast<int>(within(points[index], kMaxCount, "points"));
    if (index > 0 && index <= rivals.size()) baggage[index].mutations = mutationsNamed(rivals[index - 1]);
  }
  return baggage;
}

void writeBaggage(const std::vector<Baggage>& baggage, StartState& start) {
  start.carried["mutations"] = namesOf(baggage.front().mutations);
  if (std::ranges::all_of(baggage, [](const Baggage& each) { return each.points == 0; })) return;
  for (const Baggage& each : baggage) {
    start.carried["points"].push_back(each.points);
    if (&each != &baggage.front()) start.carried["rival_mutations"].push_back(namesOf(each.mutations));
  }
}

Snapshot snapshotOf(const State& state) {
  const Player& person = state.person();
  Snapshot snapshot{state.seconds, person.mutations, state.cheated, state.secrets, person.damageTaken};
  if (person.loan) snapshot.mutations.remove(*person.loan);
  for (const Player& player : state.players) {
    snapshot.racers.push_back(
        {player.position(), player.glands, player.gained, player.status == Player::Status::Finished ? player.rank : 0});
  }
  return snapshot;
}

Snapshot readSnapshot(const StartState& start) {
  Snapshot snapshot{start.levelSeconds, mutationsNamed(start.carriedValue<Names>("mutations")), start.cheated};
  if (start.checkpoint == 0) return snapshot;
  const auto count = [](double value, const char* name) {
    return static_cast<unsigned>(std::abs(within(value, kMaxCount, name)));
  };
  snapshot.secrets = count(start.carriedValue<double>("secrets"), "secrets");
  snapshot.damageTaken = static_cast<float>(within(start.carriedValue<double>("damage"), kMaxCount, "damage"));
  for (const auto& [x, y, z, glands, gained, place] :
       start.carriedValue<std::vector<std::array<double, 6>>>("racers")) {
    for (const double coordinate : {x, y, z}) within(coordinate, tuning::kMaxCoordinate, "racers");
    snapshot.racers.push_back({Vec3(glm::dvec3(x, y, z)), count(glands, "racers"),
                               static_cast<int>(count(gained, "racers")), static_cast<int>(count(place, "racers"))});
  }
  return snapshot;
}

void writeSnapshot(const Snapshot& snapshot, StartState& start) {
  start.levelSeconds = snapshot.seconds;
  start.cheated = snapshot.cheated;
  for (const char* field : {"secrets", "damage", "racers"}) start.carried.erase(field);
  if (const Names names = namesOf(snapshot.mutations); !names.empty()) start.carried["mutations"] = names;
  if (snapshot.secrets != 0) start.carried["secrets"] = snapshot.secrets;
  if (snapshot.damageTaken > 0) start.carried["damage"] = snapshot.damageTaken;
  for (const auto& [at, glands, gained, place] : snapshot.racers)
    start.carried["racers"].push_back({at.x, at.y, at.z, glands, gained, place});
}

}  // namespace zygote::voyage
