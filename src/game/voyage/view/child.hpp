// The child that a finished voyage makes. It is the voyage's Summary::keepsake.
#pragma once

#include "game/child_look.hpp"
#include "game/start_state.hpp"
#include "game/voyage/rules/mutation.hpp"
#include "stage/canvas.hpp"

namespace zygote::voyage {

/// The same seed and mutations make the same child.
Json makeChild(std::uint64_t seed, const MutationSet& mutations);

/// Its portrait, name and traits, on a card of kKeepsakeSize. A field that is missing or wrong takes a default.
void paintChild(Canvas& canvas, const Json& keepsake, Vec2 corner, float seconds);

/// The same child, for a game that shows it in the round.
ChildLook lookOfChild(const Json& keepsake);

}  // namespace zygote::voyage
