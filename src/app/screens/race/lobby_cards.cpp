#include "app/screens/race/lobby_cards.hpp"

#include <fmt/format.h>

#include "app/overlay/race_art.hpp"
#include "app/screens/race/race_menu.hpp"

namespace zygote {
namespace {

constexpr float kCardHeight = 530;
constexpr float kCardRounding = 24;
constexpr float kCardInset = 20;

Vec2 middleOf(const LobbyCard& card, float y) {
  return card.corner + Vec2(card.width / 2, y);
}

void writeOn(const LobbyCard& card, float y, const std::string& text, float size, Colour colour,
             Canvas::Font font = Canvas::Font::Regular) {
  card.canvas.add(
      Canvas::Text{text, middleOf(card, y), size, colour, Canvas::Align::Centre, font, card.width - 2 * kCardInset});
}

void paintPointer(Canvas& canvas, Vec2 centre, Vec2 way) {
  const Vec2 side{-way.y, way.x};
  canvas.add(Canvas::Triangle{centre + way * 6.0F, centre - way * 4.0F + side * 7.0F, centre - way * 4.0F - side * 7.0F,
                              ink::kQuiet});
}

/// The colour and the handicap, with the ways to steer that change them.
void paintChoices(const LobbyCard& card, const Seat& seat, bool canChange) {
  constexpr float kColourY = 178;
  constexpr float kHandicapY = 222;
  constexpr Vec2 kPointerOffset{88, 0};
  writeOn(card, kColourY, std::string(kSeatColours.at(static_cast<std::size_t>(seat.colour)).name), 22, colourOf(seat),
          Canvas::Font::Bold);
  const bool helped = seat.handicap > 0;
  writeOn(card, kHandicapY, helped ? fmt::format("Handicap +{}", seat.handicap) : "No handicap", 19,
          helped ? ink::kGold : ink::kText);
  writeOn(card, kHandicapY + 25, helped ? "Faster and tougher" : "Up helps a weaker player", 14,
          faded(ink::kQuiet, helped || canChange ? 1 : 0));
  if (!canChange) return;
  for (const float way : {-1.0F, 1.0F}) {
    paintPointer(card.canvas, middleOf(card, kColourY) + kPointerOffset * way, {way, 0});
    paintPointer(card.canvas, middleOf(card, kHandicapY) + kPointerOffset * way, {0, -way});
  }
}

void paintKeyCap(Canvas& canvas, Vec2 centre, const std::string& label, bool isButton) {
  const Vec2 size{label.size() > 2 ? 120 : 46, 46};
  canvas.add(Canvas::Box{centre - size / 2.0F, size, faded(ink::kAccent, 0.25F), isButton ? size.y / 2 : 9});
  canvas.add(Canvas::Text{label, centre, 24, ink::kText, Canvas::Align::Centre, Canvas::Font::Bold, size.x - 10});
}

}  // namespace

LobbyPrompts lobbyPromptsFor(const Screens& screens, SeatDevice device) {
  const GameInfo& game = racedGame(screens);
  const std::string layout = layoutOf(game.name, device);
  LobbyPrompts prompts{screens.bindings.labels(layout, device == SeatDevice::Gamepad)};
  if (device == SeatDevice::Gamepad) return {prompts.labels, labelOf("pad_a"), labelOf("pad_b")};
  for (std::size_t action = 0; action < game.actions.size(); ++action) {
    for (const std::string& key : screens.bindings.controlsOf(layout, action, false)) {
      const MenuAction meaning = racerMenuAction(screens, {key});
      if (meaning == MenuAction::Confirm && prompts.confirm.empty()) prompts.confirm = labelOf(key);
      if (meaning == MenuAction::Back) prompts.back = labelOf(key);
    }
  }
  return prompts;
}

void paintEntrantCard(const LobbyCard& card, std::size_t seat, const Entrant& entrant, const LobbyPrompts& prompts,
                      bool ready) {
  constexpr float kControlsY = 274;
  constexpr float kButtonY = 470;
  Canvas& canvas = card.canvas;
  const Colour colour = colourOf(entrant.seat);
  const Vec2 size{card.width, kCardHeight};
  canvas.add(Canvas::Box{card.corner - 3.0F, size + 6.0F, faded(colour, ready ? 1 : 0.4F), kCardRounding + 3});
  canvas.add(Canvas::Box{card.corner, size, Colour(Vec3(ink::kPanel) + Vec3(colour) * 0.05F, 1), kCardRounding});
  writeOn(card, 34, playerName(seat), 28, colour, Canvas::Font::Bold);
  writeOn(card, 62, deviceName(entrant.device), 15, ink::kQuiet);
  paintSwimmerIcon(canvas, {.head = middleOf(card, 120) + Vec2(68, 0),
                            .length = 156,
                            .colour = colour,
                            .phase = card.seconds * (ready ? 20.0F : 6.0F) + static_cast<float>(seat)});
  paintChoices(card, entrant.seat, !ready);
  paintControlsCard(canvas, card.corner + Vec2(kCardInset, kControlsY), card.width - 2 * kCardInset, prompts.labels);

  const Vec2 button{card.width - 2 * kCardInset, 40};
  canvas.add(Canvas::Box{middleOf(card, kButtonY) - button / 2.0F, button, faded(colour, ready ? 0.42F : 0.14F),
                         button.y / 2});
  writeOn(card, kButtonY, ready ? "Ready!" : fmt::format("{} when ready", prompts.confirm), ready ? 24 : 19, ink::kText,
          Canvas::Font::Bold);
  if (!prompts.back.empty())
    writeOn(card, kButtonY + 38, fmt::format("{} to {}", prompts.back, ready ? "change" : "leave"), 15, ink::kQuiet);
}

void paintEmptyCard(const LobbyCard& card, const WaysToJoin& ways) {
  constexpr float kWayHeight = 118;
  card.canvas.add(Canvas::Box{
      card.corner, {card.width, kCardHeight}, faded(ink::kPanel, ways.empty() ? 0.6F : 1.1F), kCardRounding});
  if (ways.empty()) return writeOn(card, kCardHeight / 2, "Free seat", 20, faded(ink::kQuiet, 0.6F));
  float y = (kCardHeight - kWayHeight * static_cast<float>(ways.size())) / 2;
  writeOn(card, y, "Press to join", 27, faded(ink::kGold, 0.8F + 0.2F * std::sin(card.seconds * 4)),
          Canvas::Font::Bold);
  for (const auto& [label, device] : ways) {
    paintKeyCap(card.canvas, middleOf(card, y + 70), label, device == SeatDevice::Gamepad);
    writeOn(card, y + 112, device == SeatDevice::Gamepad ? "Any gamepad" : deviceName(device), 17, ink::kQuiet);
    y += kWayHeight;
  }
}

}  // namespace zygote
