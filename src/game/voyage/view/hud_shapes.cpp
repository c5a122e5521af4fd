#include "game/voyage/view/hud_shapes.hpp"

#include <algorithm>

namespace zygote::voyage {

Vec2 clockwise(float angle) {
  return {std::sin(angle), -std::cos(angle)};
}

Vec2 bearingOf(const Frame& frame, Vec3 direction) {
  const Vec3 seen = glm::conjugate(frame.camera.placement().orientation) * direction;
  const Vec3 flat = directionOr({seen.x, -seen.y, 0}, kUp);
  return {flat.x, flat.y};
}

std::string ordinalText(int number) {
  constexpr std::array kEndings{"th", "st", "nd", "rd"};
  const bool regular = number % 10 > 3 || number % 100 / 10 == 1;
  return std::to_string(number) + kEndings[regular ? 0 : static_cast<std::size_t>(number % 10)];
}

std::string racerName(const Player& player) {
  return std::string(player.opponent ? player.name : "You");
}

Colour racerInk(const Player& player) {
  // A little paler than its body, so that a dark colour reads as text.
  return player.colour ? glm::mix(Colour(*player.colour, 1), ink::kText, 0.15F) : ink::kText;
}

Canvas::Text hudLabel(std::string text, Vec2 position, Colour colour, float maxWidth) {
  return {std::move(text), position, 14, colour, Canvas::Align::Centre, Canvas::Font::Bold, maxWidth, 1, 0.16F};
}

void drawShade(Canvas& canvas, Vec2 centre, Vec2 size, float opacity) {
  canvas.add(Canvas::Box{centre - size / 2.0F, size, faded(ink::kPanel, 0.8F * opacity), size.y / 2, 18});
}

void drawBar(Canvas& canvas, Vec2 from, float length, float width, float share, Colour colour) {
  canvas.add(Canvas::Stroke{from, from + Vec2(length, 0), width + 4, ink::kPanel});
  canvas.add(Canvas::Stroke{from, from + Vec2(length, 0), width, kUnfilledInk});
  if (share > 0) canvas.add(Canvas::Stroke{from, from + Vec2(length * std::min(share, 1.0F), 0), width, colour});
}

void drawChevron(Canvas& canvas, Vec2 tip, Vec2 toward, float size, Colour colour) {
  const Vec2 side{-toward.y, toward.x};
  for (const float sign : {-1.0F, 1.0F})
    canvas.add(Canvas::Stroke{tip, tip + (side * sign - toward) * size, 0.36F * size, colour});
}

void drawGlandIcon(Canvas& canvas, Vec2 centre, float radius, bool woken) {
  constexpr int kPetals = 5;
  for (int petal = 0; petal < kPetals; ++petal) {
    const float angle = kTau * static_cast<float>(petal) / kPetals;
    const Vec2 place = centre + clockwise(angle) * (0.58F * radius);
    if (woken) {
      canvas.add(Canvas::Disc{place, 0.44F * radius, kGlandInk});
    } else {
      canvas.add(Canvas::Arc{place, 0.38F * radius, 1.4F, kGlandInk, angle - kPi / 2, angle + kPi / 2});
    }
  }
  if (woken) canvas.add(Canvas::Disc{centre, 0.36F * radius, ink::kText});
}

void fadeShapes(Canvas& canvas, std::size_t first, float opacity) {
  for (std::size_t index = first; index < canvas.shapes.size(); ++index) {
    std::visit([&](auto& shape) { shape.colour.a *= opacity; }, canvas.shapes[index]);
  }
}

float fadedToward(float value, bool shown, float seconds) {
  return std::clamp(value + (shown ? kTickSeconds : -kTickSeconds) / seconds, 0.0F, 1.0F);
}

}  // namespace zygote::voyage
