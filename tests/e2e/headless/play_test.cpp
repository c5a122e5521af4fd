// Whole games, played by script.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/file.hpp"
#include "core/image.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "e2e/zygote.hpp"

namespace zygote::test {
namespace {

using testing::HasSubstr;

TEST(Play, StatusHoldsEachGamesFields) {
  const std::vector<Json> games = answersOf(runHeadless("status\ngame obstacles\nstatus\ngame MAYARI\nstatus\n"));
  const std::vector<Words> own{
      {"player/membrane", "player/enzyme", "player/stuck", "player/mutations", "enemies/0/kind", "enemies/0/position/2",
       "enemies/0/health", "shots", "particles", "world/columns", "world/rows", "world/portions"},
      {"time", "falls"},
      {"night"}};
  ASSERT_EQ(games.size(), own.size());
  for (std::size_t game = 0; game < games.size(); ++game) {
    Words fields{
        "game", "level", "tick", "state", "hash", "player/position/2", "player/velocity/2", "player/forward/2"};
    fields.insert(fields.end(), own[game].begin(), own[game].end());
    for (const std::string& field : fields) EXPECT_TRUE(games[game].contains(Json::json_pointer("/" + field))) << field;
    EXPECT_FALSE(games[game].contains("render"));
  }
}

TEST(Play, OneScriptGivesOneHashAndAChangedInputAnother) {
  const std::vector<std::pair<std::string, Words>> games{
      {"voyage", {"stroke_left", "stroke_right", "swim", "fire", "pitch_up", "yaw_left", "roll_right"}},
      {"obstacles", {"left", "right", "jump"}},
      {"mayari", {"forward", "left", "right", "float", "daynight"}}};
  Random random;
  for (const auto& [game, actions] : games) {
    std::string script;
    for (int step = 0; step < 40; ++step) {
      const char* verb = std::array{"hold", "release", "tap"}[random.below(3)];
      script += fmt::format("{} {}\nwait {}\n", verb, actions[random.below(actions.size())], 1 + random.below(8));
    }
    script += "status\n";
    const Words flags{"--game", game};
    const Json first = answersOf(runHeadless("wait 1\n" + script, flags)).at(0);
    EXPECT_EQ(answersOf(runHeadless("wait 1\n" + script, flags)).at(0), first);
    const std::string changed = fmt::format("hold {}\nwait 1\n", actions[0]) + script;
    EXPECT_NE(answersOf(runHeadless(changed, flags)).at(0)["hash"], first["hash"]) << game;
  }
}

TEST(Play, AnyPictureIsACaveThatProbeReadsAndTheAutopilotWins) {
  HeightMap map(40, 24);
  Random random;
  for (float& value : map.values) value = random.between(0, 0.2F);
  map.at(7, 20) = 0.6F;
  const TempFolder folder;
  const std::vector<Json> answers =
      answersOf(runHeadless("probe 7 20\nprobe 8 21\nautopilot on\nwaitend 20000\nstatus\n",
                            {"--floor", folder.write("map.png", encodePng(map))}));
  EXPECT_NEAR(answers.at(0)["floor"].get<double>(), 0.6, 1e-4);
  const Vec3 step = vectorOf(answers.at(1)["floor_position"]) - vectorOf(answers[0]["floor_position"]);
  EXPECT_TRUE(step.x > 0 && step.y < 0 && step.z > 0);
  EXPECT_EQ(answers.at(2)["world"]["columns"], 40);
  EXPECT_EQ(answers[2]["state"], "won");
}

class Campaign : public testing::TestWithParam<const char*> {};

TEST_P(Campaign, TheAutopilotPlaysItThroughAndTheRecordingReplays) {
  const std::string levels = runHeadless("levels\n", {"--game", GetParam()}).out;
  Words script(splitLines(levels).size(), "waitend 60000\nstatus\n");
  const TempFolder folder;
  const Path recording = folder / "campaign";
  const std::vector<Json> ends =
      answersOf(runHeadless("autopilot on\n" + join(script, "next\n"), {"--game", GetParam(), "--record", recording}));
  ASSERT_EQ(ends.size(), script.size());
  for (const Json& end : ends) EXPECT_EQ(end["state"], "won") << end["level"];

  const std::string text = readText(recording);
  EXPECT_TRUE(text.ends_with(fmt::format("checkhash {}\n", ends.back()["hash"].get<std::string>())));
  const Finished replayed = runProgram(zygote({"--headless", "--replay", recording}));
  EXPECT_EQ(replayed.status, 0);
  EXPECT_EQ(replayed.err, "");
}

INSTANTIATE_TEST_SUITE_P(Play, Campaign, testing::Values("voyage", "obstacles", "mayari"),
                         [](const auto& info) { return info.param; });

TEST(Play, ARecordingThatStopsMatchingExitsWithOne) {
  const TempFolder folder;
  ASSERT_EQ(runHeadless("wait 70\nhold swim\nwait 100\n", {"--record", folder / "play"}).status, 0);
  std::string text = readText(folder / "play");
  text.replace(text.find("hold swim"), 9, "hold fire");
  const Finished finished = runProgram(zygote({"--headless", "--replay", folder.write("play", text)}));
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("differs at tick 120"));
}

TEST(Play, TheRecordingOfEachVersionStillPlays) {
  for (const std::string version : {"1", "2", "3"}) {
    const Path sample = sourceRoot() / ("tests/session/samples/recording-" + version + ".txt");
    const Finished finished = runProgram(zygote({"--headless", "--replay", sample}));
    EXPECT_EQ(finished.status, 0) << finished.err;
  }
}

}  // namespace
}  // namespace zygote::test
