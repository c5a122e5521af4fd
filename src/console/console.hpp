#pragma once

#include <string_view>

#include "console/statement.hpp"

namespace zygote {

/// Runs lines of text as commands. It knows `help` and `get`; everything else is declared to it.
class Console {
 public:
  using Print = std::function<void(const std::string& line)>;

  static constexpr std::size_t kMaxLineLength = 8192;

  explicit Console(Print print);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  /// Called when a statement has set a variable. May be null.
  std::function<void(const Command& variable)> variableSet;

  /// It replaces any of the same name.
  void declare(Command command);
  void forget(const std::string& name) { commands_.erase(name); }

  /// The first statement of a line. One that is too long is an Error.
  Statement parse(std::string_view line) const;
  std::vector<Statement> parseAll(std::string_view line) const;
  /// A failure is an Error that names the command.
  void run(const Statement& statement) const;
  /// Runs each statement of a line at once. Only a ScriptRunner can let time pass between them.
  void execute(std::string_view line) const;
  /// Gives an answer.
  void print(const std::string& line) const { print_(line); }

  /// The command of this name, in any letter case, or null.
  const Command* find(std::string_view name) const;
  /// The same, but an Error if there is none.
  const Command& require(std::string_view name) const;
  const Command& requireVariable(std::string_view name) const;
  const CommandTable& commands() const { return commands_; }
  Words names() const;
  Words variableNames() const;

 private:
  void help(const Arguments& arguments) const;

  Print print_;
  CommandTable commands_;
};

/// As `help` lists it.
std::string helpLineOf(const Command& command);

}  // namespace zygote
