#include "app/screens/screen.hpp"

namespace zygote {
namespace {

class PlayingScreen : public Screen {
 public:
  explicit PlayingScreen(Screens& screens) : screens_(screens) {}

  Backdrop backdrop() const override { return Backdrop::Played; }

  void press(const ControlChange& press) override {
    if (press.repeat || screens_.bindings.actionOf(screens_.runtime.play.info().name, press.control)) return;
    if (press.control == "escape") quit(screens_);
    if (press.control == "p" || press.control == "pause" || press.control == "pad_start") interrupt();
  }

  void interrupt() override { screens_.open(pauseScreen(screens_)); }

  void quit(Screens& screens) override {
    // Leaving the scene after a level's end only skips it.
    if (screens.runtime.play.game().summary().outcome == Outcome::Playing) return Screen::quit(screens);
    moveOn();
  }

  void update(float /*age*/) override {
    if (screens_.runtime.play.game().summary().settled) moveOn();
  }

  void paint(Canvas& /*canvas*/) override {}

 private:
  void moveOn() {
    Play& play = screens_.runtime.play;
    if (play.game().summary().outcome != Outcome::Won || !play.game().next())
      return screens_.open(creditsScreen(screens_));
    if (!play.info().oneRun) return screens_.open(resultsScreen(screens_));
    try {
      play.next();
    } catch (const Error&) {
      // The next level is broken. Show the results, rather than try again on every frame.
      screens_.open(resultsScreen(screens_));
      throw;
    }
  }

  Screens& screens_;
};

}  // namespace

std::unique_ptr<Screen> playingScreen(Screens& screens) {
  return std::make_unique<PlayingScreen>(screens);
}

}  // namespace zygote
