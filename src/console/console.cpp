#include "console/console.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

std::string_view firstWord(std::string_view line) {
  line = trim(line);
  return line.substr(0, line.find_first_of(" \t"));
}

bool fitsUsage(const Command& command, const Arguments& arguments) {
  const std::vector<std::string_view> words = splitWords(command.usage);
  const auto needed = std::ranges::count_if(words, [](auto word) { return !word.starts_with('['); });
  return arguments.size() >= static_cast<std::size_t>(needed) &&
         (command.takesRestOfLine() || arguments.size() <= words.size());
}

std::string synopsis(const Command& command) {
  return std::string(trim(fmt::format("{} {}", command.name, command.usage)));
}

}  // namespace

Console::Console(Print print) : print_(std::move(print)) {
  declare({"help", "[NAME]", "list the commands, or explain one",
           [this](const Arguments& arguments) { help(arguments); }, [this] { return names(); }});
  const auto get = [this](const Arguments& arguments) {
    const Command& command = require(arguments.word(0));
    if (!command.value) throw Error(fmt::format("{} is a command, not a variable", command.name));
    print_(command.value());
  };
  declare({"get", "NAME", "print a variable's value", get, [this] { return names(true); }});
}

void Console::declare(Command command) {
  const std::string name = command.name;
  commands_.insert_or_assign(name, std::move(command));
}

void Console::execute(std::string_view line) const {
  if (line.size() > kMaxLineLength) throw Error(fmt::format("the line is longer than {} bytes", kMaxLineLength));
  line = trim(line);
  if (line.empty() || line.starts_with('#')) return;

  const Command& command = require(firstWord(line));
  const Arguments arguments(argumentsOf(command, line));
  if (!fitsUsage(command, arguments)) {
    if (arguments.empty() && command.value) return print_(command.value());
    throw Error(fmt::format("usage: {}", synopsis(command)));
  }
  try {
    command.run(arguments);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", command.name, error.what()));
  }
}

const Command* Console::find(std::string_view line) const {
  const auto found = commands_.find(lowercase(firstWord(line)));
  return found == commands_.end() ? nullptr : &found->second;
}

std::string_view Console::argumentsOf(const Command& command, std::string_view line) {
  const std::string_view text = trim(trim(line).substr(command.name.size()));
  if (command.takesRestOfLine()) {
    const std::size_t close = text.starts_with('"') || text.starts_with('\'') ? text.find(text.front(), 1) : text.npos;
    return close != text.npos && trim(text.substr(close + 1)).starts_with('#') ? text.substr(0, close + 1) : text;
  }
  for (const std::string_view word : splitWords(text)) {
    if (!word.starts_with('#')) continue;
    // "#" is also the name of a key.
    if (word.data() == text.data() && command.completions && std::ranges::count(command.completions(), word) > 0)
      continue;
    return trim({text.data(), word.data()});
  }
  return text;
}

Words Console::complete(std::string_view line) const {
  const std::string_view name = firstWord(line);
  std::string stem;
  Words candidates = names();
  if (!name.empty() && name.data() + name.size() != line.data() + line.size()) {
    const Command* command = find(name);
    if (!command || !command->completions) return {};
    stem = command->name + " ";
    candidates = command->completions();
    line = trim(line).substr(name.size());
  }
  const std::string typed = lowercase(trim(line));
  Words lines;
  for (const std::string& candidate : candidates) {
    if (candidate.starts_with(typed)) lines.push_back(stem + candidate);
  }
  return lines;
}

const Command& Console::require(std::string_view name) const {
  if (const Command* command = find(name)) return *command;
  throw Error(fmt::format("unknown command {}{}", inQuotes(name), didYouMean(name, names())));
}

Words Console::names(bool onlyVariables) const {
  Words result;
  for (const auto& [name, command] : commands_) {
    if (command.value || !onlyVariables) result.push_back(name);
  }
  return result;
}

void Console::help(const Arguments& arguments) const {
  if (arguments.empty()) {
    for (const auto& [name, command] : commands_) print_(fmt::format("{:<34} {}", synopsis(command), command.help));
    return;
  }
  const Command& command = require(arguments.word(0));
  const std::string now = command.value ? fmt::format(" (now {})", command.value()) : "";
  print_(fmt::format("{}: {}{}", synopsis(command), command.help, now));
}

}  // namespace zygote
