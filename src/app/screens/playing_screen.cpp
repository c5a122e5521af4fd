#include "app/screens/screen.hpp"

namespace zygote {
namespace {

class PlayingScreen : public Screen {
 public:
  explicit PlayingScreen(Screens& screens) : screens_(screens) {}

  Backdrop backdrop() const override { return Backdrop::Played; }

  void press(const ControlChange& press) override {
    if (press.repeat || screens_.bindings.actionOf(screens_.runtime.session.info().name, press.control)) return;
    if (press.control == "escape") quit(screens_);
    if (press.control == "p" || press.control == "pause" || press.control == "pad_start") interrupt();
  }

  void interrupt() override { screens_.open(pauseScreen(screens_)); }

  void quit(Screens& screens) override {
    // Leaving the scene after a level's end only skips it.
    if (screens.runtime.session.game().summary().outcome == Outcome::Playing) return Screen::quit(screens);
    moveOn();
  }

  void update(float /*age*/) override {
    if (screens_.runtime.session.game().summary().settled) moveOn();
  }

  void paint(Canvas& /*canvas*/) override {}

 private:
  void moveOn() {
    GameSession& session = screens_.runtime.session;
    const Summary summary = session.game().summary();
    if (summary.outcome == Outcome::Lost) return screens_.open(defeatScreen(screens_));
    if (!session.game().next()) {
      const bool hasEnding = !summary.keepsake.is_null() && session.info().paintKeepsake;
      return screens_.open(hasEnding ? endingScreen(screens_) : creditsScreen(screens_));
    }
    if (!session.info().oneRun) return screens_.open(resultsScreen(screens_));
    try {
      session.next();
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
