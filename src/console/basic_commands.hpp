// The commands that work on other commands, and know nothing of games.
#pragma once

#include "console/console.hpp"

namespace zygote {

/// `echo`, `find`, `toggle` and `reset`.
void declareBasicCommands(Console& console);

/// Sets a variable to the value `steps` along from its present one among `values`, going round at the ends. From any
/// other value it goes to the first.
void stepVariable(const Command& variable, const Words& values, int steps);

/// Has an alias's commands run next.
using ExpandAlias = std::function<void(const std::string& name, const std::string& commands)>;

inline constexpr std::size_t kMaxAliases = 200;

/// `alias` and `unalias`. Each alias is a command of the console, so help and Tab know it.
void declareAliases(Console& console, const ExpandAlias& expand);

}  // namespace zygote
