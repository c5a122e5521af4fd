#include "app/screens/race/race_menu.hpp"

#include <algorithm>
#include <functional>

namespace zygote {

const GameInfo& racedGame(const Screens& screens) {
  const GameSession& session = screens.runtime.session;
  return session.isRace() ? session.info() : session.catalogue().front();
}

MenuAction racerMenuAction(const Screens& screens, const ControlChange& press) {
  if (press.control == "pad_start") return MenuAction::Confirm;
  const GameInfo& game = racedGame(screens);
  const std::optional<SeatDevice> half = screens.bindings.halfOf(game.name, press.control);
  if (!half) return menuActionOf(press);
  const std::size_t action = *screens.bindings.actionOf(layoutOf(game.name, *half), press.control);
  for (const std::string_view control : game.actions[action].controls) {
    if (isOnGamepad(control) && menuActionOf(control) != MenuAction::None) return menuActionOf(control);
  }
  return MenuAction::Confirm;
}

void RacerMenuScreen::press(const ControlChange& press) {
  const MenuAction meaning = racerMenuAction(screens_, press);
  if (meaning != MenuAction::Back) return menu_.press(meaning, press.repeat);
  MenuScreen::press({.control = "escape", .repeat = press.repeat});
}

AfterRaceScreen::AfterRaceScreen(Screens& screens, std::vector<MenuItem> items, float deafSeconds)
    : screens_(screens),
      summary_(screens.runtime.session.game().summary()),
      menu_(screens, std::move(items)),
      deafSeconds_(deafSeconds) {}

void AfterRaceScreen::update(float age) {
  age_ = std::max(age_, age);  // Its age starts again after each screen that it opens.
  seconds_ = age;
}

void AfterRaceScreen::press(const ControlChange& press) {
  if (age_ < deafSeconds_ || press.repeat) return;
  const MenuAction meaning = racerMenuAction(screens_, press);
  if (meaning == MenuAction::Back) return menu_.select(menu_.size() - 1);
  const bool swims = screens_.bindings.halfOf(racedGame(screens_).name, press.control).has_value();
  if (meaning != MenuAction::Confirm || !swims || menuActionOf(press) == MenuAction::Confirm)
    menu_.press(meaning, false);
}

void AfterRaceScreen::point(Vec2 place, bool clicked) {
  if (age_ >= deafSeconds_) menu_.point(place, clicked);
}

void AfterRaceScreen::paintMenu(Canvas& canvas, Vec2 top) {
  constexpr float kWidth = 400;
  constexpr float kRowHeight = 40;
  if (age_ < deafSeconds_) return;
  menu_.paint(canvas, {top - Vec2(kWidth / 2, 0), kWidth, kRowHeight});
  const Vec2 below = top + Vec2(0, kRowHeight * static_cast<float>(menu_.size()) + 18);
  canvas.add(Canvas::Text{"Enter, or A on a gamepad", below, 16, ink::kQuiet, Canvas::Align::Centre});
}

void startRace(Screens& screens, const std::string& level, bool cup) {
  screens.runtime.session.start(
      racedGame(screens).name,
      {.level = level, .seed = screens.freshSeed(), .cup = cup, .seats = screens.seating.seats()});
}

std::vector<Summary::Standing> byPoints(std::vector<Summary::Standing> standings) {
  std::ranges::stable_sort(standings, std::greater(), &Summary::Standing::points);
  return standings;
}

MenuItem lobbyItem(Screens& screens) {
  return {"Back to the lobby", [&screens] { screens.goToLobby(); }, "Change players, colours or the track."};
}

MenuItem anotherTrackItem(Screens& screens) {
  return {"Another track", [&screens] { screens.open(trackScreen(screens)); }};
}

}  // namespace zygote
