#pragma once

#include <string_view>

#include "game/voyage/rules/event.hpp"

namespace zygote::voyage {

/// What a person who meets this event for the first time should be told. It is empty if nothing, and else a literal.
std::string_view hintFor(const Level& level, const State& state, const Event& event);

}  // namespace zygote::voyage
