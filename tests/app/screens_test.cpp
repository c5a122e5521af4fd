#include <gmock/gmock.h>

#include "app/overlay/console_panel.hpp"
#include "app/screens/menu.hpp"
#include "app/screens/screen.hpp"
#include "session/settings_file.hpp"
#include "session/sprint.hpp"

namespace zygote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Words textsOn(const Canvas& canvas) {
  Words texts;
  for (const Canvas::Shape& shape : canvas.shapes) {
    if (const auto* text = std::get_if<Canvas::Text>(&shape)) texts.push_back(text->text);
  }
  return texts;
}

class ScreensTest : public testing::Test, protected test::Bench {
 protected:
  ScreensTest() { goToTitle(); }

  void goToTitle() {
    screens.goToTitle();
    screens.update(0);
  }

  void press(const Words& controls) {
    for (const std::string& control : controls) screens.press({control, 1, true});
  }

  /// Runs the script, and then lets enough time pass that any screen hears keys.
  void playAndLinger(std::string_view script) {
    run(script);
    screens.update(0);
    screens.update(2);
  }

  Words shown() {
    Canvas canvas;
    screens.paint(canvas);
    return textsOn(canvas);
  }

  bool playing() const { return screens.top().backdrop() == Screen::Backdrop::Played; }

  Bindings bindings{runtime.console, runtime.session};
  ProgressTracker tracker{runtime.session, folder.path(), warnings.sink()};
  Screens screens{runtime, tracker, bindings, [] { return 4; }};
};

TEST_F(ScreensTest, OnTheTitleEveryOrdinaryKeyConfirmsAndNoOtherDoes) {
  press({"escape", "leftshift", "rightctrl", "leftalt", "leftgui", "capslock", "f1", "f11", "printscreen", ""});
  EXPECT_THAT(shown(), Contains("Start Game"));
  for (const char* key : {"return", "space", "x", "7", "tab", "keypad5", "delete", "pad_a"}) {
    goToTitle();
    press({key});
    EXPECT_TRUE(playing()) << key;
  }
}

TEST_F(ScreensTest, ArrowsGoRoundTheTitleMenuToQuit) {
  press({"down", "up", "up", "x"});
  EXPECT_TRUE(screens.exiting);
}

TEST_F(ScreensTest, TheCreditsAreDeafAtFirstAndToTheGamesKeysAlways) {
  press({"return", "escape"});
  screens.update(1.4F);
  EXPECT_THAT(shown(), Contains("You left One"));
  press({"x", "r", "t"});
  screens.update(0.2F);
  press({"q", "e", "space", "up", "right"});
  EXPECT_FALSE(screens.exiting);
  EXPECT_THAT(shown(), Contains("You left One"));
  press({"x"});
  EXPECT_TRUE(screens.exiting);
}

TEST_F(ScreensTest, RResumesAfterQuitAndTriesAgainAfterADefeat) {
  press({"return"});
  playAndLinger("hold swim\nwait 40\nquit");
  EXPECT_FALSE(screens.gameRuns());
  press({"r"});
  EXPECT_TRUE(playing());
  EXPECT_EQ(summary().tick, 40);

  playAndLinger("tap fire\nwait 2");
  EXPECT_THAT(shown(), Contains("Burst"));
  press({"r"});
  EXPECT_TRUE(playing());
  EXPECT_EQ(summary().player.position.x, 30);
}

TEST_F(ScreensTest, ADefeatHasRetryChosenOnceTheLastStrokesAreOver) {
  press({"return"});
  run("hold swim\nwait 40\ntap fire\nwait 2");
  screens.update(0);
  press({"down", "return", "pad_a"});
  screens.update(1);
  press({"q", "space", "x"});
  EXPECT_THAT(shown(), testing::AllOf(Contains("Retry"), Not(Contains("ZYGOTE"))));
  press({"return"});
  EXPECT_TRUE(playing());
  EXPECT_EQ(summary().player.position.x, 30);
}

TEST_F(ScreensTest, GivingUpLeadsToTheCreditsAndOut) {
  press({"return"});
  playAndLinger("tap fire\nwait 2");
  press({"up", "return"});
  EXPECT_THAT(shown(), Contains("ZYGOTE"));
  screens.update(2);
  press({"x"});
  EXPECT_TRUE(screens.exiting);
}

TEST_F(ScreensTest, AWinLeadsToAChoiceAndTheLastToTheCreditsAndTToTheTitle) {
  press({"return"});
  playAndLinger("hold swim\nwait 61");
  EXPECT_THAT(shown(), testing::IsSupersetOf({"Home", "0:01.0", "Silver", "New best", "fins", "gills"}));
  press({"space", "right", "return"});
  EXPECT_EQ(runtime.session.origin().carriedValue<Words>("mutations"), Words{"gills"});

  playAndLinger("hold swim\nwait 61");
  EXPECT_THAT(shown(), testing::IsSupersetOf({"Home", "Silver", "Splashes", "play again"}));
  press({"t"});
  EXPECT_THAT(shown(), testing::IsSupersetOf({"Start Game", "Levels"}));
}

TEST_F(ScreensTest, ALevelThatWasAddedLaterIsOpenToWhoeverHadWonTheOneBefore) {
  const GameInfo& game = runtime.session.catalogue().front();
  const auto secondIsOpen = [&] { return levelItems(screens, {game}).at(1).activate != nullptr; };
  EXPECT_FALSE(secondIsOpen());
  SaveGame earlier;
  earlier[game.name].levels[game.levels("").at(0).name].bests["normal"] = {175, Medal::Bronze};
  folder.write("progress.json", saveGameText(earlier));
  ProgressTracker later{runtime.session, folder.path(), warnings.sink()};
  Screens laterScreens{runtime, later, bindings, [] { return 4; }};
  EXPECT_TRUE(levelItems(laterScreens, {game}).at(1).activate);
}

TEST_F(ScreensTest, ContinueAppearsOnceThereIsSomewhereToGo) {
  EXPECT_THAT(shown(), Not(Contains("Continue")));
  press({"return"});
  playAndLinger("hold swim\nwait 40");
  goToTitle();
  press({"return"});
  EXPECT_EQ(summary().player.position.x, 30);
}

TEST_F(ScreensTest, ASecondEscapeResumesAndNeverExits) {
  for (const float wait : {0.0F, 5.0F}) {
    press({"return", "escape"});
    screens.update(wait);
    press({"escape"});
    EXPECT_TRUE(playing() && !screens.exiting) << wait;
  }
}

TEST_F(ScreensTest, StartGameAsksBeforeItGivesUpASavedPlace) {
  press({"return"});
  playAndLinger("hold swim\nwait 40");
  goToTitle();
  press({"down", "return"});
  EXPECT_THAT(shown(), Contains("Give up your saved game?"));
  press({"return"});
  EXPECT_EQ(tracker.progress("sprint").continuePoint->checkpoint, 1);
  press({"return", "down", "return"});
  EXPECT_TRUE(playing());
  EXPECT_EQ(tracker.progress("sprint").continuePoint->checkpoint, 0);
}

TEST_F(ScreensTest, AChoiceThatWasLeftOpenIsOfferedAgainOnTheNextRun) {
  press({"return"});
  playAndLinger("hold swim\nwait 61");

  test::Bench later;
  Bindings laterBindings{later.runtime.console, later.runtime.session};
  ProgressTracker laterTracker{later.runtime.session, folder.path(), warnings.sink()};
  Screens next{later.runtime, laterTracker, laterBindings, [] { return 4; }};
  next.goToTitle();
  next.update(0);
  next.press({"return", 1, true});
  next.update(2);
  Canvas canvas;
  next.paint(canvas);
  EXPECT_THAT(textsOn(canvas), testing::IsSupersetOf({"fins", "gills"}));
  for (const char* key : {"right", "return"}) next.press({key, 1, true});
  GameProgress progress = laterTracker.progress("sprint");
  EXPECT_EQ(later.runtime.session.origin().carriedValue<Words>("mutations"), Words{"gills"});
  EXPECT_EQ(progress.levels["two"].arrival->carriedValue<Words>("mutations"), Words{"gills"});
  EXPECT_TRUE(progress.offers.empty());
}

TEST_F(ScreensTest, APointerLeftOverThePauseMenuSelectsNothingUntilItMoves) {
  press({"return", "p"});
  Canvas canvas;
  screens.paint(canvas);
  Vec2 quit(0);
  for (const Canvas::Shape& shape : canvas.shapes) {
    const auto* text = std::get_if<Canvas::Text>(&shape);
    if (text && text->text == "Quit") quit = text->position;
  }
  ASSERT_NE(quit, Vec2(0));
  for (const float moved : {2.0F, 40.0F}) {
    EXPECT_THAT(shown(), Contains("Paused"));
    screens.point(quit, false);
    screens.update(1);
    screens.point(quit + Vec2(moved, 0), false);
    press({"return"});
    EXPECT_EQ(playing(), moved < 10);
    if (playing()) press({"p"});
  }
}

TEST_F(ScreensTest, TwoRunningCopiesKeepEachOthersBindings) {
  const Path file = folder / "settings";
  test::Bench other;
  const Bindings otherBindings{other.runtime.console, other.runtime.session};
  SettingsFile first(runtime.console, file, warnings.sink());
  SettingsFile second(other.runtime.console, file, warnings.sink());
  run("bind z fire");
  other.run("bind x swim");
  first.save();
  second.save();

  test::Bench later;
  const Bindings laterBindings{later.runtime.console, later.runtime.session};
  const SettingsFile loaded(later.runtime.console, file, warnings.sink());
  EXPECT_EQ(laterBindings.actionOf("sprint", "z"), 1U);
  EXPECT_EQ(laterBindings.actionOf("sprint", "x"), 0U);
}

TEST_F(ScreensTest, PAndLookingAwayPauseAndAPauseComesToRest) {
  press({"return", "p"});
  screens.update(1);
  EXPECT_TRUE(screens.isStill());
  press({"p"});
  EXPECT_TRUE(playing());
  screens.top().interrupt();
  EXPECT_THAT(shown(), Contains("Paused"));
}

TEST_F(ScreensTest, OptionsSetTheConsolesVariables) {
  press({"down", "return", "right"});
  EXPECT_EQ(runtime.session.options.difficulty, Difficulty::Hard);
  press({"up", "up", "return", "down", "right", "right", "right"});
  EXPECT_EQ(runtime.settings.sound.musicVolume, 1);
  for (const int page : {1, 2, 3, 4}) {
    press({"escape", "up", "return"});
    EXPECT_THAT(shown(), Contains("Back")) << page;
  }
}

TEST_F(ScreensTest, OptionsSayValuesInAPlayersWords) {
  run("shadows variance\nrenderscale 0.5\nframecap 0");
  press({"down", "return", "up", "up", "up", "return"});
  EXPECT_THAT(shown(), testing::IsSupersetOf({"Soft", "50%", "No limit"}));
}

TEST_F(ScreensTest, RebindingShowsTheClash) {
  press({"down", "return", "down", "down", "return", "return", "return", "space"});
  EXPECT_EQ(bindings.actionOf("sprint", "space"), 0U);
  EXPECT_FALSE(bindings.actionOf("sprint", "q"));
  EXPECT_EQ(bindings.actionOf("sprint", "pad_a"), 0U);
  EXPECT_THAT(shown(), Contains(HasSubstr("Space was taken from \"Fire\"")));
}

TEST_F(ScreensTest, TheMouseWorksAMenu) {
  Canvas canvas;
  screens.paint(canvas);
  for (const Canvas::Shape& shape : canvas.shapes) {
    const auto* text = std::get_if<Canvas::Text>(&shape);
    if (text && text->text == "Quit") screens.point(text->position, true);
  }
  EXPECT_TRUE(screens.exiting);
}

class ConsolePanelTest : public testing::Test, protected test::Bench {
 protected:
  void enter(const std::string& line) {
    panel.type(line);
    panel.press("return", false);
  }

  Words shown() {
    Canvas canvas;
    panel.setDown(true);
    panel.update(1);
    panel.paint(canvas);
    return textsOn(canvas);
  }

  ConsoleLog consoleLog;
  ConsolePanel panel{runtime, consoleLog};
};

TEST_F(ConsolePanelTest, LeftRecallsUpScrollsAndControlMovesTheCursor) {
  enter("fgo");
  EXPECT_THAT(shown(), Contains(HasSubstr("did you mean 'fog'")));
  for (int line = 0; line < 20; ++line) enter("fog");
  EXPECT_THAT(shown(), Not(Contains("> fgo")));
  for (int line = 0; line < 99; ++line) panel.press("up", false);
  EXPECT_THAT(shown(), Contains("> fgo"));
  panel.press("left", false);
  panel.press("left", true);
  panel.type("_");
  EXPECT_EQ(shown().back(), "> fo_g");
}

TEST_F(ConsolePanelTest, ItTellsOfEachVariableSetAndClearEmptiesIt) {
  enter("toggle shadows; fog off; postfx off; bloom on");
  EXPECT_THAT(shown(), testing::IsSupersetOf({"shadows is variance", "fog is off", "bloom is on"}));
  EXPECT_THAT(warnings.messages, ElementsAre("bloom can't show: postfx is off"));
  enter("clear");
  EXPECT_THAT(shown(), ElementsAre("> "));
}

TEST_F(ConsolePanelTest, EscapeLeavesASearchBeforeItRaisesTheConsole) {
  enter("fog off");
  panel.type("half");
  panel.press("r", true);
  panel.type("og");
  EXPECT_EQ(shown().back(), "(search 'og') fog off");
  panel.press("escape", false);
  EXPECT_TRUE(panel.isDown());
  EXPECT_EQ(shown().back(), "> half");
}

TEST_F(ConsolePanelTest, TheGreetingNamesTheKeyThatRecalls) {
  panel.greet();
  EXPECT_THAT(shown(), Contains(testing::AllOf(HasSubstr("Left recalls"), HasSubstr("consolekeys quake"))));
  enter("consolekeys quake");
  panel.greet();
  EXPECT_THAT(shown(), Contains(HasSubstr("Up recalls")));
}

TEST_F(ConsolePanelTest, EveryKeyThatTabOffersIsInViewInAlignedColumns) {
  const Bindings bindings(runtime.console, runtime.session);
  shown();
  panel.type("bind ");
  panel.press("tab", false);
  const Words rows = shown();
  ASSERT_EQ(std::ranges::count(rows, "> bind "), 2) << "the prompt, and the line above the list";
  std::vector<std::size_t> secondColumn;
  for (const std::string& row : rows) {
    if (row.find("  ") != std::string::npos) secondColumn.push_back(row.find_first_not_of(' ', row.find(' ')));
  }
  ASSERT_GT(secondColumn.size(), 5U);
  EXPECT_THAT(secondColumn, testing::Each(secondColumn.front()));
}

TEST_F(ConsolePanelTest, QuakeKeysSwapThem) {
  enter("consolekeys quake");
  panel.press("up", false);
  panel.press("left", false);
  panel.press("backspace", false);
  EXPECT_EQ(shown().back(), "> consolekeys quae");
}

}  // namespace
}  // namespace zygote
