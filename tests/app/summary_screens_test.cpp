// What the screens make of a Summary with every field filled.
#include <gmock/gmock.h>

#include "app/screens/screen.hpp"
#include "session/sprint.hpp"

namespace zygote {
namespace {

class TalkativeSprint : public test::Sprint {
 public:
  Summary summary() const override {
    Summary summary = Sprint::summary();
    summary.cause = "You popped.";
    summary.tip = "Leave {fire} alone.";
    summary.facts = {{"Secrets", "2 of 3"}};
    summary.nextMedalSeconds = 0.5;
    summary.standings = {{"Flick", Vec3(1), 10, 38}, {"You", Vec3(1), 7, 21, true}};
    summary.owned = {{"Whiskers", "They feel the way."}};
    summary.offerNote = "Flick took Spines";
    if (!summary.offers.empty()) summary.offers.resize(5, summary.offers.back());
    return summary;
  }
};

class SummaryScreens : public testing::Test {
 protected:
  static GameInfo info() {
    GameInfo game = test::sprintInfo(false);
    game.make = [] { return std::make_unique<TalkativeSprint>(); };
    return game;
  }

  void play(std::string_view script) {
    runtime.session.startLevel("sprint", "");
    runtime.runFile(folder.write("script", script));
    screens.update(0);
    screens.update(2);
  }

  /// On the smallest canvas, all of which must hold them.
  Words texts() {
    Canvas canvas;
    screens.paint(canvas);
    Words found;
    for (const Canvas::Shape& shape : canvas.shapes) {
      const auto* text = std::get_if<Canvas::Text>(&shape);
      if (!text) continue;
      const Vec2 margin{text->align == Canvas::Align::Centre ? text->maxWidth / 2 : 0, text->size / 2};
      EXPECT_EQ(text->position, glm::clamp(text->position, margin, canvas.size - margin)) << text->text;
      found.push_back(text->text);
    }
    return found;
  }

  test::TempFolder folder;
  test::Warnings warnings;
  Runtime runtime{{info()}, warnings.sink(), warnings.sink()};
  Bindings bindings{runtime.console, runtime.session};
  ProgressTracker tracker{runtime.session, folder.path(), warnings.sink()};
  Screens screens{runtime, tracker, bindings, [] { return 4; }};
};

TEST_F(SummaryScreens, ADefeatSaysWhyAndItsTipNamesTheKey) {
  play("tap fire\nwait 2");
  EXPECT_THAT(texts(), testing::IsSupersetOf({"You popped.", "Leave Space alone."}));
}

TEST_F(SummaryScreens, ResultsFitTheFactsTheStandingsAndFiveOffers) {
  play("hold swim\nwait 61");
  const Words shown = texts();
  EXPECT_THAT(shown, testing::IsSupersetOf(
                         {"2 of 3", "Time for gold", "0:00.5", "Flick", "+7", "38 points", "Flick took Spines"}));
  EXPECT_EQ(std::ranges::count(shown, "gills"), 4);
}

TEST_F(SummaryScreens, PauseListsWhatThePlayerOwns) {
  play("wait 1");
  screens.press({"p", 1, true});
  EXPECT_THAT(texts(), testing::IsSupersetOf({"Resume", "Whiskers", "They feel the way."}));
}

}  // namespace
}  // namespace zygote
