// A game small enough to reason about, for testing all that surrounds a game.
#pragma once

#include "core/hash.hpp"
#include "session/runtime.hpp"
#include "support/files.hpp"

namespace zygote::test {

/// `swim` moves one unit a tick. The checkpoint is at 30 and the finish at 60; `fire` loses. There are two levels.
class Sprint : public Game {
 public:
  static std::vector<LevelInfo> levels() { return {{"one", "One"}, {"two", "Two"}}; }

  void start(const StartState& start, const GameOptions& options, const LoadProgress& /*loadProgress*/) override {
    if (!start.level.empty() && start.level != "one" && start.level != "two") throw Error("no such level");
    place_ = start;
    now_ = {.level = levels()[start.level == "two" ? 1 : 0], .seconds = start.levelSeconds, .cheated = start.cheated};
    now_.player.position.x = start.checkpoint > 0 ? 30 : 0;
    place_.level = now_.level.name;
    history_ = StateHash().add(start.seed, options.difficulty, start.carriedValue<Words>("mutations").size());
    chosen_ = 0;
    source_ = {.name = now_.level.name, .index = start.level == "two" ? 1 : 0};
  }

  void tick(const Input& input, const GameOptions& options) override {
    history_.add(++now_.tick, options.difficulty, options.god, input[0], input[1], input[2], input[3]);
    now_.settled = now_.outcome != Outcome::Playing;
    if (now_.settled) return;
    now_.seconds += 1.0 / kTicksPerSecond;
    now_.totalSeconds = place_.earlierSeconds + now_.seconds;
    now_.player.position.x += input[0];
    if (now_.player.position.x >= 30 && place_.checkpoint == 0) {
      place_.checkpoint = 1;
      place_.levelSeconds = now_.seconds;
    }
    if (input.held(1)) end(Outcome::Lost, "Burst");
    if (now_.player.position.x >= 60) end(Outcome::Won, "Home");
  }

  Input autopilot() override { return {{0.7F}}; }
  StartState checkpoint() const override { return place_; }
  std::optional<StartState> next() const override {
    if (now_.offers.empty()) return std::nullopt;
    return now_.offers[chosen_].next;
  }

  const LevelSource& source() const override { return source_; }
  Summary summary() const override { return now_; }
  std::uint64_t hash() const override { return StateHash(history_).add(now_.player).value(); }
  void describe(Json& /*status*/) const override {}
  void buildFrame(Frame& /*frame*/, const ViewParams& /*viewParams*/) const override {}
  void collectAudio(Soundscape& /*soundscape*/) override {}
  std::vector<std::string> takeMessages() override { return {}; }
  void face(Vec3 direction) override { now_.player.orientation = facing(direction); }
  std::string choose(const Arguments& given) {
    if (now_.offers.empty()) throw Error("nothing is on offer");
    chosen_ = static_cast<std::size_t>(given.integer(0, 1, 2) - 1);
    return "";
  }
  void teleport(Vec3 position) override {
    now_.player.position = position;
    now_.cheated = true;
  }

 private:
  void end(Outcome outcome, const char* headline) {
    now_.outcome = outcome;
    now_.headline = headline;
    if (outcome == Outcome::Lost) return;
    now_.medal = Medal::Silver;
    now_.facts = {{"Splashes", "3"}};
    if (now_.level.name != "one") return;
    for (const std::string gift : {"fins", "gills"}) {
      now_.offers.push_back({.title = gift,
                             .command = "choose " + std::to_string(now_.offers.size() + 1),
                             .next = {.level = "two",
                                      .seed = place_.seed,
                                      .earlierSeconds = now_.seconds,
                                      .carried = {{"mutations", {gift}}}}});
    }
  }

  StartState place_;
  LevelSource source_;
  Summary now_;
  StateHash history_;
  std::size_t chosen_ = 0;
};

inline GameInfo sprintInfo(bool oneRun) {
  return {.name = "sprint",
          .title = "Sprint",
          .make = [] { return std::make_unique<Sprint>(); },
          .levels = [](const std::string& /*addon*/) { return Sprint::levels(); },
          .actions = {{"swim", "go", {"Q", "E", "pad_a", "mouse_right"}},
                      {"fire", "lose", {"Space", "pad_x", "mouse_left"}},
                      {"pitch_up", "climb", {"Up", "pad_lefty-"}, {0, -1}},
                      {"yaw_right", "turn", {"Right", "pad_leftx+"}, {1, 0}}},
          .commands = {{"choose", "N", "take a gift", GameCommand::Effect::ChangesState, method(&Sprint::choose)}},
          .rumbles = {{"player_hit"}},
          .medium = {.bloom = true},
          .high = {.bloom = true, .motionBlur = true},
          .oneRun = oneRun};
}

/// A Runtime on the first level of a Sprint.
struct Bench {
  explicit Bench(bool oneRun = false)
      : runtime(
            {sprintInfo(oneRun)}, [this](const std::string& line) { printed.push_back(line); }, warnings.sink()) {
    runtime.session.startLevel("sprint", "");
  }

  void run(std::string_view script) { runtime.runFile(folder.write("script", script)); }
  Summary summary() const { return runtime.session.game().summary(); }

  TempFolder folder;
  Warnings warnings;
  Words printed;
  Runtime runtime;
};

}  // namespace zygote::test
