#include "app/screens/outcome_screen.hpp"
#include "app/screens/score.hpp"

namespace zygote {
namespace {

constexpr float kEndingDeafSeconds = 1.5F;
constexpr float kEndingColumnWidth = 380;
constexpr float kEndingGap = 40;
constexpr float kEndingRowHeight = 42;

std::vector<MenuItem> endingItems(Screens& screens) {
  std::vector<MenuItem> items = otherGameItems(screens);
  items.push_back({"Results", [&screens] { screens.open(resultsScreen(screens)); }, "How the last race went."});
  items.push_back({"Credits", [&screens] { screens.open(creditsScreen(screens)); }});
  items.push_back({"Title screen", [&screens] { screens.goToTitle(); }});
  return items;
}

/// The keepsake that the campaign made, beside what there is to play next.
class EndingScreen : public OutcomeScreen {
 public:
  explicit EndingScreen(Screens& screens) : OutcomeScreen(screens, endingItems(screens), kEndingDeafSeconds) {}

  void paint(Canvas& canvas) override {
    const Vec2 corner = (canvas.size - kKeepsakeSize - Vec2(kEndingGap + kEndingColumnWidth, 0)) / 2.0F;
    canvas.add(Canvas::Box{{0, 0}, canvas.size, faded(ink::kPanel, 1.12F)});
    screens_.runtime.session.info().paintKeepsake(canvas, summary_.keepsake, corner, age_);

    const Vec2 column = corner + Vec2(kKeepsakeSize.x + kEndingGap, 0);
    const auto addText = [&](const std::string& text, float y, float size, Colour colour, Canvas::Font font) {
      canvas.add(Canvas::Text{text, column + Vec2(kEndingColumnWidth / 2, y), size, colour, Canvas::Align::Centre, font,
                              kEndingColumnWidth, 2});
    };
    addText(summary_.headline, 40, 38, ink::kGold, Canvas::Font::Bold);
    addText("This portrait is kept in your album.", 146, 19, ink::kText, Canvas::Font::Regular);
    paintBriefScore(canvas, column + Vec2(kEndingColumnWidth / 2, 214), screens_, kEndingColumnWidth);
    addText("Where next?", 298, 24, ink::kAccent, Canvas::Font::Bold);
    const Menu::Layout layout{column + Vec2(40, 326), kEndingColumnWidth - 80, kEndingRowHeight};
    menu_.paint(canvas, layout);
    addText(menu_.selected().note, 352 + kEndingRowHeight * static_cast<float>(menu_.size()), 17, ink::kQuiet,
            Canvas::Font::Regular);
  }

 private:
  void playAgain() override { screens_.playAgain(); }
  void leave() override { screens_.goToTitle(); }
};

}  // namespace

std::unique_ptr<Screen> endingScreen(Screens& screens) {
  return std::make_unique<EndingScreen>(screens);
}

}  // namespace zygote
