#include <fmt/format.h>

#include "app/overlay/race_art.hpp"
#include "app/screens/race/race_menu.hpp"

namespace zygote {
namespace {

/// The others are still swimming when it opens.
constexpr float kLostPadDeafSeconds = 1;

std::vector<MenuItem> lostPadItems(Screens& screens) {
  const auto goOn = [&screens] {
    screens.seating.stopWaiting();
    screens.close();
  };
  return {{"Wait for it", [] {}}, {"Race on without it", goOn}, lobbyItem(screens)};
}

/// Says whose gamepads have dropped out. When all are back it gives way to the pause, so that their owners can get set.
class LostPadScreen : public Screen {
 public:
  explicit LostPadScreen(Screens& screens) : screens_(screens), menu_(screens, lostPadItems(screens)) {}

  bool moves() const override { return true; }

  void press(const ControlChange& press) override {
    if (press.pad && screens_.seating.claim(*press.pad)) return;
    if (age_ >= kLostPadDeafSeconds) menu_.press(menuActionOf(press), press.repeat);
  }

  void point(Vec2 place, bool clicked) override { menu_.point(place, clicked); }

  void update(float age) override {
    age_ = age;
    if (!screens_.seating.awaited().empty()) return;
    screens_.cue("checkpoint");
    screens_.close();
    screens_.open(racePauseScreen(screens_));
  }

  void paint(Canvas& canvas) override {
    constexpr float kRowHeight = 56;
    constexpr float kMenuWidth = 400;
    const std::vector<std::size_t> awaited = screens_.seating.awaited();
    const Vec2 size{700, 290 + kRowHeight * static_cast<float>(awaited.size())};
    const Vec2 corner = (canvas.size - size) / 2.0F;
    canvas.add(Canvas::Box{{0, 0}, canvas.size, faded(ink::kPanel, 0.5F)});
    canvas.add(Canvas::Box{corner, size, Colour(Vec3(ink::kPanel) * 2.5F, 1), 32});
    Vec2 row = corner + Vec2(size.x / 2, 58);
    for (const std::size_t seat : awaited) {
      const Colour colour = colourOf(screens_.seating.entrants()[seat].seat);
      paintSwimmerIcon(canvas, {.head = row - Vec2(220, 0), .length = 90, .colour = colour, .phase = age_ * 3});
      canvas.add(Canvas::Text{fmt::format("{}'s gamepad has dropped out", playerName(seat)), row - Vec2(186, 0), 28,
                              colour, Canvas::Align::Left, Canvas::Font::Bold, 500});
      row.y += kRowHeight;
    }
    if (!awaited.empty()) {
      canvas.add(Canvas::Text{
          fmt::format("Plug it in again. If the race still waits, {} presses\na button on it, or on any spare gamepad.",
                      playerName(awaited.front())),
          row, 19, ink::kText, Canvas::Align::Centre});
    }
    menu_.paint(canvas, {row + Vec2(-kMenuWidth / 2, 70), kMenuWidth});
  }

 private:
  Screens& screens_;
  Menu menu_;
  float age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> lostPadScreen(Screens& screens) {
  return std::make_unique<LostPadScreen>(screens);
}

}  // namespace zygote
