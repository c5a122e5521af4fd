#include "app/input/bindings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/input/control.hpp"
#include "core/text.hpp"
#include "game/shared_keyboard.hpp"

namespace zygote {
namespace {

bool isReserved(const std::string& control) {
  return control == "escape" || control == kConsoleKey || control == "f1" || control == "pad_start";
}

}  // namespace

std::string layoutOf(const std::string& game, SeatDevice device) {
  if (device == SeatDevice::Gamepad) return game;
  return game + (device == SeatDevice::LeftKeys ? "/left" : "/right");
}

std::optional<std::size_t> Bindings::actionIn(const std::vector<Binding>& bindings, std::string_view control) {
  const auto found = std::ranges::find(bindings, control, &Binding::control);
  return found == bindings.end() ? std::nullopt : std::optional(found->action);
}

Words Bindings::offeredControls() {
  Words controls = commonControls();
  std::erase_if(controls, isReserved);
  return controls;
}

void Bindings::requireKnown(const std::string& control) {
  if (std::ranges::count(allControls(), control) > 0) return;
  const bool meansMouse = control.starts_with("mouse") || control.starts_with("mwheel");
  throw Error(fmt::format("there is no key {}{}", inQuotes(control),
                          meansMouse ? "; the mouse has mouse_left, mouse_middle and mouse_right"
                                     : didYouMean(control, offeredControls())));
}

void Bindings::requireBindable(const std::string& game, const std::string& control) const {
  requireKnown(control);
  if (isReserved(control)) {
    throw Error(fmt::format("{} has a job of its own, and can't be bound", labelOf(control)));
  }
  if (!tables_.at(game).otherHalf.empty() && (isOnGamepad(control) || control.starts_with("mouse_"))) {
    throw Error(fmt::format("half of the keyboard takes only keys, and {} is none", labelOf(control)));
  }
}

Bindings::Bindings(Console& console, const GameSession& session) : console_(console), session_(session) {
  for (const GameInfo& game : session.catalogue()) {
    Table& table = tables_[game.name];
    table.game = &game;
    for (std::size_t action = 0; action < game.actions.size(); ++action) {
      for (const std::string_view control : game.actions[action].controls)
        table.defaults.push_back({controlName(control), action});
    }
    table.current = table.defaults;
    if (!game.racePack.empty()) addHalves(game);
  }
  declareCommands();
}

void Bindings::addHalves(const GameInfo& game) {
  const auto add = [&](SeatDevice half, SeatDevice other, std::string_view SharedKey::*key) {
    Table table{&game, layoutOf(game.name, other)};
    for (std::size_t action = 0; action < game.actions.size(); ++action) {
      const auto* shared = std::ranges::find(kSharedKeys, game.actions[action].name, &SharedKey::action);
      if (shared != kSharedKeys.end()) table.defaults.push_back({controlName(shared->*key), action});
    }
    table.current = table.defaults;
    tables_[layoutOf(game.name, half)] = std::move(table);
  };
  add(SeatDevice::LeftKeys, SeatDevice::RightKeys, &SharedKey::left);
  add(SeatDevice::RightKeys, SeatDevice::LeftKeys, &SharedKey::right);
}

Words Bindings::layoutNames() const {
  Words names = namesIn(session_.catalogue());
  for (const auto& [name, table] : tables_) {
    if (!table.otherHalf.empty()) names.push_back(name);
  }
  return names;
}

std::optional<SeatDevice> Bindings::halfOf(const std::string& game, std::string_view control) const {
  for (const SeatDevice half : {SeatDevice::LeftKeys, SeatDevice::RightKeys}) {
    if (tables_.contains(layoutOf(game, half)) && actionOf(layoutOf(game, half), control)) return half;
  }
  return std::nullopt;
}

std::optional<std::size_t> Bindings::actionOf(const std::string& game, std::string_view control) const {
  return commands_.contains(control) ? std::nullopt : actionIn(tables_.at(game).current, control);
}

const std::string* Bindings::commandsOf(const std::string& control) const {
  const auto found = commands_.find(control);
  return found == commands_.end() ? nullptr : &found->second;
}

std::string Bindings::releaseOf(const std::string& control) const {
  const std::string* commands = commandsOf(control);
  if (!commands) return "";
  Words releases;
  for (const Statement& statement : console_.parseAll(*commands)) {
    const std::string opposite = fmt::format("-{}", statement.name.substr(1));
    if (statement.name.starts_with('+') && console_.find(opposite)) releases.push_back(opposite);
  }
  return join(releases, "; ");
}

Words Bindings::controlsOf(const std::string& game, std::size_t action, bool gamepad) const {
  Words controls;
  for (const Binding& binding : tables_.at(game).current) {
    if (commands_.contains(binding.control)) continue;
    if (binding.action == action && isOnGamepad(binding.control) == gamepad) controls.push_back(binding.control);
  }
  return controls;
}

KeyLabels Bindings::labels(const std::string& game, bool gamepad) const {
  KeyLabels labels;
  for (std::size_t action = 0; action < actions(game).size(); ++action) {
    Words controls = controlsOf(game, action, gamepad);
    if (controls.empty()) controls = controlsOf(game, action, !gamepad);
    labels.emplace(actions(game)[action].name, controls.empty() ? std::string(kNoKeyLabel) : labelOf(controls.front()));
  }
  return labels;
}

std::optional<std::size_t> Bindings::rebind(const std::string& game, std::size_t action, const std::string& control) {
  requireBindable(game, control);
  const std::optional<std::size_t> earlier = actionOf(game, control);
  for (const std::string& old : controlsOf(game, action, isOnGamepad(control))) bind(game, old, std::nullopt);
  bind(game, control, action);
  return earlier == action ? std::nullopt : earlier;
}

void Bindings::reset(const std::string& game) {
  Table& table = tables_.at(game);
  table.current.clear();
  for (const Binding& binding : table.defaults) bind(game, binding.control, binding.action);
  ++revision_;
}

void Bindings::bind(const std::string& game, const std::string& control, std::optional<std::size_t> action) {
  requireBindable(game, control);
  if (const std::string& other = tables_.at(game).otherHalf; action && !other.empty())
    bind(other, control, std::nullopt);
  std::vector<Binding>& bindings = tables_.at(game).current;
  std::erase_if(bindings, [&](const Binding& binding) { return binding.control == control; });
  if (action) {
    bindings.push_back({control, *action});
    commands_.erase(control);
  }
  ++revision_;
}

}  // namespace zygote
