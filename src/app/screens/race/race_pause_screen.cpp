#include "app/screens/race/race_menu.hpp"

namespace zygote {
namespace {

constexpr float kRacePauseWidth = 440;
constexpr float kRacePauseDeafSeconds = 0.5F;

std::vector<MenuItem> racePauseItems(Screens& screens) {
  return {{"Resume", [&screens] { screens.close(); }, "Hold F1 in the race to see everyone's controls."},
          {"Restart the race", [&screens] { screens.runtime.session.retry(); }},
          optionsItem(screens),
          lobbyItem(screens),
          {"Title screen", [&screens] { screens.goToTitle(); }},
          {"Quit", [&screens] { screens.exiting = true; }}};
}

/// It takes only the usual keys of a menu, since the others are still being mashed when it opens.
class RacePauseScreen : public MenuScreen {
 public:
  explicit RacePauseScreen(Screens& screens)
      : MenuScreen(screens, "Paused", racePauseItems(screens), kRacePauseWidth) {}

  void press(const ControlChange& press) override {
    const bool resumes =
        press.control == "p" || press.control == "pause" || press.control == "pad_start" || press.control == "escape";
    if (resumes && !press.repeat) return screens_.close();
    if (age_ >= kRacePauseDeafSeconds) MenuScreen::press(press);
  }

  /// A still screen is given no time, and this one needs some before it hears.
  bool moves() const override { return age_ < kRacePauseDeafSeconds; }

  void update(float age) override {
    age_ = age;
    if (screens_.seating.awaited().empty() || screens_.runtime.session.game().summary().outcome != Outcome::Playing)
      return;
    screens_.close();
    screens_.open(lostPadScreen(screens_));
  }

 private:
  float age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> racePauseScreen(Screens& screens) {
  return std::make_unique<RacePauseScreen>(screens);
}

}  // namespace zygote
