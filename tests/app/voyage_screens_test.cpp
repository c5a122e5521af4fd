// The screens round the real voyage: its two packs, its older saves, and the child that it ends with.
#include <gmock/gmock.h>

#include <set>

#include "app/screens/screen.hpp"
#include "core/file.hpp"
#include "game/voyage/view/child.hpp"
#include "session/start_json.hpp"
#include "support/files.hpp"
#include "visit.hpp"

namespace zygote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

constexpr const char* kFirstVoyage = "voyage/first-voyage";

class VoyageScreens : public testing::Test {
 protected:
  /// The main campaign is one level, whatever the game's own has become.
  VoyageScreens() {
    data.write(levels / "standin.lua", readText(levels / "shallows.lua"));
    data.write(levels / "addon.lua", "addon{levels = {'standin.lua'}}");
  }

  void keepVersionOneSave() const {
    user.write("progress.json", readText(test::sourceRoot() / "tests/session/samples/progress-1.json"));
  }
  Visit visit() const { return {data.path(), user.path()}; }

  test::DataRoot data;
  test::TempFolder user;
  const Path levels = data / "model/levels/voyage";
};

TEST_F(VoyageScreens, StartGameAsksHowHardAndChangesNothingUntilARunStarts) {
  Visit game = visit();
  game.press({"x", "up"});
  EXPECT_THAT(game.shown(), Contains(testing::HasSubstr("Holding E is enough")));
  game.press({"x"});
  EXPECT_EQ(game.level(), "standin");
  EXPECT_EQ(game.runtime.session.options.difficulty, Difficulty::Easy);

  user.write("progress.json", R"({"version":2,"games":{"voyage":{"levels":{},"continue":{"checkpoint":1}}}})");
  Visit later = visit();
  later.press({"down", "return", "down", "return"});
  EXPECT_THAT(later.shown(), Contains("Give up your saved game?"));
  later.press({"return"});
  EXPECT_EQ(later.runtime.session.options.difficulty, Difficulty::Normal);
}

TEST_F(VoyageScreens, TheFirstVoyageIsAPackWhoseLevelsKeepTheirBareNames) {
  Visit game = visit();
  game.runtime.console.execute("addons");
  game.runtime.console.execute("levels first-voyage");
  EXPECT_THAT(game.printed.messages, ElementsAre("first-voyage", "races", "second-cup", "shallows", "cervix", "uterus",
                                                 "junction", "oviduct", "ovum"));
  for (const std::string name : {"shallows", "First-Voyage/Shallows"}) {
    game.runtime.console.execute("game obstacles");
    game.runtime.console.execute("level " + name);
    EXPECT_EQ(game.level(), "shallows");
    EXPECT_EQ(game.runtime.session.game().source().next, "cervix");
    EXPECT_EQ(game.runtime.session.campaign().key(), kFirstVoyage);
  }
  game.screens.update(0);
  game.screens.open(addonsScreen(game.screens));
  game.press({"return"});
  EXPECT_THAT(game.shown(), IsSupersetOf({"The First Voyage", "The Shallows"}));
}

TEST_F(VoyageScreens, AVersionOneSaveBecomesTheFirstVoyagesAndContinueStillResumesIt) {
  keepVersionOneSave();
  user.write("ghosts/voyage-shallows-normal.ghost",
             readText(test::sourceRoot() / "tests/session/samples/ghost-1.ghost"));
  Visit game = visit();
  EXPECT_THAT(game.shown(), IsSupersetOf({"Continue", "Levels"}));
  game.press({"return"});
  EXPECT_EQ(game.level(), "cervix");
  EXPECT_EQ(game.runtime.session.origin().checkpoint, 2);
  game.runtime.console.execute("level shallows");
  EXPECT_TRUE(game.tracker.ghost(1));

  game.runtime.console.execute("level standin");
  EXPECT_EQ(parseJson(readText(user / "progress.json"))["version"], 2);
  Visit later = visit();
  GameProgress first = later.tracker.progress(kFirstVoyage);
  EXPECT_EQ(first.levels["shallows"].bests["normal"], (Best{181.5, Medal::Gold}));
  EXPECT_TRUE(first.levels["cervix"].arrival && first.continuePoint);
  EXPECT_THAT(later.tracker.progress("voyage").levels, IsEmpty());
  EXPECT_EQ(later.tracker.progress("obstacles").bestTotal, 210.5);
  later.press({"return"});
  EXPECT_EQ(later.level(), "standin");
}

TEST_F(VoyageScreens, AChoiceLeftOpenInVersionOneIsOfferedAgain) {
  user.write("progress.json", R"({"version":1,"games":{"voyage":{"levels":{},"continue":{"level":"cervix"},"offers":[
      {"title":"Lance","description":"","picture":"mutation/lance","next":{"level":"cervix","mutations":["lance"]}}]}}})");
  Visit game = visit();
  game.press({"return"});
  game.screens.update(2);
  game.press({"return"});
  EXPECT_THAT(game.runtime.session.origin().carriedValue<Words>("mutations"), ElementsAre("lance"));
  EXPECT_THAT(game.tracker.progress(kFirstVoyage).offers, IsEmpty());
}

TEST_F(VoyageScreens, AUsersOwnCampaignKeepsItsVersionOneProgress) {
  keepVersionOneSave();
  data.write(levels / "levels.txt", "shallows\nstandin\ncervix\n");
  Visit game = visit();
  EXPECT_EQ(game.tracker.progress("voyage").levels.size(), 2U);
  EXPECT_EQ(game.tracker.progress(kFirstVoyage), GameProgress{});
  game.press({"return"});
  EXPECT_EQ(game.runtime.session.campaign().key(), "voyage");
  game.runtime.console.execute("level first-voyage/shallows");
  EXPECT_EQ(game.runtime.session.game().source().next, "first-voyage/cervix");
}

TEST_F(VoyageScreens, TheEndingShowsTheChildKeepsItOnceAndLeadsOn) {
  Visit game = visit();
  EXPECT_THAT(game.shown(), testing::Not(Contains("Album")));
  game.win("ovum");
  const std::string name = game.runtime.session.game().summary().keepsake.at("name");
  EXPECT_THAT(game.shown(), IsSupersetOf(Words{name, "Endless", "Obstacles", "Mayari"}));
  EXPECT_THAT(game.shown(), testing::Not(Contains("ZYGOTE")));
  game.press({"up", "up", "return", "escape", "up", "return"});
  game.screens.update(2);
  EXPECT_THAT(game.shown(), Contains("Enter goes back."));
  game.press({"return", "up", "up", "return"});
  EXPECT_THAT(game.shown(), IsSupersetOf({"The whole run", "The Second Cup"}));
  game.press({"return"});
  EXPECT_EQ(game.runtime.session.info().name, "obstacles");
  game.win("ovum");

  Visit later = visit();
  EXPECT_THAT(later.shown(), Contains("Album"));
  later.press({"down", "down", "return"});
  EXPECT_THAT(later.shown(), IsSupersetOf(Words{name, "1 of 1"}));
}

TEST_F(VoyageScreens, AnAlbumShowsWhateverItsFileHolds) {
  user.write("progress.json", R"({"version":2,"games":{"voyage":{"levels":{},"album":[
      3, [], {"seed":"x","name":4,"mutations":[1,"wings"]}, {"name":"Pip","mutations":"ram"}]}}})");
  Visit game = visit();
  game.press({"down", "return"});
  EXPECT_THAT(game.shown(), IsSupersetOf({"Pip", "4 of 4"}));
  game.press({"right"});
  EXPECT_THAT(game.shown(), Contains("1 of 4"));
}

TEST_F(VoyageScreens, TheNewestChildRunsInObstaclesUntilAnotherIsChosen) {
  user.write("progress.json", R"({"version":2,"games":{"voyage":{"levels":{},"album":[
      {"name":"Ada","seed":3,"mutations":["twin_tail"]}, {"name":"Pip","seed":4}]}}})");
  const auto runnerOf = [](const Visit& visit) {
    const Catalogue& games = visit.runtime.session.catalogue();
    const std::optional<Json> child = visit.tracker.child(games.at(1));
    return child ? games.front().childOf(*child) : ChildLook{.name = "nobody"};
  };
  Visit game = visit();
  EXPECT_EQ(runnerOf(game).name, "Pip");
  game.press({"down", "return", "left", "return"});
  EXPECT_THAT(game.shown(), Contains("Your runner in Obstacles"));

  Visit later = visit();
  EXPECT_EQ(runnerOf(later).name, "Ada");
  EXPECT_TRUE(runnerOf(later).pigtails);
  later.screens.open(levelsScreen(later.screens, later.runtime.session.catalogue().at(1)));
  later.press({"up", "up"});
  EXPECT_THAT(later.shown(), IsSupersetOf({"The Second Cup", "Runner", "Ada"}));
  later.press({"left"});
  EXPECT_EQ(runnerOf(later).name, "nobody");
  later.press({"left"});
  EXPECT_EQ(runnerOf(later).name, "Pip");
}

TEST_F(VoyageScreens, ARestartInObstaclesBeginsANewGhostEvenAfterTheFinish) {
  Visit game = visit();
  GameSession& session = game.runtime.session;
  const auto runToTheLine = [&] {
    while (session.game().summary().outcome == Outcome::Playing) session.tick(session.game().autopilot());
  };
  game.runtime.console.execute("level first-steps");
  for (int tick = 0; tick < 300; ++tick) session.tick({});
  game.runtime.console.execute("tap restart");
  session.tick({});
  runToTheLine();
  EXPECT_TRUE(game.tracker.result().isBest);
  game.runtime.console.execute("tap restart");
  session.tick({});
  for (int tick = 0; tick < 240; ++tick) session.tick(session.game().autopilot());
  EXPECT_LT(glm::distance(game.tracker.ghost(1).value().position, session.game().summary().player.position), 0.1F);
}

TEST_F(VoyageScreens, ARunInObstaclesIsComparedWithTheBestsFromBeforeIt) {
  Visit game = visit();
  GameSession& session = game.runtime.session;
  game.runtime.console.execute("level first-steps");
  while (session.game().summary().outcome == Outcome::Playing) session.tick(session.game().autopilot());
  const double seconds = session.game().summary().seconds;
  session.next();
  EXPECT_EQ(game.tracker.bestSeconds().at(0), 0);
  game.runtime.console.execute("level first-steps");
  EXPECT_NEAR(game.tracker.bestSeconds().at(0), seconds, 0.005);
}

TEST_F(VoyageScreens, RestartInObstaclesWorksUnderTheAutopilot) {
  Visit game = visit();
  GameSession& session = game.runtime.session;
  game.runtime.console.execute("level first-steps");
  session.autopilot = true;
  for (int tick = 0; tick < 30; ++tick) session.tick();
  game.runtime.console.execute("tap restart");
  session.tick();
  EXPECT_EQ(session.game().summary().tick, 0);
}

TEST(Child, IsDecidedBySeedAndMutationsAndEachMutationAddsATrait) {
  EXPECT_EQ(voyage::makeChild(5, {}), voyage::makeChild(5, {}));
  std::set<std::string> names;
  std::set<std::string> traits;
  for (const voyage::MutationInfo& info : voyage::kMutations) {
    voyage::MutationSet mutations;
    mutations.add(info.mutation);
    const Json child = voyage::makeChild(5, mutations);
    names.insert(child["name"].get<std::string>());
    names.insert(voyage::makeChild(mutations.bits(), {})["name"].get<std::string>());
    Canvas canvas;
    voyage::paintChild(canvas, child, {0, 0}, 0);
    traits.insert(std::get<Canvas::Text>(canvas.shapes.back()).text);
  }
  EXPECT_EQ(names.size(), 2 * voyage::kMutations.size());
  EXPECT_EQ(traits.size(), voyage::kMutations.size());
}

}  // namespace
}  // namespace zygote
