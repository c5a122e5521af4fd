#include <fmt/format.h>

#include <utility>

#include "app/screens/score.hpp"

namespace zygote {
namespace {

constexpr Vec2 kCardSize{272, 290};
constexpr float kCardGap = 22;
/// So that the keys of the last strokes choose nothing.
constexpr float kSettlingSeconds = 0.7F;

/// After a win with a level to follow: the score, and any choice of an Offer.
class ResultsScreen : public Screen {
 public:
  explicit ResultsScreen(Screens& screens)
      : screens_(screens), game_(screens.runtime.session.info()), summary_(screens.runtime.session.game().summary()) {}
  /// With only the choice, which an earlier run left open.
  ResultsScreen(Screens& screens, const Campaign& campaign)
      : screens_(screens),
        game_(campaign.game),
        summary_{.headline = "Welcome back", .offers = screens.tracker.progress(campaign.key()).offers},
        resumed_(true) {}

  Backdrop backdrop() const override { return Backdrop::Running; }
  void update(float age) override { age_ = age; }

  void press(const ControlChange& press) override {
    if (age_ < kSettlingSeconds || press.repeat) return;
    const MenuAction meaning = menuActionOf(press);
    const std::size_t count = summary_.offers.size();
    if (count > 0 && (meaning == MenuAction::Left || meaning == MenuAction::Right)) {
      select((selected_ + (meaning == MenuAction::Left ? count - 1 : 1)) % count);
    }
    if (meaning == MenuAction::Confirm) goOn();
    if (press.control == "escape") resumed_ ? screens_.close() : quit(screens_);
  }

  void point(Vec2 place, bool clicked) override {
    bool onCard = summary_.offers.empty();
    for (std::size_t card = 0; card < summary_.offers.size(); ++card) {
      const Vec2 inside = (place - cardCorner(card)) / kCardSize;
      if (inside != glm::clamp(inside, 0.0F, 1.0F)) continue;
      select(card);
      onCard = true;
    }
    if (onCard && clicked && age_ >= kSettlingSeconds) goOn();
  }

  void paint(Canvas& canvas) override {
    centre_ = canvas.size / 2.0F;
    const bool offers = !summary_.offers.empty();
    const Vec2 top = centre_ - Vec2(0, offers ? 290 : 130);
    canvas.add(Canvas::Box{{0, 0}, canvas.size, faded(ink::kPanel, 0.85F)});
    addLine(canvas, summary_.level.title, top, 20, ink::kAccent);
    canvas.add(Canvas::Text{summary_.headline, top + Vec2(0, resumed_ ? 140 : 46), 42, ink::kText,
                            Canvas::Align::Centre, Canvas::Font::Bold, 880});
    if (!resumed_) paintScore(canvas, top + Vec2(0, 134), screens_);
    if (offers) addLine(canvas, game_.offerHeading, top + Vec2(0, 218), 24, ink::kGold);
    for (std::size_t card = 0; card < summary_.offers.size(); ++card) paintCard(canvas, card);
    const char* key = screens_.usingGamepad ? "A" : "Enter";
    addLine(canvas, offers ? fmt::format("Left and Right choose.  {} goes on.", key) : fmt::format("{} goes on.", key),
            top + Vec2(0, offers ? 588 : 240), 19, ink::kQuiet);
  }

 private:
  static void addLine(Canvas& canvas, const std::string& text, Vec2 centre, float size, Colour colour) {
    canvas.add(Canvas::Text{text, centre, size, colour, Canvas::Align::Centre, Canvas::Font::Regular, 880});
  }

  Vec2 cardCorner(std::size_t card) const {
    const float place = static_cast<float>(card) - static_cast<float>(summary_.offers.size() - 1) / 2;
    return centre_ + Vec2(place * (kCardSize.x + kCardGap) - kCardSize.x / 2, -36);
  }

  void paintCard(Canvas& canvas, std::size_t card) const {
    const Offer& offer = summary_.offers[card];
    const bool chosen = card == selected_;
    const Vec2 corner = cardCorner(card);
    const Vec2 top = corner + Vec2(kCardSize.x / 2, 0);
    if (chosen) canvas.add(Canvas::Box{corner, kCardSize, faded(ink::kAccent, 0.5F), 28, 16});
    canvas.add(Canvas::Box{corner - 2.0F, kCardSize + 4.0F, faded(ink::kAccent, chosen ? 1 : 0.16F), 30});
    canvas.add(Canvas::Box{corner, kCardSize, {0.03F, 0.06F, 0.1F, 1}, 28});
    canvas.add(
        Canvas::Picture{offer.picture, top + Vec2(0, 82), Vec2(chosen ? 136 : 120), {1, 1, 1, chosen ? 1 : 0.7F}});
    canvas.add(Canvas::Text{offer.title, top + Vec2(0, 172), 25, chosen ? ink::kAccent : ink::kText,
                            Canvas::Align::Centre, Canvas::Font::Bold, kCardSize.x - 32});
    canvas.add(Canvas::Text{offer.description, top + Vec2(0, 208), 17, chosen ? ink::kText : ink::kQuiet,
                            Canvas::Align::Centre, Canvas::Font::Regular, kCardSize.x - 36, 3});
  }

  void select(std::size_t card) {
    if (std::exchange(selected_, card) != card) screens_.cue("menu_move");
  }

  void goOn() {
    screens_.cue("menu_confirm");
    GameSession& session = screens_.runtime.session;
    if (resumed_) {
      session.start(game_.name, summary_.offers[selected_].next);
      return screens_.tracker.continueFromHere();
    }
    if (!session.game().summary().offers.empty()) session.runGameCommand(summary_.offers[selected_].command);
    session.next();
  }

  Screens& screens_;
  const GameInfo& game_;
  Summary summary_;
  bool resumed_ = false;
  std::size_t selected_ = 0;
  float age_ = 0;
  Vec2 centre_{0};
};

}  // namespace

std::unique_ptr<Screen> resultsScreen(Screens& screens) {
  return std::make_unique<ResultsScreen>(screens);
}

std::unique_ptr<Screen> choiceScreen(Screens& screens, const Campaign& campaign) {
  return std::make_unique<ResultsScreen>(screens, campaign);
}

}  // namespace zygote
