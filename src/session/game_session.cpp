#include "session/game_session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "core/text.hpp"

namespace zygote {
namespace {

/// The one action that stays the person's while the autopilot plays.
constexpr std::string_view kRestartAction = "restart";

/// Half a keyboard has no keys to spare for keeping level, and a race has one rule for all.
GameOptions withRollLevelled(GameOptions options) {
  if (options.autoLevel == Assist::Auto) options.autoLevel = Assist::On;
  return options;
}

}  // namespace

GameSession::GameSession(Catalogue catalogue) : catalogue_(std::move(catalogue)) {}

std::string GameSession::gameFor(const std::string& level, const std::string& preferred) const {
  const auto game = std::ranges::find(catalogue_, preferred, &GameInfo::name);
  return game == catalogue_.end() ? preferred : zygote::gameFor(catalogue_, level, *game).name;
}

void GameSession::start(const std::string& gameName, const StartState& start) {
  begin(gameName, start);
  levelsBehind_ = 0;
  announce("");
}

void GameSession::startLevel(const std::string& gameName, const std::string& level) {
  start(gameName, {.level = level, .seed = seed});
}

void GameSession::changeLevel(const std::string& gameName, const std::string& level) {
  start(gameName, {.level = level, .seed = seed, .seats = origin_.seats});
}

void GameSession::startAttractMode(const StartState& start) {
  begin(catalogue_.front().name, start);
  attractMode_ = true;
}

void GameSession::retry() {
  // No observer has seen attract mode, so to them this is a new start.
  const std::string command = attractMode_ ? "" : "retry";
  begin(info().name, game_->checkpoint());
  announce(command);
}

void GameSession::next() {
  if (game_->summary().outcome != Outcome::Won) throw Error("the level has not been won");
  const std::optional<StartState> following = game_->next();
  if (!following) throw Error("this was the last level");
  const std::string command = attractMode_ ? "" : "next";
  begin(info().name, *following);
  ++levelsBehind_;
  announce(command);
}

void GameSession::reloadLevel() {
  const Placement place = game_->summary().player;
  // The edit may have moved the checkpoints.
  StartState again = game_->checkpoint();
  again.checkpoint = 0;
  again.levelSeconds = 0;
  restartHolding(again);
  --starts_;
  const Vec3 at = place.position;
  const Vec3 toward = glm::normalize(glm::dvec3(place.forward()));
  intervene(fmt::format("teleport {} {} {}", at.x, at.y, at.z), [&](Game& game) { game.teleport(at); });
  intervene(fmt::format("face {} {} {}", place.forward().x, place.forward().y, place.forward().z),
            [&](Game& game) { game.face(toward); });
}

void GameSession::restartIfUntouched() {
  if (!untouched_ || attractMode_ || origin_.checkpoint != 0) return;
  StartState again = origin_;
  again.seed = seed;
  restartHolding(again);
}

std::string GameSession::runGameCommand(const std::string& line) {
  const std::string_view name = splitWords(line).front();
  const auto command = std::ranges::find(info().commands, name, &GameCommand::name);
  if (command == info().commands.end()) throw Error(fmt::format("{} has no such command", info().title));
  std::string answer;
  const auto run = [&](Game& game) {
    answer = command->run(game, Arguments(std::string_view(line).substr(name.size())));
  };
  command->effect == GameCommand::Effect::ChangesState ? intervene(line, run) : run(*game_);
  return answer;
}

void GameSession::intervene(const std::string& command, const std::function<void(Game&)>& change) {
  change(*game_);
  untouched_ = false;
  if (attractMode_) return;
  for (SessionObserver* observer : observers_) observer->intervened(command);
}

void GameSession::select(std::size_t seat) {
  assert(seat < players());
  pilots_[selected_].autopilot = autopilot;
  selected_ = seat;
  autopilot = pilots_[seat].autopilot;
  if (isRace()) game_->party()->select(seat);
}

void GameSession::tickSeats(std::span<const Input> people) {
  assert(game_ && info().actions.size() <= Input::kMaxActions);
  if (beforeTick) beforeTick();
  std::array<Input, kMaxSeats> all;
  const std::span inputs = std::span(all).first(players());
  for (std::size_t seat = 0; seat < inputs.size(); ++seat) {
    inputs[seat] = takeInput(seat, seat < people.size() ? people[seat] : Input{});
  }
  untouched_ = false;
  if (isRace()) {
    game_->party()->tickSeats(inputs, withRollLevelled(options));
    for (SessionObserver* observer : observers_) observer->tickedSeats(inputs);
    return;
  }
  game_->tick(inputs.front(), options);
  if (attractMode_) return;
  for (SessionObserver* observer : observers_) observer->ticked(inputs.front());
}

Input GameSession::takeInput(std::size_t seat, const Input& person) {
  Pilot& pilot = pilots_[seat];
  Input asked;
  for (std::size_t action = 0; action < Input::kMaxActions; ++action) {
    asked[action] = std::max({person[action], pilot.held[action], pilot.tapped[action]});
  }
  Input input = asked;
  if ((seat == selected_ ? autopilot : pilot.autopilot) || attractMode_) {
    input = isRace() ? game_->party()->autopilotOf(seat) : game_->autopilot();
    const std::vector<ActionInfo>& actions = info().actions;
    const auto restart = std::ranges::find(actions, kRestartAction, &ActionInfo::name);
    if (restart != actions.end() && !attractMode_) input[restart - actions.begin()] = asked[restart - actions.begin()];
  }
  for (float& amount : input.amounts) amount = amount > 0 ? std::min(amount, 1.0F) : 0;
  pilot.tapped = {};
  return input;
}

void GameSession::restartHolding(const StartState& start) {
  const std::array before = pilots_;
  this->start(info().name, start);
  for (std::size_t seat = 0; seat < kMaxSeats; ++seat) pilots_[seat].held = before[seat].held;
}

void GameSession::begin(const std::string& gameName, const StartState& start) {
  const std::vector<std::string> names = namesIn(catalogue_);
  const auto index = static_cast<std::size_t>(std::ranges::find(names, gameName) - names.begin());
  if (index == names.size()) {
    throw Error(fmt::format("there is no game {}; the games are {}", inQuotes(gameName), join(names, ", ")));
  }
  if (!start.seats.empty()) requireRaces(catalogue_[index]);
  const auto load = [&](const LoadProgress& loadProgress) {
    // What the autopilot saw for show, such as hints and the map, is still new to the player.
    if (game_ && index == current_ && !attractMode_) return game_->start(start, options, loadProgress);
    std::unique_ptr<Game> game = catalogue_[index].make();
    game->start(start, options, loadProgress);
    game_ = std::move(game);
    current_ = index;
  };
  if (game_ && !attractMode_) std::ranges::for_each(observers_, &SessionObserver::leaving);
  runLoad ? runLoad(load) : load({});
  origin_ = start;
  seed = start.seed;
  ++starts_;
  attractMode_ = false;
  untouched_ = true;
  for (Pilot& pilot : pilots_) pilot.held = pilot.tapped = {};
  select(selected_ < players() ? selected_ : 0);
}

void GameSession::announce(const std::string& command) {
  for (SessionObserver* observer : observers_) observer->started(command);
}

}  // namespace zygote
