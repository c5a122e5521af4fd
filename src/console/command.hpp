// A command is declared once. Running it, its help, its completion and its place in the settings all come from that.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "console/arguments.hpp"

namespace zygote {

using Words = std::vector<std::string>;

struct Command {
  std::string name;
  /// A word for each argument, in brackets if it may be left out. The console holds a line to this count, except
  /// that a last word with FILE or TEXT in it takes the rest of the line.
  std::string usage;
  std::string help;
  std::function<void(const Arguments&)> run;
  std::function<Words()> completions;  ///< For its first argument. May be null.
  std::function<std::string()> value;  ///< Null unless it is a variable.
  std::function<Words()> savedLines;   ///< What the settings file holds for it. Null unless it is kept there.
  /// What one of those lines sets, where the command sets many things. May be null.
  std::function<std::string(const Arguments&)> settingOf;
  bool savedFirst = false;  ///< It undoes other settings, so its line comes before theirs.

  bool takesRestOfLine() const {
    return usage.ends_with("FILE") || usage.ends_with("TEXT") || usage.ends_with("[PACK]");
  }

  /// This variable, which now also calls `changed` after its value has been changed.
  Command then(std::function<void()> changed) &&;
  /// This variable, now kept between runs for as long as `wanted` says so.
  Command kept(std::function<bool()> wanted = [] { return true; }) &&;
};

// A variable is a command that sets `target`, which must outlive it. The target's first value is its default.

/// Takes on or off, and flips when given nothing.
Command switchVariable(std::string name, std::string help, bool& target);
Command numberVariable(std::string name, std::string help, float& target, double min, double max);
Command indexVariable(std::string name, std::string help, const Words& names, std::function<std::size_t()> get,
                      std::function<void(std::size_t)> set);

/// `names` are in the order of the enumeration.
template <typename Enumeration>
Command choiceVariable(std::string name, std::string help, Enumeration& target, const Words& names) {
  return indexVariable(
      std::move(name), std::move(help), names, [&target] { return static_cast<std::size_t>(target); },
      [&target](std::size_t index) { target = static_cast<Enumeration>(index); });
}

}  // namespace zygote
