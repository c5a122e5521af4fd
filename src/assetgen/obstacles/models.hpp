// Every model of Obstacles. Each faces -Z, and stands on its origin unless it says otherwise.
#pragma once

#include "assetgen/obstacles/sculpture.hpp"

namespace zygote::obstacles {

/// An object for each part that moves. Of a pair, only the right-hand one is there.
Sculpture sculptRunner();

// What is on a course.

/// A bevelled unit cube about the origin, as a `top`, one `wall` that faces +Z, and a `bottom`.
Sculpture sculptBlock();
/// A unit cube about the origin.
Sculpture sculptCrate();
/// It is 1 wide, and rises by 1 from the origin to z = -1.
Sculpture sculptRamp(bool trap);
Sculpture sculptDuck();
Sculpture sculptLifebuoy();
/// About the origin.
Sculpture sculptStar();
/// Its `shaft` runs from x = -1 to 1. Its `point` and its `rubber` each end at the origin, facing +X.
Sculpture sculptPencil();
Sculpture sculptHub();
/// About the origin, with its rope.
Sculpture sculptBall();
Sculpture sculptGate();
/// One pair of squares by another, lying flat from the origin to (1, 0, 1).
Sculpture sculptChequer();
/// Flat discs up to a radius of 1. Drawn faintly one over another, they make a soft spot under the runner.
Sculpture sculptShade();

// What is round it.

/// About 2 across. Each variety has other lumps.
Sculpture sculptCloud(int variety);
Sculpture sculptBalloon(Swatch gores);
/// A cone of radius 1.
Sculpture sculptRoof(Swatch paint);
Sculpture sculptStacker();
/// A `stick`, and a `wheel` about the origin that faces +Z.
Sculpture sculptPinwheel();
/// An arch of radius 1.
Sculpture sculptRainbow();
Sculpture sculptPaperPlane();
/// A paper lantern about the origin.
Sculpture sculptLantern();

}  // namespace zygote::obstacles
