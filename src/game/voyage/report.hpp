// How a level stands, in words and figures: for the screens, and for `status`.
#pragma once

#include "game/game.hpp"
#include "game/voyage/rules/simulation.hpp"

namespace zygote::voyage {

/// As `spawn` takes them, in the order of Species.
inline constexpr std::array<std::string_view, 7> kSpeciesNames{"sperm",      "racer",  "neutrophil", "antibody",
                                                               "macrophage", "caster", "swarm"};

Summary summaryOf(const Simulation& simulation);

/// Adds the rules' own fields to `status`, of the person who is selected.
void describeState(const Simulation& simulation, Json& status);

}  // namespace zygote::voyage
