#pragma once

#include <map>
#include <string_view>

#include "console/command.hpp"

namespace zygote {

/// Runs lines of text as commands. It knows `help` and `get`; everything else is declared to it.
class Console {
 public:
  using Print = std::function<void(const std::string& line)>;

  static constexpr std::size_t kMaxLineLength = 8192;

  explicit Console(Print print);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  void declare(Command command);

  /// Blank lines and those that start with "#" do nothing. A failure is an Error that names the command.
  void execute(std::string_view line) const;
  /// Gives an answer.
  void print(const std::string& line) const { print_(line); }

  /// The command that a line names, or null.
  const Command* find(std::string_view line) const;
  const std::map<std::string, Command>& commands() const { return commands_; }

  /// What follows the name in a line of that command, up to any comment.
  static std::string_view argumentsOf(const Command& command, std::string_view line);

  /// Each whole line that `line` could be the start of.
  Words complete(std::string_view line) const;

 private:
  const Command& require(std::string_view name) const;
  Words names(bool onlyVariables = false) const;
  void help(const Arguments& arguments) const;

  Print print_;
  std::map<std::string, Command> commands_;
};

}  // namespace zygote
