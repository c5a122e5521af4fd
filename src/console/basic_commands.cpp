#include "console/basic_commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "core/error.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

/// One spelling for each value, so that "0.50" is "0.5", and "1" is "on".
std::string canonicalValue(const std::string& value) {
  if (value == "on" || value == "true") return "1";
  if (value == "off" || value == "false") return "0";
  const std::optional<double> number = parseUnsigned(value) ? std::nullopt : parseNumber(value);
  return number ? fmt::format("{:.6g}", *number) : value;
}

void findCommands(const Console& console, const Arguments& given) {
  const std::string word = given.word(0);
  bool found = false;
  for (const auto& [name, command] : console.commands()) {
    if (lowercase(name + " " + command.help).find(word) == std::string::npos) continue;
    console.print(helpLineOf(command));
    found = true;
  }
  if (!found) console.print(fmt::format("nothing mentions {}", inQuotes(word)));
}

void toggleVariable(const Console& console, const Arguments& given) {
  const Command& variable = console.requireVariable(given.word(0));
  Words values;
  for (const std::string_view value : splitWords(given.from(1).raw())) values.emplace_back(value);
  if (values.empty()) values = variable.values;
  if (values.empty()) throw Error(fmt::format("give the values for {} to step through", variable.name));
  stepVariable(variable, values, 1);
  if (console.variableSet) console.variableSet(variable);
}

void resetVariable(const Console& console, const Arguments& given) {
  const Command& variable = console.requireVariable(given.word(0));
  if (!variable.reset && variable.initial.empty()) throw Error(fmt::format("{} has no default", variable.name));
  variable.reset ? variable.reset() : variable.run(Arguments(variable.initial));
  if (console.variableSet) console.variableSet(variable);
}

class AliasTable {
 public:
  AliasTable(Console& console, ExpandAlias expand) : console_(console), expand_(std::move(expand)) {}

  void alias(const Arguments& given) {
    if (given.size() > 1) return define(given.word(0), commandsIn(given.from(1)));
    if (!given.empty()) return console_.print(lineOf(known(given.word(0))));
    for (const std::string& line : lines()) console_.print(line);
  }

  void unalias(const Arguments& given) {
    const std::string name = known(given.word(0));
    commands_.erase(name);
    console_.forget(name);
  }

  Words names() const {
    Words result;
    for (const auto& [name, commands] : commands_) result.push_back(name);
    return result;
  }

  /// The statements that would define them again.
  Words lines() const {
    Words result;
    for (const auto& [name, commands] : commands_) result.push_back(lineOf(name));
    return result;
  }

 private:
  void define(const std::string& name, const std::string& commands) {
    constexpr std::size_t kMaxNameLength = 32;
    if (name.size() > kMaxNameLength ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_+-.") != name.npos) {
      throw Error(fmt::format("{} is no name: use up to {} letters, digits and _+-.", inQuotes(name), kMaxNameLength));
    }
    if (!commands_.contains(name)) {
      if (console_.find(name)) throw Error(fmt::format("{} is already a command", name));
      if (commands_.size() == kMaxAliases)
        throw Error(fmt::format("there can be no more than {} aliases", kMaxAliases));
    }
    commands_[name] = commands;
    console_.declare({name, "", "alias of " + quotedCommands(commands),
                      [this, name](const Arguments& /*none*/) { expand_(name, commands_.at(name)); }});
  }

  std::string known(const std::string& name) const {
    if (commands_.contains(name)) return name;
    throw Error(fmt::format("there is no alias {}{}", inQuotes(name), didYouMean(name, names())));
  }

  std::string lineOf(const std::string& name) const {
    return fmt::format("alias {} {}", name, quotedCommands(commands_.at(name)));
  }

  Console& console_;
  ExpandAlias expand_;
  std::map<std::string, std::string> commands_;
};

}  // namespace

void declareBasicCommands(Console& console) {
  const auto variables = [&console] { return console.variableNames(); };
  const auto nameThenValues = [&console](const Words& earlier) {
    if (earlier.empty()) return console.variableNames();
    const Command* variable = console.find(earlier.front());
    return variable && variable->value && variable->completions ? variable->completions({}) : Words{};
  };
  console.declare(
      {"echo", "[TEXT...]", "print the text", [&console](const Arguments& given) { console.print(given.text()); }});
  console.declare({"find", "WORD", "list the commands whose name or help has the word",
                   [&console](const Arguments& given) { findCommands(console, given); },
                   firstArgument([&console] { return console.names(); })});
  console.declare({"toggle", "NAME [VALUE...]", "step a variable through its values, or through these",
                   [&console](const Arguments& given) { toggleVariable(console, given); }, nameThenValues});
  console.declare({"reset", "NAME", "give a variable its default again",
                   [&console](const Arguments& given) { resetVariable(console, given); }, firstArgument(variables)});
}

void stepVariable(const Command& variable, const Words& values, int steps) {
  const std::string now = canonicalValue(lowercase(variable.value()));
  const auto found =
      std::ranges::find_if(values, [&](const std::string& value) { return canonicalValue(lowercase(value)) == now; });
  const std::ptrdiff_t count = std::ssize(values);
  const std::ptrdiff_t next = found == values.end() ? 0 : (found - values.begin() + steps + count) % count;
  variable.run(Arguments(values[static_cast<std::size_t>(next)]));
}

void declareAliases(Console& console, const ExpandAlias& expand) {
  const auto table = std::make_shared<AliasTable>(console, expand);
  const Completions names = firstArgument([table] { return table->names(); });
  console.declare({.name = "alias",
                   .usage = "[NAME] [COMMAND...]",
                   .help = "make a new command of others; with less, print one alias or all",
                   .run = [table](const Arguments& given) { table->alias(given); },
                   .completions = names,
                   .savedLines = [table] { return table->lines(); },
                   .settingOf = [](const Arguments& given) { return given.empty() ? "" : given.word(0); }});
  console.declare(
      {"unalias", "NAME", "remove an alias", [table](const Arguments& given) { table->unalias(given); }, names});
}

}  // namespace zygote
