// The console's side of Bindings: `bind`, `unbind` and `binds`, and their lines in the settings.
#include <fmt/format.h>

#include <algorithm>

#include "app/input/bindings.hpp"
#include "core/text.hpp"
#include "session/session_commands.hpp"

namespace zygote {

void Bindings::declareCommands() {
  console_.declare({.name = "bind",
                    .usage = "KEY [COMMAND...]",
                    .help = "give a key to commands, or to an ACTION [GAME]; with neither, print what it does",
                    .run = [this](const Arguments& given) { runBind(given); },
                    .completions = [this](const Words& earlier) { return completeBind(earlier); },
                    .savedLines = [this] { return savedLines(); },
                    .settingOf = [this](const Arguments& given) { return settingOf(given); }});
  console_.declare({"unbind", "KEY", "take its commands from a key, or else its action in this game",
                    [this](const Arguments& given) { runUnbind(fromQuakeName(given.word(0))); },
                    firstArgument(offeredControls)});
  console_.declare({"binds", "", "print what each key does in this game", [this](const Arguments& /*none*/) {
                      for (const Binding& binding : tables_.at(session_.info().name).current) {
                        if (!commands_.contains(binding.control)) console_.print(describe(binding.control));
                      }
                      for (const auto& [control, commands] : commands_) console_.print(describe(control));
                    }});
}

bool Bindings::namesAction(const Arguments& target) const {
  const std::string word = target.size() == 1 ? lowercase(target.text()) : target.word(0);
  const auto hasIt = [&](const GameInfo& game) {
    return std::ranges::count(game.actions, word, &ActionInfo::name) > 0;
  };
  return word == "none" || std::ranges::any_of(session_.catalogue(), hasIt);
}

void Bindings::runBind(const Arguments& given) {
  const std::string control = fromQuakeName(given.word(0));
  const Arguments target = given.from(1);
  requireKnown(control);
  if (target.empty()) return console_.print(describe(control));
  if (namesAction(target)) return bindToAction(control, target);

  const std::string commands = commandsIn(target);
  requireBindable(session_.info().name, control);
  // In quotes it may name an alias that is yet to be made.
  if (commands == target.raw() && !console_.find(target.word(0))) {
    Words names = actionNames(session_.info());
    std::ranges::copy(console_.names(), std::back_inserter(names));
    throw Error(
        fmt::format("{} is no action and no command{}", inQuotes(target.word(0)), didYouMean(target.word(0), names)));
  }
  if (commands.empty()) return runUnbind(control);
  if (commands_.insert_or_assign(control, commands).second) reportDisplaced(control, actionsOn(control));
  ++revision_;
}

void Bindings::bindToAction(const std::string& control, const Arguments& target) {
  if (target.size() > 2) throw Error("an action is followed only by a game's name");
  const Words games = layoutNames();
  const bool namesGame = target.size() == 2;
  const std::string game = namesGame ? games[target.choice(1, games)] : session_.info().name;
  const std::string action = namesGame ? target.word(0) : lowercase(target.text());
  if (action == "none") {
    bind(game, control, std::nullopt);
    if (!namesGame) commands_.erase(control);
    return;
  }
  const std::map<std::string, std::string> before = actionsOn(control);
  bind(game, control, Arguments(action).choice(0, actionNames(gameOf(game))));
  reportDisplaced(control, before);
}

std::map<std::string, std::string> Bindings::actionsOn(const std::string& control) const {
  std::map<std::string, std::string> names;
  for (const auto& [layout, table] : tables_) {
    if (const auto action = actionIn(table.current, control)) names[layout] = actions(layout)[*action].name;
  }
  return names;
}

void Bindings::reportDisplaced(const std::string& control, const std::map<std::string, std::string>& before) const {
  Words lost;
  Words remedies;
  for (const auto& [layout, name] : before) {
    const std::optional<std::size_t> now = actionOf(layout, control);
    if (now && actions(layout)[*now].name == name) continue;
    lost.push_back(fmt::format("{} in {}", name, layout));
    remedies.push_back(fmt::format("bind {} {} {}", control, name, layout));
  }
  if (lost.empty() || !displaced) return;
  const std::string remedy = commands_.contains(control) ? "unbind " + control : join(remedies, "; ");
  displaced(fmt::format("{} is no longer {}; '{}' gives it back", control, join(lost, " or "), remedy));
}

void Bindings::runUnbind(const std::string& control) {
  const std::string& game = session_.info().name;
  requireBindable(game, control);
  if (commands_.erase(control) == 0) return bind(game, control, std::nullopt);
  ++revision_;
  if (const std::optional<std::size_t> action = actionOf(game, control))
    console_.print(fmt::format("{} is {} again", control, actions(game)[*action].name));
}

std::string Bindings::describe(const std::string& control) const {
  const std::string& game = session_.info().name;
  if (commands_.contains(control)) return fmt::format("bind {} {}", control, quotedCommands(commands_.at(control)));
  const std::optional<std::size_t> action = actionOf(game, control);
  return action ? fmt::format("bind {} {}", control, actions(game)[*action].name) : control + " is not bound";
}

Words Bindings::completeBind(const Words& earlier) const {
  if (earlier.empty()) return offeredControls();
  if (earlier.size() > 1) return earlier.size() == 2 && namesAction(Arguments(earlier[1])) ? layoutNames() : Words{};
  Words names = actionNames(session_.info());
  names.emplace_back("none");
  return names;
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
  // These come last, since binding an action takes a key's commands away.
  for (const auto& [control, commands] : commands_) lines.push_back(describe(control));
  return lines;
}

std::string Bindings::settingOf(const Arguments& given) const {
  if (given.size() < 2) return "";
  std::string control = fromQuakeName(given.word(0));
  if (!namesAction(given.from(1))) return control;
  return (given.size() > 2 ? given.word(2) : session_.catalogue().front().name) + " " + control;
}

}  // namespace zygote
