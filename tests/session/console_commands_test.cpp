// The console's cheats, effects and kept lines, on the real games where it matters which game it is.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "console/completion.hpp"
#include "core/file.hpp"
#include "session/effects.hpp"
#include "session/progress_tracker.hpp"
#include "session/recorder.hpp"
#include "session/replay.hpp"
#include "session/settings_file.hpp"
#include "session/sprint.hpp"
#include "session/start_json.hpp"

namespace zygote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

struct RealGames {
  RealGames() { runtime.session.startLevel("voyage", cave.string()); }

  void run(std::string_view script) { runtime.runFile(folder.write("script", script)); }
  std::string refusal(std::string_view script) {
    return test::errorFrom([&] { run(script); });
  }
  Json status() {
    run("status");
    return parseJson(printed.messages.back());
  }

  test::TempFolder folder;
  Path map = folder.write("flat.png", encodePng(HeightMap(2, 2, 0)));
  Path cave =
      folder.write("cave.lua",
                   "cave{floor = 'flat.png', ceiling = 'flat.png', extent = {120, 40}, floor_heights = {-10, 0},"
                   " ceiling_heights = {10, 20}} start{at = {15, 20}} passage{at = {105, 20}, radius = 4}");
  test::Warnings warnings;
  test::Warnings printed;
  Runtime runtime{makeCatalogue(test::sourceRoot(), warnings.sink()), printed.sink(), warnings.sink()};
};

TEST(Cheats, EachVoidsABestTimeAndReplaysToTheSameEnd) {
  RealGames played;
  RealGames watched;
  GameSession& session = played.runtime.session;
  const ProgressTracker tracker(session, played.folder / "user", played.warnings.sink());
  const std::string start = fmt::format("reset noclip; reset timescale; level {}\n", played.cave.string());
  played.run(start + "wait 2");
  ASSERT_TRUE(tracker.result().counts);
  for (const char* cheat :
       {"noclip", "give twin_tail", "give all", "timescale 0.5", "spawn fighter", "spawn mutation"}) {
    Recorder recorder(session, played.folder / "recording");
    played.run(fmt::format("{}alias cheat \"{}; hold swim\"; cheat; wait 10", start, cheat));
    EXPECT_FALSE(tracker.result().counts) << cheat;
    recorder.save();
    watched.run("reset noclip; reset timescale");
    Replay(watched.runtime.session, played.folder / "recording", watched.warnings.sink()).finish();
    EXPECT_EQ(watched.runtime.session.game().hash(), session.game().hash()) << cheat;
    EXPECT_EQ(watched.runtime.session.timeScale, session.timeScale) << cheat;
  }
}

TEST(Cheats, GiveAddsAMutationAndInEndlessARank) {
  RealGames games;
  games.run("give RAM; give shield");
  EXPECT_EQ(games.status()["player"]["mutations"], Json({"ram", "shield"}));
  EXPECT_THAT(games.refusal("give shild"), HasSubstr("did you mean 'shield'"));
  games.run("level endless; give ram; give ram; give lance; give whirl; give shield; give scavenger");
  const Json status = games.status();
  EXPECT_EQ(status["slots"].size(), 4U);
  EXPECT_THAT(status["player"]["mutations"].dump(), testing::AllOf(HasSubstr("ram"), HasSubstr("scavenger")));
}

TEST(Cheats, SpawnTakesTheNamesOfLevelFiles) {
  RealGames games;
  games.run("killall; spawn fighter; spawn sperm 0 0 0; spawn caster; spawn glucose; spawn zinc; spawn atp");
  EXPECT_EQ(games.status()["enemies"].size(), 3U);
  EXPECT_THAT(games.refusal("spawn figter"), HasSubstr("did you mean 'fighter'"));
  EXPECT_THAT(games.refusal("spawn fighter 1 2"), HasSubstr("X, Y and Z"));
}

TEST(Cheats, ASpawnedSecretIsEatenButIsNoneOfTheLevels) {
  RealGames games;
  games.run("wait 1");
  const Json before = games.status();
  const Json& at = before["player"]["position"];
  games.run(fmt::format("spawn secret {} {} {}; wait 2", at[0].dump(), at[1].dump(), at[2].dump()));
  EXPECT_GT(games.status()["player"]["energy"], before["player"]["energy"].get<double>() + 10);
  EXPECT_EQ(games.status()["secrets"], before["secrets"]);
}

TEST(Cheats, AGameWithoutOneSaysSoAndKeepsItsTime) {
  RealGames games;
  games.run("game obstacles");
  EXPECT_THAT(games.refusal("noclip"), HasSubstr("Obstacles has no such cheat"));
  EXPECT_THAT(games.refusal("give ram"), HasSubstr("Obstacles has no such command"));
  games.run("noclip off; wait 1");
  EXPECT_FALSE(games.runtime.session.game().summary().cheated);
}

TEST(LevelCommand, ANameEndsAtASemicolonAndAFileDoesNot) {
  RealGames games;
  const Path odd = games.folder.write("a; fog # b.lua", readBytes(games.cave, kMebibyte));
  games.run("level " + odd.string() + "\nget fog; level first-steps; level; levels races; echo end");
  EXPECT_THAT(games.printed.messages, testing::IsSupersetOf({"on", "first-steps", "end"}));
  const std::string line = "level first-voyage/shallows // the old one";
  EXPECT_EQ(games.runtime.console.parse(line).arguments, "first-voyage/shallows");
  EXPECT_THAT(completionOf(games.runtime.console, "level e").choices, Contains("endless"));
  EXPECT_THAT(completionOf(games.runtime.console, "level races/").choices, testing::Not(testing::IsEmpty()));
  EXPECT_THAT(completionOf(games.runtime.console, "give tw").choices, ElementsAre("twin_tail"));
}

TEST(Effects, OneThatCannotShowSaysWhy) {
  RealGames games;
  games.run("bloom on; shafts on; bloom off; shafts off");
  EXPECT_TRUE(games.warnings.messages.empty());
  games.run("shafts on; bloom on; postfx off; compare shafts; toggle contours; godview on; reset fog");
  games.run("dof on");
  games.run("postfx on; game obstacles; shafts on");
  games.run("showtexture on; game mayari; level bay; showtexture on");
  EXPECT_THAT(games.warnings.messages,
              ElementsAre("shafts can't show: bloom is off", "shafts can't show: postfx is off",
                          "contours can't show: postfx is off", "fog can't show: godview is on",
                          "dof can't show: godview is on", "shafts can't show: this game has no cave",
                          "showtexture can't show: nothing here has a texture"));
}

TEST(Effects, TheTwoSidesOfEachDifferOnlyInIt) {
  EXPECT_THAT(effectNames(), testing::IsSupersetOf({"bloom", "shadows", "texturefilter", "fog", "wireframe"}));
  EXPECT_THAT(effectNames(), testing::Not(Contains(testing::AnyOf("music", "quality", "fullscreen"))));
  Settings settings;
  settings.render.toon = true;
  EXPECT_EQ(withAndWithout(settings, "shadows").with.label, "shadows variance");
  settings.render.shadows = Shadows::Volume;
  const EffectPair pair = withAndWithout(settings, "shadows");
  EXPECT_EQ(pair.with.render, settings.render);
  EXPECT_EQ(pair.without.render, RenderSettings{.toon = true});

  test::Bench bench;
  for (const std::string& effect : effectNames()) bench.run("compare " + effect);
  EXPECT_TRUE(bench.runtime.settings.overrides.empty());
}

TEST(Reset, APresetsVariableFollowsThePresetAgain) {
  test::Bench bench;
  bench.run("quality high; motionblur off; quality; reset motionblur; quality; get motionblur");
  EXPECT_THAT(bench.printed, ElementsAre("custom", "high", "on"));
}

TEST(KeptLines, AliasesComeBackAndOneSettingOfALineIsRewrittenAlone) {
  test::Bench first;
  const Path file = first.folder.write(
      "settings.cfg", "music off; sound off // quiet\nalias old fog # mine\nshake off; screenshot a\n");
  SettingsFile settings(first.runtime.console, file, first.warnings.sink());
  EXPECT_THAT(first.warnings.messages, ElementsAre(HasSubstr("settings.cfg:3: skipped: screenshot is not a setting")));
  first.run("sound on; unalias old; alias hi 'echo \"a; b\" ; echo c'");
  settings.save();
  EXPECT_THAT(readText(file), testing::AllOf(HasSubstr("sound on // quiet\n"), HasSubstr("# mine\n")));

  test::Bench later;
  const SettingsFile loaded(later.runtime.console, file, later.warnings.sink());
  later.run("get music; get sound; get shake; hi");
  EXPECT_THAT(later.printed, ElementsAre("off", "on", "off", "a; b", "c"));
  EXPECT_EQ(later.runtime.console.find("old"), nullptr);
}

}  // namespace
}  // namespace zygote
