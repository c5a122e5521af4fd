#include "app/screens/outcome_screen.hpp"

namespace zygote {

OutcomeScreen::OutcomeScreen(Screens& screens, std::vector<MenuItem> items, float deafSeconds)
    : screens_(screens),
      menu_(screens, std::move(items)),
      summary_(screens.runtime.session.game().summary()),
      deafSeconds_(deafSeconds) {}

void OutcomeScreen::update(float age) {
  age_ = age;
  if (age >= deafSeconds_) deafSeconds_ = 0;  // Its age starts again after each screen that it opens.
}

void OutcomeScreen::press(const ControlChange& press) {
  if (deafSeconds_ > 0 || press.repeat) return;
  if (press.control == "r" || press.control == "pad_start") {
    screens_.cue("menu_confirm");
    return playAgain();
  }
  if (press.control == "t") return screens_.goToTitle();
  const MenuAction meaning = menuActionOf(press);
  meaning == MenuAction::Back ? leave() : menu_.press(meaning, false);
}

void OutcomeScreen::point(Vec2 place, bool clicked) {
  if (deafSeconds_ <= 0) menu_.point(place, clicked);
}

}  // namespace zygote
