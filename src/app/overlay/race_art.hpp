// What the screens of a race all draw.
#pragma once

#include "app/input/bindings.hpp"

namespace zygote {

Colour colourOf(const Seat& seat);
Colour colourOf(const Summary::Standing& racer);
/// "Player 1" for seat 0.
std::string playerName(std::size_t seat);
std::string deviceName(SeatDevice device);
/// "1st" for 1.
std::string ordinalOf(std::size_t place);

/// A sperm cell, from the side.
struct SwimmerIcon {
  Vec2 head{0};
  Vec2 heading{1, 0};
  float length = 100;
  Colour colour{1};
  float phase = 0;  ///< Of the tail's beat.
};
void paintSwimmerIcon(Canvas& canvas, const SwimmerIcon& swimmer);

inline constexpr float kControlsLineHeight = 27;
/// A racer's controls as they are bound, a line for each of kControlsCard. `corner` is the top left.
void paintControlsCard(Canvas& canvas, Vec2 corner, float width, const KeyLabels& labels);

}  // namespace zygote
