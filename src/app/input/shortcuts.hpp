// The debug keys, which work on every screen of every game.
#pragma once

#include <optional>

#include "console/console.hpp"

namespace zygote {

/// Steps the variable that this key stands for to its next value, and returns what to announce. Nothing for other keys.
std::optional<std::string> pressDebugKey(const Console& console, std::string_view control);

/// Sets a variable to the value `steps` along from its present one among `values`, going round at the ends.
void stepVariable(const Console& console, const std::string& name, const Words& values, int steps);

}  // namespace zygote
