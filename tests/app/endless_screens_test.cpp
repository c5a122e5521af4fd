// Endless as a player meets it: its menu, its saved run, and its table.
#include <gmock/gmock.h>

#include "core/file.hpp"
#include "visit.hpp"

namespace zygote {
namespace {

class EndlessScreens : public testing::Test {
 protected:
  Visit visit() const { return {test::sourceRoot(), user.path()}; }

  static void choose(Visit& game, const std::string& label) {
    for (int tries = 0; tries < 12; ++tries, game.press({"down"})) {
      Canvas canvas;
      game.screens.paint(canvas);
      for (const Canvas::Shape& shape : canvas.shapes) {
        const auto* text = std::get_if<Canvas::Text>(&shape);
        if (text && text->text == label && text->font == Canvas::Font::Bold) return game.press({"return"});
      }
    }
    FAIL() << "there is no item " << label;
  }

  static Json statusOf(Visit& game) {
    Json status;
    game.runtime.session.game().describe(status);
    return status;
  }

  /// With the autopilot's keys, as though a person pressed them. One who does not `fight` presses nothing.
  static void playUntil(Visit& game, const std::function<bool(const Summary&)>& done, bool fight = true) {
    GameSession& session = game.runtime.session;
    for (int tick = 0; tick < 120 * kTicksPerSecond && !done(session.game().summary()); ++tick) {
      session.tick(fight ? session.game().autopilot() : Input());
    }
    game.screens.update(0);
    game.screens.update(2);
  }

  static void swimALittle(Visit& game) {
    playUntil(game, [](const Summary& summary) { return summary.tick >= 2L * kTicksPerSecond; });
  }

  /// Brings every enemy of the saved run to the player.
  void ambushSavedRun(double membrane) const {
    Json progress = Json::parse(readText(user / "progress.json"));
    Json& run = progress["games"]["voyage"]["endless"]["continue"]["run"];
    run["membrane"] = membrane;
    for (Json& enemy : run["cave"]["enemies"]) enemy.update({{"at", run["cave"]["at"]}, {"awake", true}});
    user.write("progress.json", progress.dump());
  }

  void dieInSavedRun(const std::function<void(Visit&)>& then) const {
    ambushSavedRun(0.5);
    Visit game = visit();
    choose(game, "Endless");
    choose(game, "Continue");
    playUntil(
        game, [](const Summary& summary) { return summary.settled; }, false);
    ASSERT_EQ(game.runtime.session.game().summary().outcome, Outcome::Lost);
    then(game);
  }

  void leaveARun(const std::string& kind = "New run", bool autopilot = false) const {
    Visit game = visit();
    choose(game, "Endless");
    choose(game, kind);
    game.runtime.session.autopilot = autopilot;
    swimALittle(game);
    game.screens.goToTitle();
  }

  static RunRecords recordsOf(const Visit& game) { return game.tracker.progress("voyage").runs; }

  test::TempFolder user;
};

TEST_F(EndlessScreens, ContinueResumesTheRunWithItsWoundsEvenAfterAKill) {
  leaveARun();
  ambushSavedRun(100);
  Visit game = visit();
  choose(game, "Continue");
  playUntil(
      game, [](const Summary& summary) { return summary.run && summary.run->harm > 0; }, false);
  const Json hurt = statusOf(game);
  ASSERT_LT(hurt["player"]["membrane"], 100);
  game.press({"p"});
  EXPECT_THAT(game.shown(), testing::Not(testing::Contains("Restart the level")));

  Visit later = visit();
  choose(later, "Continue");
  EXPECT_EQ(statusOf(later)["player"]["membrane"], hurt["player"]["membrane"]);
  EXPECT_EQ(statusOf(later)["score"], hurt["score"]);
}

TEST_F(EndlessScreens, ANewRunIsThePlayersOwnEvenIfTheAutopilotWasLeftOn) {
  Visit game = visit();
  game.runtime.console.execute("autopilot on");
  choose(game, "Endless");
  choose(game, "New run");
  game.runtime.session.tick();
  EXPECT_TRUE(game.tracker.runs().result().counts);
}

TEST_F(EndlessScreens, DeathEntersTheRunAndRetryStartsAnother) {
  user.write("progress.json", readText(test::sourceRoot() / "tests/session/samples/progress-1.json"));
  leaveARun();
  dieInSavedRun([this](Visit& game) {
    EXPECT_THAT(game.shown(), testing::IsSupersetOf({"Your best run yet", "Best runs"}));
    const Visit later = visit();
    EXPECT_FALSE(recordsOf(later).saved);
    EXPECT_EQ(recordsOf(later).best.at(0).score, statusOf(game)["score"]);
    EXPECT_EQ(later.tracker.progress("obstacles").bestTotal, 210.5);
    EXPECT_TRUE(later.tracker.progress("voyage/first-voyage").continuePoint);
    const std::uint64_t seed = game.runtime.session.origin().seed;
    game.press({"r"});
    EXPECT_NE(game.runtime.session.origin().seed, seed);
    EXPECT_EQ(statusOf(game)["score"], 0);
    EXPECT_EQ(statusOf(game)["player"]["membrane"], 100);
  });
}

TEST_F(EndlessScreens, TheAutopilotSetsNoRecordEvenAfterAResume) {
  leaveARun("New run", true);
  dieInSavedRun([](Visit& game) {
    EXPECT_THAT(game.shown(), testing::Contains("Not counted"));
    EXPECT_TRUE(recordsOf(game).best.empty());
  });
}

TEST_F(EndlessScreens, NeitherDoesACheatOrALaterStart) {
  for (const std::string level : {"endless", "endless-2"}) {
    Visit game = visit();
    game.runtime.session.startLevel("voyage", level);
    if (level == "endless") game.runtime.session.runGameCommand("killall");
    swimALittle(game);
    EXPECT_FALSE(game.tracker.runs().result().counts) << level;
  }
}

TEST_F(EndlessScreens, ANewRunAsksBeforeItEndsTheSavedOneWhichStillCounts) {
  leaveARun("Daily run");
  Visit game = visit();
  game.runtime.session.startLevel("voyage", "endless");
  game.screens.goToTitle();
  game.screens.update(0);
  choose(game, "Endless");
  choose(game, "New run");
  choose(game, "Yes, start a new one");
  ASSERT_EQ(recordsOf(game).best.size(), 1U);
  EXPECT_TRUE(recordsOf(game).best[0].daily);
  EXPECT_EQ(recordsOf(game).bestDaily, recordsOf(game).best[0]);
}

TEST_F(EndlessScreens, AChoiceThatWasLeftOpenIsOfferedAgainAndTheRunStillCounts) {
  Visit game = visit();
  game.runtime.session.startLevel("voyage", "endless");
  playUntil(game, [](const Summary& summary) { return summary.settled; });
  const std::vector<Offer> offers = game.runtime.session.game().summary().offers;
  ASSERT_FALSE(offers.empty());

  Visit later = visit();
  choose(later, "Continue");
  later.screens.update(2);
  EXPECT_THAT(later.shown(), testing::IsSupersetOf({offers[0].title, offers[0].note}));
  later.press({"return"});
  EXPECT_EQ(statusOf(later)["depth"], 2);
  EXPECT_EQ(statusOf(later)["slots"].size(), 1U);
  EXPECT_TRUE(later.tracker.runs().result().counts);
}

TEST(RunRecords, KeepTheTenBestAndTheLatestDays) {
  RunRecords records;
  for (int score = 10; score <= 120; score += 10) EXPECT_EQ(records.enter({.score = score}), 0U);
  EXPECT_EQ(records.enter({.score = 110}), 2U);
  EXPECT_EQ(records.enter({.score = 9, .day = "2030-01-01", .daily = true}), std::nullopt);
  records.enter({.score = 5, .day = "2030-01-02", .daily = true});
  EXPECT_EQ(records.best.size(), RunRecords::kMaxBest);
  EXPECT_EQ(records.bestDaily.value_or(RunRecord{}).score, 5);
}

}  // namespace
}  // namespace zygote
