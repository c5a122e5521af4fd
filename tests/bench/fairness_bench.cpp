// Whether any seat of a race is favoured, when equal pilots sit in all: fairness_bench [SEEDS]
#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <future>

#include "bench/trial.hpp"
#include "core/text.hpp"

namespace zygote::voyage {
namespace {

constexpr int kDefaultSeeds = 100;
constexpr double kMostOfAShare = 1.3;
/// Good, but not so exact that the start decides everything.
constexpr Skill kEqual{.lateTicks = 4, .wobble = 0.08F, .thinkTicks = 3};

struct Tally {
  std::vector<int> wins;  ///< By seat: how often it was the first of the persons.
  double seconds = 0;     ///< Until the race ended, in all.
  int leadChanges = 0;
};

Tally race(const std::shared_ptr<const Level>& level, std::size_t persons, int seeds) {
  Tally tally{std::vector<int>(persons)};
  for (int seed = 1; seed <= seeds; ++seed) {
    Random random(static_cast<std::uint64_t>(seed));
    Simulation simulation(level, {.seed = random.next(), .seats = std::vector<Seat>(persons)});
    const State& state = simulation.state();
    Rivals rivals(state, random.next());
    std::vector<Autopilot> pilots;
    while (pilots.size() < persons) pilots.emplace_back(kEqual, random.next());
    const auto leader = [&] {
      const std::span seated(state.players.data(), persons);
      return static_cast<std::size_t>(std::ranges::min_element(seated, {}, &Player::rank) - seated.begin());
    };
    while (state.outcome == Outcome::Playing && state.tick < kTrialTicks) {
      const std::size_t before = leader();
      std::vector<Input> inputs;
      for (std::size_t seat = 0; seat < persons; ++seat)
        inputs.push_back(pilots[seat].play({*level, state, state.players[seat]}, {}));
      std::ranges::copy(rivals.play(*level, state, Difficulty::Normal), std::back_inserter(inputs));
      simulation.tick(inputs.front(), {}, std::span(inputs).subspan(1));
      tally.leadChanges += leader() != before ? 1 : 0;
    }
    if (state.outcome == Outcome::Playing) throw Error(fmt::format("nobody finished {} on seed {}", level->name, seed));
    ++tally.wins[leader()];
    tally.seconds += state.seconds;
  }
  return tally;
}

int run(const std::vector<std::string>& arguments) {
  const std::int64_t count = arguments.empty() ? kDefaultSeeds : parseInteger(arguments[0]).value_or(0);
  if (count < 1 || count > 10000) throw Error("usage: fairness_bench [SEEDS], with 1 to 10000 seeds");
  const auto seeds = static_cast<int>(count);
  fmt::print(
      "Fairness, over {} seeds of each track\n\n| Players | Track | Wins by seat | Seconds | Lead changes |\n| --: | "
      "--- | --- | --: | --: |\n",
      seeds);
  std::vector<std::shared_ptr<const Level>> tracks;
  for (const std::string& name : campaignNames(std::string(kRaces))) tracks.push_back(loadShared(name));
  bool fair = true;
  for (std::size_t persons = kMinSeats; persons <= kMaxSeats; ++persons) {
    std::vector<std::future<Tally>> jobs;
    jobs.reserve(tracks.size());
    for (const auto& track : tracks) jobs.push_back(std::async(race, track, persons, seeds));
    std::vector<int> wins(persons);
    for (std::size_t track = 0; track < tracks.size(); ++track) {
      const Tally tally = jobs[track].get();
      fmt::print("| {} | {} | {} | {:.0f} | {:.1f} |\n", persons, tracks[track]->name, fmt::join(tally.wins, ", "),
                 tally.seconds / seeds, 1.0 * tally.leadChanges / seeds);
      std::ranges::transform(wins, tally.wins, wins.begin(), std::plus());
    }
    const double most =
        std::ranges::max(wins) * static_cast<double>(persons) / (seeds * static_cast<double>(tracks.size()));
    fmt::print("| {} | all | {}: at most {:.2f} of a share | | |\n", persons, fmt::join(wins, ", "), most);
    std::fflush(stdout);
    fair = fair && most <= kMostOfAShare;
  }
  return fair ? 0 : 1;
}

}  // namespace
}  // namespace zygote::voyage

int main(int count, char** words) {
  return zygote::voyage::reportingErrors([&] { return zygote::voyage::run({words + 1, words + count}); });
}
