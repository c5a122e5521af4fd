// A command is declared once. Running it, its help, its completion and its place in the settings all come from that.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "console/arguments.hpp"

namespace zygote {

using Words = std::vector<std::string>;

/// What Tab offers for an argument, given those before it.
using Completions = std::function<Words(const Words& earlier)>;

struct Command {
  std::string name;
  /// A word for each argument, in brackets if it may be left out. The console holds a line to this count, except that
  /// a last word with "..." takes any number, and a last FILE, JSON or PACK takes the rest of the line.
  std::string usage;
  std::string help;
  std::function<void(const Arguments&)> run;
  Completions completions;             ///< May be null. The console adds files for a FILE, and commands for a COMMAND.
  std::function<std::string()> value;  ///< Null unless it is a variable.
  std::function<Words()> savedLines;   ///< What the settings file holds for it. Null unless it is kept there.
  /// What one of those lines sets, where the command sets many things. May be null.
  std::function<std::string(const Arguments&)> settingOf;
  bool savedFirst = false;  ///< It undoes other settings, so its line comes before theirs.

  /// Where it takes the rest of the line: whether a text is a name, which unlike a file ends at a semicolon. May be
  /// null.
  std::function<bool(const std::string& text)> isName;
  Words values;                 ///< Those that a variable steps through. Empty for a number.
  std::string initial;          ///< A variable's default, if it has one.
  std::function<void()> reset;  ///< In place of `initial`, where the default is not fixed. May be null.
  Words prerequisites;          ///< See `needs`.

  bool takesRestOfLine() const {
    return usage.ends_with("FILE") || usage.ends_with("JSON") || usage.ends_with("[PACK]");
  }
  /// Its name and its usage.
  std::string synopsis() const { return usage.empty() ? name : name + " " + usage; }

  /// This variable, which now also calls `changed` after its value has been changed.
  Command then(std::function<void()> changed) &&;
  /// This variable, now kept between runs for as long as `wanted` says so.
  Command kept(std::function<bool()> wanted = [] { return true; }) &&;
  /// This effect, which can't show without each of these: a variable that is not off, or a feature of the scene that
  /// session/effects.cpp names.
  Command needs(Words names) &&;
};

/// Offers these for the first argument, and nothing for the others.
Completions firstArgument(std::function<Words()> choices);

// A variable is a command that sets `target`, which must outlive it. The target's first value is its default.

/// Takes on or off, and flips when given nothing.
Command switchVariable(std::string name, std::string help, bool& target);
Command switchVariable(std::string name, std::string help, const std::function<bool()>& get,
                       std::function<void(bool)> set);
Command numberVariable(std::string name, std::string help, float& target, double min, double max);
Command indexVariable(std::string name, std::string help, const Words& names, const std::function<std::size_t()>& get,
                      std::function<void(std::size_t)> set);

/// `names` are in the order of the enumeration.
template <typename Enumeration>
Command choiceVariable(std::string name, std::string help, Enumeration& target, const Words& names) {
  return indexVariable(
      std::move(name), std::move(help), names, [&target] { return static_cast<std::size_t>(target); },
      [&target](std::size_t index) { target = static_cast<Enumeration>(index); });
}

}  // namespace zygote
