#include "app/screens/outcome_screen.hpp"
#include "app/screens/score.hpp"

namespace zygote {
namespace {

constexpr float kDefeatDeafSeconds = 0.7F;
constexpr float kDefeatWidth = 860;
constexpr float kDefeatMenuWidth = 400;
constexpr float kDefeatRowHeight = 44;
constexpr Vec2 kTipSize{720, 104};
// The room that each part takes.
constexpr float kDefeatHeadingRoom = 100;
constexpr float kCauseRoom = 52;
constexpr float kDefeatFactsRoom = 84;
constexpr float kTipRoom = kTipSize.y + 24;
constexpr float kDefeatNoteRoom = 44;

std::vector<MenuItem> defeatItems(Screens& screens) {
  GameSession& session = screens.runtime.session;
  const bool hasCheckpoint = session.game().checkpoint().checkpoint > 0;
  std::vector<MenuItem> items{{"Retry", [&session] { session.retry(); },
                               hasCheckpoint ? "From your last checkpoint." : "From the beginning of the level.",
                               [&screens] { return screens.usingGamepad ? "Start" : labelOf("r"); }}};
  if (hasCheckpoint)
    items.push_back({"Restart the level", [&screens] { screens.restartLevel(); }, "From its beginning."});
  items.push_back(optionsItem(screens));
  items.push_back(
      {"Give up", [&screens] { screens.open(creditsScreen(screens)); }, "To the credits, and the way out."});
  return items;
}

class DefeatScreen : public OutcomeScreen {
 public:
  explicit DefeatScreen(Screens& screens) : OutcomeScreen(screens, defeatItems(screens), kDefeatDeafSeconds) {}

  void paint(Canvas& canvas) override {
    const float causeRoom = summary_.cause.empty() ? 0 : kCauseRoom;
    const float factsRoom = summary_.facts.empty() ? 0 : kDefeatFactsRoom;
    const float tipRoom = summary_.tip.empty() ? 0 : kTipRoom;
    const float menuRoom = kDefeatRowHeight * static_cast<float>(menu_.size());
    const float height = kDefeatHeadingRoom + causeRoom + factsRoom + tipRoom + menuRoom + kDefeatNoteRoom;
    Vec2 top = (canvas.size - Vec2(0, height)) / 2.0F;

    canvas.add(Canvas::Box{{0, 0}, canvas.size, faded(ink::kPanel, 0.85F)});
    addLine(canvas, summary_.level.title, top, 20, ink::kQuiet);
    canvas.add(Canvas::Text{summary_.headline, top + Vec2(0, 48), 46, ink::kDanger, Canvas::Align::Centre,
                            Canvas::Font::Bold, kDefeatWidth});
    top.y += kDefeatHeadingRoom;
    addLine(canvas, summary_.cause, top + Vec2(0, 4), 26, ink::kText);
    top.y += causeRoom;
    paintFacts(canvas, top + Vec2(0, 26), summary_, kDefeatWidth);
    top.y += factsRoom;
    if (tipRoom > 0) paintTip(canvas, top);
    top.y += tipRoom;
    menu_.paint(canvas, {top - Vec2(kDefeatMenuWidth / 2, 0), kDefeatMenuWidth, kDefeatRowHeight});
    addLine(canvas, menu_.selected().note, top + Vec2(0, menuRoom + 28), 18, ink::kQuiet);
  }

 private:
  void playAgain() override { screens_.runtime.session.retry(); }
  void leave() override { quit(screens_); }

  static void addLine(Canvas& canvas, const std::string& text, Vec2 centre, float size, Colour colour) {
    canvas.add(Canvas::Text{text, centre, size, colour, Canvas::Align::Centre, Canvas::Font::Regular, kDefeatWidth});
  }

  void paintTip(Canvas& canvas, Vec2 top) const {
    constexpr std::size_t kLettersInALine = 62;
    const std::string tip = screens_.withKeys(screens_.runtime.session.info(), summary_.tip);
    const int lines = tip.size() > kLettersInALine ? 2 : 1;
    canvas.add(Canvas::Box{top - Vec2(kTipSize.x / 2, 0), kTipSize, ink::kPanel, 22});
    canvas.add(
        Canvas::Text{"TIP", top + Vec2(0, 22), 15, ink::kGold, Canvas::Align::Centre, Canvas::Font::Bold, 0, 1, 0.25F});
    canvas.add(Canvas::Text{tip, top + Vec2(0, lines == 1 ? 62 : 51), 21, ink::kText, Canvas::Align::Centre,
                            Canvas::Font::Regular, kTipSize.x - 56, lines});
  }
};

}  // namespace

std::unique_ptr<Screen> defeatScreen(Screens& screens) {
  if (screens.runtime.session.game().summary().run) return runOverScreen(screens);
  return std::make_unique<DefeatScreen>(screens);
}

}  // namespace zygote
