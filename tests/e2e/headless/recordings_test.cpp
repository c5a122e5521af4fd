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
}

INSTANTIATE_TEST_SUITE_P(Recordings, ReleasedRecording, testing::ValuesIn(recordingNames()), [](const auto& info) {
  std::string name = info.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

}  // namespace
}  // namespace zygote::test
