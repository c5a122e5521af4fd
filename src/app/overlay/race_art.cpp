#include "app/overlay/race_art.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "game/shared_keyboard.hpp"

namespace zygote {
namespace {

/// The labels of a line's controls. The four ways of one stick, or of the arrows, are given one name.
std::string labelsOn(const ControlsLine& line, const KeyLabels& labels) {
  Words words;
  for (const std::string_view action : line.actions) {
    if (const auto label = labels.find(action); label != labels.end()) words.push_back(label->second);
  }
  const std::string text = join(words, "  ");
  if (text == "Up  Left  Down  Right") return "Arrows";
  return text == "Stick up  Stick left  Stick down  Stick right" ? "Left stick" : text;
}

}  // namespace

Colour colourOf(const Seat& seat) {
  return {kSeatColours.at(static_cast<std::size_t>(seat.colour)).colour, 1};
}

Colour colourOf(const Summary::Standing& racer) {
  return {glm::min(racer.colour, 1.0F), 1};
}

std::string playerName(std::size_t seat) {
  return fmt::format("Player {}", seat + 1);
}

std::string deviceName(SeatDevice device) {
  return std::array{"Left of the keyboard", "Right of the keyboard", "Gamepad"}.at(static_cast<std::size_t>(device));
}

std::string ordinalOf(std::size_t place) {
  constexpr std::array kEndings{"th", "st", "nd", "rd"};
  return fmt::format("{}{}", place, kEndings[place < kEndings.size() ? place : 0]);
}

void paintSwimmerIcon(Canvas& canvas, const SwimmerIcon& swimmer) {
  constexpr int kSegments = 28;
  constexpr float kWaveNumber = 11;
  const Vec2 along = swimmer.heading * swimmer.length;
  const Vec2 across{-along.y, along.x};
  const auto place = [&](float back) {
    const float swing = 0.09F * std::sqrt(back) * glm::smoothstep(0.05F, 0.3F, back);
    return swimmer.head - along * back + across * (swing * std::sin(back * kWaveNumber - swimmer.phase));
  };
  for (int segment = kSegments; segment > 0; --segment) {
    const float back = static_cast<float>(segment) / kSegments;
    const Colour colour(Vec3(swimmer.colour) * (1 - 0.4F * back), swimmer.colour.a);
    canvas.add(
        Canvas::Stroke{place(back), place(back - 1.0F / kSegments), swimmer.length * (0.045F - 0.035F * back), colour});
  }
  canvas.add(Canvas::Disc{swimmer.head, swimmer.length * 0.13F, faded(swimmer.colour, 0.35F), swimmer.length * 0.14F});
  canvas.add(Canvas::Stroke{swimmer.head - along * 0.04F, swimmer.head + along * 0.04F, swimmer.length * 0.15F,
                            swimmer.colour});
  canvas.add(Canvas::Disc{swimmer.head + along * 0.03F, swimmer.length * 0.03F, faded(ink::kText, swimmer.colour.a)});
}

void paintControlsCard(Canvas& canvas, Vec2 corner, float width, const KeyLabels& labels) {
  Vec2 left = corner + Vec2(0, kControlsLineHeight / 2);
  for (const ControlsLine& line : kControlsCard) {
    canvas.add(Canvas::Text{std::string(line.title), left, 16, ink::kQuiet});
    canvas.add(Canvas::Text{labelsOn(line, labels), left + Vec2(width, 0), 17, ink::kText, Canvas::Align::Right,
                            Canvas::Font::Bold, width * 0.56F});
    left.y += kControlsLineHeight;
  }
}

}  // namespace zygote
