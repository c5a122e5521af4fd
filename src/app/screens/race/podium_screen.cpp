#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/overlay/race_art.hpp"
#include "app/screens/race/race_menu.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr float kPodiumDeafSeconds = 2.4F;
constexpr float kWinnerShownAt = 1.4F;
constexpr float kStepWidth = 210;

struct PodiumStep {
  float offset;  ///< From the middle, in steps.
  float height;
  Colour metal;
  float shownAt;
};

constexpr std::array<PodiumStep, 3> kPodiumSteps{{
    {0, 170, ink::kGold, kWinnerShownAt},
    {-1, 130, {0.8F, 0.85F, 0.92F, 1}, 0.7F},
    {1, 100, {0.85F, 0.56F, 0.36F, 1}, 0.1F},
}};

std::vector<MenuItem> podiumItems(Screens& screens) {
  const auto again = [&screens] { startRace(screens, screens.runtime.session.campaign().levels().at(0).name, true); };
  return {{"Race the cup again", again}, anotherTrackItem(screens), lobbyItem(screens)};
}

/// Bubbles that rise for ever, half of them in the winner's colour.
void paintBubbles(Canvas& canvas, Colour winner, float opacity, float seconds) {
  constexpr int kBubbles = 70;
  Random random(1);
  for (int bubble = 0; bubble < kBubbles; ++bubble) {
    const float across = random.unit();
    const float start = random.unit();
    const float radius = random.between(3, 10);
    const float risen = glm::fract(start + seconds * radius / 60);
    const Vec2 place = canvas.size * Vec2(across + 0.012F * std::sin(seconds * 2 + start * kTau), 1 - risen);
    canvas.add(Canvas::Arc{place, radius, 2,
                           faded(bubble % 2 == 0 ? winner : ink::kGold, 0.6F * opacity * std::sin(risen * kPi))});
  }
}

class PodiumScreen : public AfterRaceScreen {
 public:
  explicit PodiumScreen(Screens& screens)
      : AfterRaceScreen(screens, podiumItems(screens), kPodiumDeafSeconds), racers_(byPoints(summary_.standings)) {}

  void update(float age) override {
    if (age_ < kWinnerShownAt && age >= kWinnerShownAt) screens_.cue("record");
    AfterRaceScreen::update(age);
  }

  void paint(Canvas& canvas) override {
    const Vec2 ground = canvas.size / 2.0F + Vec2(0, 130);
    canvas.add(Canvas::Box{{0, 0}, canvas.size, faded(ink::kPanel, 1.18F)});
    if (!racers_.empty()) {
      const Colour winner = colourOf(racers_.front());
      paintBubbles(canvas, winner, shownSince(kWinnerShownAt), seconds_);
      canvas.add(Canvas::Text{racers_.front().name + " wins the cup", ground - Vec2(0, 434), 52,
                              faded(winner, shownSince(kWinnerShownAt)), Canvas::Align::Centre, Canvas::Font::Bold,
                              canvas.size.x - 80});
    }
    Words others;
    for (std::size_t place = 0; place < racers_.size(); ++place) {
      if (place < kPodiumSteps.size()) {
        paintStep(canvas, ground, place);
      } else {
        others.push_back(fmt::format("{} {}: {}", ordinalOf(place + 1), racers_[place].name, racers_[place].points));
      }
    }
    canvas.add(Canvas::Text{join(others, "        "), ground + Vec2(0, 26), 19, ink::kQuiet, Canvas::Align::Centre});
    paintMenu(canvas, ground + Vec2(0, 62));
  }

 private:
  float shownSince(float moment) const { return glm::smoothstep(moment, moment + 0.5F, age_); }

  void paintStep(Canvas& canvas, Vec2 ground, std::size_t place) const {
    constexpr float kSwimmerLength = 150;
    const PodiumStep& step = kPodiumSteps[place];
    const Summary::Standing& racer = racers_[place];
    const float shown = shownSince(step.shownAt);
    const Vec2 top = ground + Vec2(step.offset * (kStepWidth + 8), -step.height);
    canvas.add(
        Canvas::Box{top - Vec2(kStepWidth / 2, 0), {kStepWidth, step.height}, Colour(Vec3(step.metal) * 0.24F, 1), 12});
    canvas.add(Canvas::Box{top - Vec2(kStepWidth / 2, 0), {kStepWidth, 8}, step.metal, 4});
    const auto write = [&](const std::string& text, float y, float size, Colour colour) {
      canvas.add(Canvas::Text{text, top + Vec2(0, y), size, faded(colour, shown), Canvas::Align::Centre,
                              Canvas::Font::Bold, kStepWidth - 20});
    };
    write(fmt::format("{}  {}", ordinalOf(place + 1), racer.name), 40, 26, ink::kText);
    write(fmt::format("{} points", racer.points), 74, 19, step.metal);
    const float phase = seconds_ * (place == 0 ? 13.0F : 7.0F);
    const float lift = kSwimmerLength + 14 * shown + 6 * std::sin(phase / 4);
    paintSwimmerIcon(canvas, {top - Vec2(0, lift), {0, -1}, kSwimmerLength, faded(colourOf(racer), shown), phase});
  }

  std::vector<Summary::Standing> racers_;
};

}  // namespace

std::unique_ptr<Screen> podiumScreen(Screens& screens) {
  return std::make_unique<PodiumScreen>(screens);
}

}  // namespace zygote
