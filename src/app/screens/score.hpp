#pragma once

#include "app/screens/screen.hpp"

namespace zygote {

/// A won level's time, place, medal and best time, in a row about 70 tall with its middle at `centre`.
void paintScore(Canvas& canvas, Vec2 centre, const Screens& screens);

}  // namespace zygote
