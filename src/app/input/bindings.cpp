#include "app/input/bindings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/input/control.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

template <typename Bindings>
std::optional<std::size_t> actionIn(const Bindings& bindings, std::string_view control) {
  for (const auto& binding : bindings) {
    if (binding.control == control) return binding.action;
  }
  return std::nullopt;
}

void requireBindable(const std::string& control) {
  const Words controls = allControls();
  if (std::ranges::count(controls, control) == 0) {
    throw Error(fmt::format("there is no key {}{}", inQuotes(control), didYouMean(control, controls)));
  }
  if (control == "escape" || control == kConsoleKey || control == "f1" || control == "pad_start") {
    throw Error(fmt::format("{} has a job of its own, and can't be bound", labelOf(control)));
  }
}

}  // namespace

Bindings::Bindings(Console& console, const GameSession& session) : session_(session) {
  for (const GameInfo& game : session.catalogue()) {
    Table& table = tables_[game.name];
    for (std::size_t action = 0; action < game.actions.size(); ++action) {
      for (const std::string_view control : game.actions[action].controls)
        table.defaults.push_back({controlName(control), action});
    }
    table.current = table.defaults;
  }
  const auto run = [this](const Arguments& given) {
    const Words games = namesIn(session_.catalogue());
    const std::string game = given.size() > 2 ? games[given.choice(2, games)] : session_.info().name;
    Words names;
    for (const ActionInfo& action : actions(game)) names.emplace_back(action.name);
    const bool unbind = given.word(1) == "none";
    bind(game, given.word(0), unbind ? std::nullopt : std::optional(given.choice(1, names)));
  };
  console.declare({.name = "bind",
                   .usage = "KEY ACTION [GAME]",
                   .help = "give a key or button to an action, or to none",
                   .run = run,
                   .completions = allControls,
                   .savedLines = [this] { return savedLines(); },
                   .settingOf =
                       [this](const Arguments& given) {
                         return (given.size() > 2 ? given.word(2) : session_.catalogue().front().name) + " " +
                                (given.empty() ? "" : given.word(0));
                       }});
}

const std::vector<ActionInfo>& Bindings::actions(const std::string& game) const {
  return std::ranges::find(session_.catalogue(), game, &GameInfo::name)->actions;
}

std::optional<std::size_t> Bindings::actionOf(const std::string& game, std::string_view control) const {
  return actionIn(tables_.at(game).current, control);
}

Words Bindings::controlsOf(const std::string& game, std::size_t action, bool gamepad) const {
  Words controls;
  for (const Binding& binding : tables_.at(game).current) {
    if (binding.action == action && isOnGamepad(binding.control) == gamepad) controls.push_back(binding.control);
  }
  return controls;
}

KeyLabels Bindings::labels(const std::string& game, bool gamepad) const {
  KeyLabels labels;
  for (std::size_t action = 0; action < actions(game).size(); ++action) {
    Words controls = controlsOf(game, action, gamepad);
    if (controls.empty()) controls = controlsOf(game, action, !gamepad);
    labels.emplace(actions(game)[action].name, controls.empty() ? "(no key)" : labelOf(controls.front()));
  }
  return labels;
}

std::optional<std::size_t> Bindings::rebind(const std::string& game, std::size_t action, const std::string& control) {
  requireBindable(control);
  const std::optional<std::size_t> earlier = actionOf(game, control);
  for (const std::string& old : controlsOf(game, action, isOnGamepad(control))) bind(game, old, std::nullopt);
  bind(game, control, action);
  return earlier == action ? std::nullopt : earlier;
}

void Bindings::reset(const std::string& game) {
  tables_.at(game).current = tables_.at(game).defaults;
  ++revision_;
}

void Bindings::bind(const std::string& game, const std::string& control, std::optional<std::size_t> action) {
  requireBindable(control);
  std::vector<Binding>& bindings = tables_.at(game).current;
  std::erase_if(bindings, [&](const Binding& binding) { return binding.control == control; });
  if (action) bindings.push_back({control, *action});
  ++revision_;
}

Words Bindings::savedLines() const {
  Words lines;
  for (const auto& [game, table] : tables_) {
    for (const Binding& binding : table.defaults) {
      if (!actionIn(table.current, binding.control))
        lines.push_back(fmt::format("bind {} none {}", binding.control, game));
    }
    for (const Binding& binding : table.current) {
      if (actionIn(table.defaults, binding.control) == binding.action) continue;
      lines.push_back(fmt::format("bind {} {} {}", binding.control, actions(game)[binding.action].name, game));
    }
  }
  return lines;
}

}  // namespace zygote
