#include "app/screens/race/race_screens.hpp"

namespace zygote {
namespace {

class RacingScreen : public Screen {
 public:
  explicit RacingScreen(Screens& screens) : screens_(screens) {}

  Backdrop backdrop() const override { return Backdrop::Played; }

  void press(const ControlChange& press) override {
    if (press.repeat || (press.pad && screens_.seating.claim(*press.pad))) return;
    if (screens_.bindings.halfOf(screens_.runtime.session.info().name, press.control)) return;
    // Esc only pauses: one player's slip must not end everyone's race.
    if (press.control == "escape" || press.control == "p" || press.control == "pause" || press.control == "pad_start")
      interrupt();
  }

  void interrupt() override { screens_.open(racePauseScreen(screens_)); }

  void update(float /*age*/) override {
    const Summary summary = screens_.runtime.session.game().summary();
    if (summary.settled) {
      screens_.open(raceResultsScreen(screens_));
    } else if (summary.outcome == Outcome::Playing && !screens_.seating.awaited().empty()) {
      screens_.open(lostPadScreen(screens_));
    }
  }

  void paint(Canvas& /*canvas*/) override {}

 private:
  Screens& screens_;
};

}  // namespace

std::unique_ptr<Screen> racingScreen(Screens& screens) {
  return std::make_unique<RacingScreen>(screens);
}

}  // namespace zygote
