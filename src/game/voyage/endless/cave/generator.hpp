#pragma once

#include "game/start_state.hpp"
#include "game/voyage/level/draft.hpp"

namespace zygote::voyage::endless {

/// The cave that a start's seed, depth and terms decide, on every machine alike. Nothing if its level is not one of
/// Endless, or if the `rules` are the first release's: `loadLevel` makes those caves, and they have no Run.
std::optional<Level> generateCave(const SearchPath& data, const StartState& start, int rules, const Warn& warn,
                                  Survey* survey = nullptr);

}  // namespace zygote::voyage::endless
