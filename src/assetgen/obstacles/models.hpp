// Every model of Obstacles. Each faces -Z, and stands on its origin unless it says otherwise.
#pragma once

#include "assetgen/obstacles/toy_builder.hpp"

namespace zygote::obstacles {

/// An object for each part that moves. Of a pair, only the right-hand one is there.
ToyBuilder sculptRunner();

/// A `head` with no hair, and an object for each thing that a ChildLook can put on it.
ToyBuilder sculptChild();

// What is on a course.

/// A bevelled unit cube about the origin, as a `top`, one `wall` that faces +Z, and a `bottom`.
ToyBuilder sculptBlock();
/// A unit cube about the origin.
ToyBuilder sculptCrate();
/// It is 1 wide, and rises by 1 from the origin to z = -1.
ToyBuilder sculptRamp(bool trap);
ToyBuilder sculptDuck();
ToyBuilder sculptLifebuoy();
/// About the origin.
ToyBuilder sculptStar();
/// Its `shaft` runs from x = -1 to 1. Its `point` and its `rubber` each end at the origin, facing +X.
ToyBuilder sculptPencil();
ToyBuilder sculptHub();
/// About the origin, with its rope.
ToyBuilder sculptBall();
ToyBuilder sculptGate();
/// One pair of squares by another, lying flat from the origin to (1, 0, 1).
ToyBuilder sculptChequer();
/// Flat discs up to a radius of 1. Drawn faintly one over another, they make a soft spot under the runner.
ToyBuilder sculptShade();

/// Flat, and of radius 1.
ToyBuilder sculptRing();
/// An object for each part of a Toy, of a split gate and of a fork's flag. playthings.cpp gives their sizes.
ToyBuilder sculptPlaythings();

// What is round it.

/// About 2 across. Each variety has other lumps.
ToyBuilder sculptCloud(int variety);
ToyBuilder sculptBalloon(Swatch gores);
/// A cone of radius 1.
ToyBuilder sculptRoof(Swatch paint);
ToyBuilder sculptStacker();
/// A `stick`, and a `wheel` about the origin that faces +Z.
ToyBuilder sculptPinwheel();
/// An arch of radius 1.
ToyBuilder sculptRainbow();
ToyBuilder sculptPaperPlane();
/// A paper lantern about the origin.
ToyBuilder sculptLantern();

}  // namespace zygote::obstacles
