// The small drawings that several parts of the HUD share.
#pragma once

#include <string>

#include "game/voyage/rules/state.hpp"

namespace zygote::voyage {

/// The part of a gauge that is not filled.
inline constexpr Colour kUnfilledInk{0.6F, 0.75F, 0.85F, 0.18F};
inline constexpr Colour kGlandInk{1, 0.62F, 0.78F, 1};

/// The unit vector at an angle from twelve o'clock.
Vec2 clockwise(float angle);
/// The direction on the canvas that leads along a direction in the world. Straight behind reads as down.
Vec2 bearingOf(const Frame& frame, Vec3 direction);

/// "1st", "2nd" and so on.
std::string ordinalText(int number);
/// The person is "You".
std::string racerName(const Player& player);
Colour racerInk(const Player& player);

/// Small, spaced capitals, centred.
Canvas::Text hudLabel(std::string text, Vec2 position, Colour colour, float maxWidth = 0);

/// A blur of dark under text that must be read on any scene.
void drawShade(Canvas& canvas, Vec2 centre, Vec2 size, float opacity);
void drawBar(Canvas& canvas, Vec2 from, float length, float width, float share, Colour colour);
/// An open arrowhead. `toward` is a unit vector.
void drawChevron(Canvas& canvas, Vec2 tip, Vec2 toward, float size, Colour colour);
/// A bud that is hollow while the gland sleeps.
void drawGlandIcon(Canvas& canvas, Vec2 centre, float radius, bool woken);

/// Fades every shape from the one at index `first` onward.
void fadeShapes(Canvas& canvas, std::size_t first, float opacity);

/// Moves a value a tick's worth toward 1 or 0, so that the whole way takes `seconds`.
float fadedToward(float value, bool shown, float seconds);

}  // namespace zygote::voyage
