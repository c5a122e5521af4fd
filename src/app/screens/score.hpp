#pragma once

#include "app/screens/screen.hpp"

namespace zygote {

/// A won level's time, place, medal and best time, in a row about 70 tall with its middle at `centre`.
void paintScore(Canvas& canvas, Vec2 centre, const Screens& screens);
/// Likewise, but only the times and the medal, within `width`.
void paintBriefScore(Canvas& canvas, Vec2 centre, const Screens& screens, float width);
/// Likewise, Summary::facts.
void paintFacts(Canvas& canvas, Vec2 centre, const Summary& summary, float width);

}  // namespace zygote
