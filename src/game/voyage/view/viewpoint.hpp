// A view is of the first player. For any other person, the state is turned round until they are the first.
#pragma once

#include <span>

#include "game/voyage/rules/event.hpp"
#include "stage/soundscape.hpp"

namespace zygote::voyage {

/// The party's state as that person finds it. Their own finish is a win, and their being knocked out a defeat.
State seenBy(const Level& level, const State& state, std::size_t person);
Events seenBy(const Events& events, std::size_t person);

/// One soundscape from those of several persons, in which each sound is heard as the nearest of them hears it.
void mixSoundscapes(std::span<const Soundscape> heard, Soundscape& mixed);

}  // namespace zygote::voyage
