#include "console/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

/// What Quake and its heirs call a command, and what it is called here.
constexpr std::array<std::pair<std::string_view, std::string_view>, 18> kQuakeCommands{{{"map", "level"},
                                                                                        {"devmap", "level"},
                                                                                        {"changelevel", "level"},
                                                                                        {"maps", "levels"},
                                                                                        {"restart", "retry"},
                                                                                        {"kill", "retry"},
                                                                                        {"exit", "quit"},
                                                                                        {"cmdlist", "help"},
                                                                                        {"cvarlist", "help"},
                                                                                        {"apropos", "find"},
                                                                                        {"bindlist", "binds"},
                                                                                        {"impulse", "give"},
                                                                                        {"fly", "noclip"},
                                                                                        {"setpos", "teleport"},
                                                                                        {"viewpos", "here"},
                                                                                        {"volume", "soundvolume"},
                                                                                        {"bgmvolume", "musicvolume"},
                                                                                        {"host_maxfps", "framecap"}}};

/// Which of `names` was meant, by habit or by a slip of the fingers.
std::string suggestionFor(std::string_view typed, const Words& names) {
  const std::string name = lowercase(typed);
  if (name == "set" || name == "seta") return "; to set a variable, type its name and the value";
  for (const auto& [theirs, ours] : kQuakeCommands) {
    if (theirs == name) return std::ranges::count(names, ours) > 0 ? fmt::format("; did you mean '{}'?", ours) : "";
  }
  return didYouMean(typed, names);
}

bool fitsUsage(const Command& command, const Arguments& arguments) {
  const std::string_view usage = command.usage;
  const bool takesAnyNumber = command.takesRestOfLine() || usage.ends_with("...]");
  return arguments.size() >= splitWords(usage.substr(0, usage.find('['))).size() &&
         (takesAnyNumber || arguments.size() <= splitWords(usage).size());
}

}  // namespace

Console::Console(Print print) : print_(std::move(print)) {
  declare({"help", "[NAME]", "list the commands, or explain one",
           [this](const Arguments& arguments) { help(arguments); }, firstArgument([this] { return names(); })});
  declare({"get", "NAME", "print a variable's value",
           [this](const Arguments& arguments) { print_(requireVariable(arguments.word(0)).value()); },
           firstArgument([this] { return variableNames(); })});
}

void Console::declare(Command command) {
  const std::string name = command.name;
  commands_.insert_or_assign(name, std::move(command));
}

Statement Console::parse(std::string_view line) const {
  if (line.size() > kMaxLineLength) throw Error(fmt::format("the line is longer than {} bytes", kMaxLineLength));
  return firstStatement(line, commands_);
}

std::vector<Statement> Console::parseAll(std::string_view line) const {
  std::vector<Statement> statements;
  for (Statement next = parse(line); !next.name.empty(); next = parse(next.rest)) statements.push_back(next);
  return statements;
}

void Console::run(const Statement& statement) const {
  if (statement.name.empty()) return;
  const Command& command = statement.command ? *statement.command : require(statement.name);
  const Arguments arguments(statement.arguments);
  if (!fitsUsage(command, arguments)) {
    if (arguments.empty() && command.value) return print_(command.value());
    throw Error(fmt::format("usage: {}", command.synopsis()));
  }
  try {
    command.run(arguments);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", command.name, error.what()));
  }
  if (command.value && variableSet) variableSet(command);
}

void Console::execute(std::string_view line) const {
  // One at a time, since a statement may declare or forget the next one's command.
  for (Statement next = parse(line); !next.name.empty(); next = parse(next.rest)) run(next);
}

const Command* Console::find(std::string_view name) const {
  const auto found = commands_.find(lowercase(name));
  return found == commands_.end() ? nullptr : &found->second;
}

const Command& Console::require(std::string_view name) const {
  if (const Command* command = find(name)) return *command;
  throw Error(fmt::format("unknown command {}{}", inQuotes(name), suggestionFor(name, names())));
}

const Command& Console::requireVariable(std::string_view name) const {
  const Command* command = find(name);
  if (!command)
    throw Error(fmt::format("there is no variable {}{}", inQuotes(name), suggestionFor(name, variableNames())));
  if (!command->value) throw Error(fmt::format("{} is a command, not a variable", command->name));
  return *command;
}

Words Console::names() const {
  Words result;
  for (const auto& [name, command] : commands_) result.push_back(name);
  return result;
}

Words Console::variableNames() const {
  Words result = names();
  std::erase_if(result, [this](const std::string& name) { return !find(name)->value; });
  return result;
}

void Console::help(const Arguments& arguments) const {
  if (arguments.empty()) {
    for (const auto& [name, command] : commands_) print_(helpLineOf(command));
    return;
  }
  const Command& command = require(arguments.word(0));
  const std::string now = command.value ? fmt::format(" (now {})", command.value()) : "";
  print_(fmt::format("{}: {}{}", command.synopsis(), command.help, now));
}

std::string helpLineOf(const Command& command) {
  return fmt::format("{:<34} {}", command.synopsis(), command.help);
}

}  // namespace zygote
