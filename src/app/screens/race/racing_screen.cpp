#include "app/screens/race/race_screens.hpp"
#include "stage/split_frame.hpp"

namespace zygote {
namespace {

constexpr int kCountFrom = 3;
constexpr float kSecondsToAStartCount = 1;
constexpr float kSecondsToAResumeCount = 0.5F;

/// The race itself. Whenever it comes to the top it counts down first, so that everyone sets off together.
class RacingScreen : public Screen {
 public:
  explicit RacingScreen(Screens& screens) : screens_(screens) {}

  Backdrop backdrop() const override { return count_ > 0 ? Backdrop::Frozen : Backdrop::Played; }
  bool moves() const override { return true; }
  bool showsHud() const override { return true; }
  bool showsControls() const override { return count_ > 1 && atStart_; }

  void press(const ControlChange& press) override {
    if (press.repeat || (press.pad && screens_.seating.claim(*press.pad))) return;
    if (screens_.bindings.halfOf(screens_.runtime.session.info().name, press.control)) return;
    // Esc only pauses: one player's slip must not end everyone's race.
    if (press.control == "escape" || press.control == "p" || press.control == "pause" || press.control == "pad_start")
      interrupt();
  }

  void interrupt() override { screens_.open(racePauseScreen(screens_)); }

  void update(float age) override {
    const Summary summary = screens_.runtime.session.game().summary();
    if (summary.settled) return screens_.open(raceResultsScreen(screens_));
    const bool racing = summary.outcome == Outcome::Playing;
    if (racing && !screens_.seating.awaited().empty()) return screens_.open(lostPadScreen(screens_));
    if (age < age_ || count_ > 0) {
      atStart_ = summary.tick == 0;
      countDown(racing ? kCountFrom - age / (atStart_ ? kSecondsToAStartCount : kSecondsToAResumeCount) : 0);
    }
    age_ = age;
  }

  void paint(Canvas& canvas) override {
    constexpr float kRadius = 62;
    if (count_ <= 0) return;
    // Where the panes meet, unless there is one in the middle.
    const bool middleIsFree = splitWindow(canvas.size, screens_.runtime.session.players()).corners.size() % 2 == 0;
    const Vec2 centre = canvas.size * Vec2(0.5F, middleIsFree ? 0.5F : 0.2F);
    const float whole = std::ceil(count_);
    canvas.add(Canvas::Disc{centre, kRadius + 10, Colour(Vec3(ink::kPanel), 0.94F)});
    canvas.add(Canvas::Arc{centre, kRadius, 6, ink::kGold, 0, kTau * (1 + count_ - whole)});
    canvas.add(Canvas::Text{std::to_string(static_cast<int>(whole)), centre, 84, ink::kText, Canvas::Align::Centre,
                            Canvas::Font::Bold});
  }

 private:
  void countDown(float count) {
    if (count > 0 && std::ceil(count) != std::ceil(count_)) screens_.cue("countdown");
    if (count <= 0 && count_ > 0) screens_.cue("go");
    count_ = count;
  }

  Screens& screens_;
  float count_ = kCountFrom + 1;  ///< The race runs once it is down to 0.
  bool atStart_ = true;
  float age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> racingScreen(Screens& screens) {
  return std::make_unique<RacingScreen>(screens);
}

}  // namespace zygote
