// Levels that nobody wrote: a cave from a picture, and the first release's caves of Endless.
#pragma once

#include "core/random.hpp"
#include "game/voyage/level/draft.hpp"

namespace zygote::voyage {

/// With no `ceiling`, one is made that leaves room to swim everywhere.
Draft draftFromPictures(const Path& floor, const Path& ceiling, std::uint64_t seed, const Warn& warn,
                        const LoadProgress& loadProgress);

/// The cave of this `number`, counted from 1. It takes its music from `look`, and its colours, turned to another hue.
Draft draftFirstEndless(int number, std::uint64_t seed, const Level& look);

/// Spreads enemies, food and checkpoints along a route of about this length. A `danger` of 0 is a gentle swim, and
/// 1 is as hard as the end of the campaign.
void populate(Draft& draft, float length, float danger, Random& random);

}  // namespace zygote::voyage
