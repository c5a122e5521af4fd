// The debug keys, which work on every screen of every game.
#pragma once

#include <optional>

#include "console/console.hpp"

namespace zygote {

/// Steps the variable that this key stands for to its next value, and returns what to announce. Nothing for other keys.
std::optional<std::string> pressDebugKey(const Console& console, std::string_view control);

}  // namespace zygote
