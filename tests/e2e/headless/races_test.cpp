// Races on one screen, from scripts.
#include <gmock/gmock.h>

#include "core/file.hpp"
#include "e2e/zygote.hpp"

namespace zygote::test {
namespace {

using testing::HasSubstr;

TEST(Races, InputAndStatusMeanTheChosenPlayer) {
  const std::vector<Json> answers =
      answersOf(runHeadless("player 2\nhold fire\nwait 30\nstatus\nplayer 1\nstatus\nplayer 3\nautopilot on\nplayer "
                            "1\nwait 90\nstatus\nplayer 3\nstatus\n",
                            {"--players", "3"}));
  ASSERT_EQ(answers.size(), 4U);
  EXPECT_EQ(answers[0]["level"], "braid");
  EXPECT_EQ(answers[0]["players"], 3);
  EXPECT_LT(answers[0]["player"]["enzyme"], answers[1]["player"]["enzyme"]);
  EXPECT_EQ(answers[0]["hash"], answers[1]["hash"]);
  EXPECT_GT(glm::length(vectorOf(answers[3]["player"]["velocity"])),
            glm::length(vectorOf(answers[2]["player"]["velocity"])) + 2);
}

TEST(Races, LevelGoesOnRacingAndGameStops) {
  const std::vector<Json> answers =
      answersOf(runHeadless("level shallows\nstatus\ngame voyage\nstatus\n", {"--players", "2"}));
  EXPECT_EQ(answers.at(0)["players"], 2);
  EXPECT_EQ(answers.at(1)["players"], 1);
}

TEST(Races, WhatCannotBeRacedSaysWhy) {
  const auto refuses = [](const char* script, const Words& flags, int status, const char* cause) {
    const Finished finished = runHeadless(script, flags);
    EXPECT_EQ(finished.status, status) << cause;
    EXPECT_THAT(finished.err, HasSubstr(cause));
  };
  for (const char* count : {"1", "5", "two"}) refuses("", {"--players", count}, 2, "--players");
  refuses("", {"--players", "2", "--game", "mayari"}, 2, "has no races");
  refuses("", {"--players", "2", "--level", "first-steps"}, 1, "has no races");
  refuses("player 3\n", {"--players", "2"}, 1, "1 to 2");
  refuses("player 2\n", {"--game", "obstacles"}, 1, "no race");
  refuses(R"(resume {"players":[{}]})", {"--game", "obstacles"}, 1, "from 2 to 4");
  refuses(R"(resume {"players":[{},{"colour":6}]})", {"--game", "obstacles"}, 1, "colour must be");
  refuses(R"(resume {"players":[{},{"handicap":-1}]})", {"--game", "obstacles"}, 1, "handicap must be");
}

TEST(Races, ARecordingKeepsEachPlayersInputAndCheatsAndTheGameAloneThatFollows) {
  const TempFolder folder;
  const std::vector<Json> played =
      answersOf(runHeadless("autopilot on\nplayer 3\nhold swim\nwait 70\nplayer 2\nface 1 0 0\ntap fire\nwait "
                            "70\nretry\nplayer 3\nhold swim\nwait 70\n"
                            "resume {\"level\":\"braid\"}\nwait 70\nstatus\n",
                            {"--players", "3", "--record", folder / "race"}));
  const Finished replayed = runProgram(zygote({"--headless", "--replay", folder / "race"}));
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_EQ(answersOf(runHeadless(readText(folder / "race") + "status\n")).back()["hash"], played.back()["hash"]);
}

}  // namespace
}  // namespace zygote::test
