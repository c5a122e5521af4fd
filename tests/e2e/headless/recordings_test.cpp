// The autopilot's way through every level, as the first release recorded it. Beside each recording in
// tests/e2e/recordings is the `status` that it ended with then. Neither file is ever made again.
#include <gmock/gmock.h>

#include <algorithm>

#include "core/file.hpp"
#include "e2e/zygote.hpp"

namespace zygote::test {
namespace {

Path recordings() {
  return sourceRoot() / "tests/e2e/recordings";
}

Words recordingNames() {
  Words names;
  for (const auto& entry : std::filesystem::directory_iterator(recordings())) {
    if (entry.path().extension() == ".txt") names.push_back(entry.path().stem().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

/// The voyage's last hashes under the present rules, which every build must reach. A change that moves one must raise
/// kRulesVersion.
std::string hashOf(const std::string& name) {
  return Json::parse(readText(recordings() / "hashes")).at(name);
}

class ReleasedRecording : public testing::TestWithParam<std::string> {};

TEST_P(ReleasedRecording, EndsAsItDid) {
  const Json then = Json::parse(readText(recordings() / (GetParam() + ".json")));
  // One tick short of the end, it must not have ended yet.
  std::string script = readText(recordings() / (GetParam() + ".txt"));
  const std::size_t lastWait = script.rfind("wait ");
  const int ticks = std::stoi(script.substr(lastWait + 5));
  script.replace(lastWait, script.find('\n', lastWait) - lastWait,
                 "wait " + std::to_string(ticks - 1) + "\nstatus\nwait 1\nstatus");
  const std::vector<Json> answers = answersOf(runHeadless(script));
  ASSERT_EQ(answers.size(), 2U);
  EXPECT_EQ(answers[0]["state"], "playing");
  const Json& now = answers[1];
  for (const char* field : {"game", "level", "state", "tick"}) EXPECT_EQ(now[field], then[field]) << field;
  EXPECT_LE(glm::distance(vectorOf(now["player"]["position"]), vectorOf(then["player"]["position"])), 0.5F);
  if (now["game"] == "voyage") {
    EXPECT_EQ(now["hash"], hashOf(GetParam()));
  }
}

INSTANTIATE_TEST_SUITE_P(Recordings, ReleasedRecording, testing::ValuesIn(recordingNames()), [](const auto& info) {
  std::string name = info.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

TEST(Recordings, TheVoyageIsTheSameUnderACLibraryThatRoundsDifferently) {
  // Between them these have a generated cave, levels that use Lua's `math`, every enemy and the ovum.
  for (const std::string name : {"voyage-endless", "voyage-uterus", "voyage-junction", "voyage-ovum"}) {
    const std::string script = readText(recordings() / (name + ".txt")) + "status\n";
    EXPECT_EQ(answersOf(runHeadless(script, {}, withOtherLibm())).at(0)["hash"], hashOf(name)) << name;
  }
}

TEST(Recordings, InBulletsGamesAMismatchIsAWarningOnlyFromAnotherBuild) {
  const TempFolder folder;
  for (const std::string game : {"voyage", "obstacles", "mayari"}) {
    ASSERT_EQ(runHeadless("wait 130\n", {"--game", game, "--record", folder / "play"}).status, 0);
    const Words replay = zygote(
        {"--headless", "--replay", folder.write("play", readText(folder / "play") + "checkhash 0\ncheckhash 1\n")});
    EXPECT_EQ(runProgram(replay).status, 1) << game;
    const Finished elsewhere = runProgram(replay, "", withOtherLibm());
    EXPECT_EQ(elsewhere.status, game == "voyage" ? 1 : 0) << game;
    EXPECT_THAT(elsewhere.err, testing::MatchesRegex("[^\n]*the play differs[^\n]*\n")) << game;
  }
}

}  // namespace
}  // namespace zygote::test
