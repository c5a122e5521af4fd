#include "play/play.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace zygote {

Play::Play(Catalogue catalogue) : catalogue_(std::move(catalogue)) {}

void Play::start(const std::string& gameName, const Start& start) {
  begin(gameName, start);
  announce("");
}

void Play::startLevel(const std::string& gameName, const std::string& level) {
  start(gameName, {.level = level, .seed = seed});
}

void Play::demonstrate(const Start& start) {
  begin(catalogue_.front().name, start);
  demonstration_ = true;
}

void Play::retry() {
  begin(info().name, game_->checkpoint());
  announce("retry");
}

void Play::next() {
  if (game_->summary().outcome != Outcome::Won) throw Error("the level has not been won");
  const std::optional<Start> following = game_->next();
  if (!following) throw Error("this was the last level");
  begin(info().name, *following);
  announce("next");
}

void Play::restartIfUntouched() {
  if (!untouched_ || demonstration_ || origin_.checkpoint != 0) return;
  Start again = origin_;
  again.seed = seed;
  const Input held = held_;
  start(info().name, again);
  held_ = held;
}

void Play::choose(std::size_t offer) {
  intervene(fmt::format("choose {}", offer + 1), [offer](Game& game) { game.choose(offer); });
}

void Play::intervene(const std::string& command, const std::function<void(Game&)>& change) {
  change(*game_);
  untouched_ = false;
  if (demonstration_) return;
  for (PlayObserver* observer : observers_) observer->intervened(command);
}

void Play::tick(const Input& person) {
  Input input;
  if (autopilot || demonstration_) {
    input = game_->autopilot();
  } else {
    for (std::size_t action = 0; action < Input::kMaxActions; ++action) {
      input[action] = std::max({person[action], held_[action], tapped_[action]});
    }
  }
  for (float& amount : input.amounts) amount = amount > 0 ? std::min(amount, 1.0F) : 0;
  tapped_ = {};
  untouched_ = false;
  game_->tick(input, rules);
  if (demonstration_) return;
  for (PlayObserver* observer : observers_) observer->ticked(input);
}

void Play::begin(const std::string& gameName, const Start& start) {
  const std::vector<std::string> names = namesIn(catalogue_);
  const auto index = static_cast<std::size_t>(std::find(names.begin(), names.end(), gameName) - names.begin());
  if (index == names.size()) {
    throw Error(fmt::format("there is no game {}; the games are {}", inQuotes(gameName), join(names, ", ")));
  }
  const auto load = [&](const Headway& headway) {
    if (game_ && index == current_) return game_->start(start, rules, headway);
    std::unique_ptr<Game> game = catalogue_[index].make();
    game->start(start, rules, headway);
    game_ = std::move(game);
    current_ = index;
  };
  runLoad ? runLoad(load) : load({});
  origin_ = start;
  seed = start.seed;
  ++starts_;
  demonstration_ = false;
  untouched_ = true;
  held_ = tapped_ = {};
}

void Play::announce(const std::string& command) {
  for (PlayObserver* observer : observers_) observer->started(command);
}

}  // namespace zygote
