// The game's own valleys, and the manual's, as wholes; and what `--check` says of one that is wrong.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/file.hpp"
#include "game/mayari/check/check.hpp"
#include "playing.hpp"

namespace zygote::mayari {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(MayariValleys, TheAutopilotPassesEveryLanternInOrderWithNoFallInTwelveMinutesOrMore) {
  std::int64_t ticks = 0;
  for (const std::string name : {"valley", "bay", "canyon", "summit"}) {
    State state(theValley(name), {});
    Autopilot autopilot;
    std::size_t lanterns = 1;
    while (!state.wonAt() && state.ticks() < 300 * kTicksPerSecond) {
      const Input input = autopilot.decide(state);
      ASSERT_EQ(input[Action::Swift], 0);
      for (const Event& event : state.tick(input)) {
        if (event.kind != Event::Kind::LanternLit) continue;
        EXPECT_EQ(state.section(), lanterns++) << name;
      }
    }
    EXPECT_TRUE(state.wonAt()) << name << " is stuck at lantern " << state.section();
    EXPECT_EQ(lanterns, theValley(name)->sections.size()) << name;
    EXPECT_EQ(state.falls(), 0) << name;
    EXPECT_EQ(state.progress().shardCount(), 0) << name << " has a shard on the way";
    ticks += state.ticks();
  }
  EXPECT_GE(ticks, 12 * 60 * kTicksPerSecond);
}

TEST(MayariValleys, TheAutopilotComesToEveryShardOfTheLaterOnes) {
  for (const char* name : kLaterValleys) {
    const auto& valley = theValley(name);
    EXPECT_GE(valley->shards.size(), 3U) << name;
    EXPECT_EQ(valley->detours.size(), valley->shards.size()) << name;
    for (const Detour& detour : valley->detours) {
      State state(valley, {detour.section});
      const auto found = [&]() -> bool { return state.progress().shards[detour.shard]; };
      EXPECT_TRUE(pilotUntil(state, Autopilot(detour), 90, found)) << name << detour.shard;
      EXPECT_EQ(state.falls(), 0) << name << detour.shard;
    }
  }
}

class MayariCheck : public testing::Test {
 protected:
  void check(const std::string& text) {
    warnings = errors = {};
    checkValley(folder.write("my.lua", text), warnings.sink(), errors.sink());
  }

  test::TempFolder folder;
  test::Warnings warnings;
  test::Warnings errors;
};

TEST_F(MayariCheck, TheManualsValleyIsSoundAsPrintedAndAsWindowsSavesIt) {
  const std::string page = readText(test::sourceRoot() / "doc/mayari-levels.md");
  const std::size_t from = page.find("-- lagoon.lua");
  std::string text = "\xEF\xBB\xBF";
  for (const char letter : page.substr(from, page.find("```", from) - from)) {
    text += letter == '\n' ? "\r\n" : std::string(1, letter);
  }
  check(text);
  EXPECT_THAT(errors.messages, IsEmpty());
  EXPECT_THAT(warnings.messages, IsEmpty());
}

TEST_F(MayariCheck, ListsEveryMistakeWithItsLine) {
  check(
      seaFileWith("sea {}\n"
                  "look 'moor'\n"
                  "pillar {{40, 70, 0}}\n"
                  "raft {{20, 0}, {-20, 0}}\n"
                  "whale {{20, 3, 0}, {-20, 3, 0}}\n"
                  "puffer {speed = 3}\n"
                  "swan {{40, 0}, range = {{80, 0, 0}, radius = 9}}\n"
                  "island {{60, 2, 60}, radius = 9} lantern {at = {60, 60}}\n"
                  "origin {150, 0} rock {{20, 3, 0}}\n"));
  EXPECT_THAT(
      errors.messages,
      ElementsAre(
          HasSubstr("my.lua:2: a level has only one sea"), HasSubstr("my.lua:3: look must be one of"),
          HasSubstr("my.lua:4: its top must be from 2 to 50"), HasSubstr("my.lua:5: it would lie on land"),
          HasSubstr("my.lua:6: its route runs into"), HasSubstr("my.lua:7: a creature needs at least one point"),
          HasSubstr("my.lua:8: a swan must start within its range"),
          HasSubstr(
              "my.lua:9: a lantern must stand on dry ground, but this is 2.0 high and the sea's flood comes up to 5"),
          HasSubstr("my.lua:10: from the origin, that is 170, 0, which is off the map")));
  check("ground {{0, 0, 0}, radius = 20} lantern {at = {0, 0}} portal {9, 0}\npillar {{9, 9, 9}}");
  EXPECT_THAT(errors.messages, ElementsAre(HasSubstr("my.lua:2: a shadow reaches down to the sea")));
}

TEST_F(MayariCheck, OneMistakeBringsNoFalseOnes) {
  const std::string sound =
      "sea {flood = 5} island {{0, 6, 0}, radius = 7} lantern {at = {0, 0}, hints = {'one'}} portal {2, 0}\n"
      "swan {{20, 0}, range = {{20, 0, 0}, radius = 9}}";
  check(sound);
  EXPECT_THAT(errors.messages, IsEmpty());
  for (const auto& [right, wrong, cause] :
       std::vector<std::array<std::string, 3>>{{"{'one'}", "'one'", "hints must be a list of texts"},
                                               {"flood = 5", "flood = 9", "the sea's flood comes up to 9"},
                                               {"flood = 5", "flood = 99", "flood must be from 0 to 20"},
                                               {"{0, 6, 0}", "{0, 0}", "write island {{x, y, z}, ..., radius = R}"},
                                               {"{2, 0}", "{{2, 0}}", "write portal {x, z}"},
                                               {"swan", "pillar {30, 18, 0} swan", "write pillar {{x, y, z}}"}}) {
    check(std::string(sound).replace(sound.find(right), right.size(), wrong));
    EXPECT_THAT(errors.messages, ElementsAre(HasSubstr(cause)));
  }
}

TEST_F(MayariCheck, WarnsOfAnUnknownActionAndOfACallThatIsAssignedTo) {
  const std::string text = seaFileWith(
      "lantern {at = {1, 0}, hints = {'{float} or {jump}'}}\n"
      "title = 'Swan Lake'\n"
      "ending {'{daynite}'}\n");
  check(text);
  EXPECT_THAT(errors.messages, IsEmpty());
  EXPECT_THAT(warnings.messages,
              ElementsAre(HasSubstr("my.lua:2: 'jump' in braces is no action"), HasSubstr("did you mean 'daynight'?"),
                          HasSubstr("my.lua:3: `title = ...` only sets a variable")));
  EXPECT_EQ(valleyIn(folder.write("my.lua", text))->title, "my");

  check("sea = {flood = 3}\nground {{0, 0, 0}, radius = 20} lantern {at = {0, 0}} portal {9, 0} pillar {{9, 9, 9}}");
  EXPECT_THAT(warnings.messages, ElementsAre(HasSubstr("my.lua:1: `sea = ...` only sets a variable")));
}

TEST_F(MayariCheck, FindsWhatIsOutOfReachAndASolutionThatFails) {
  const std::string farShore = "island {{90, 6, 0}, radius = 7} portal {90, 0}\n";
  check(seaFileWith(farShore));
  EXPECT_THAT(errors.messages, ElementsAre(HasSubstr("the portal can't be reached: the way ends after lantern 1")));
  check(seaFileWith(farShore + "raft {{14, 0}, {76, 0}} shard {0, 6, 90}\n"
                               "shard {0, 6, 20, solution = {{'go', 0, 20}}}\n"
                               "lantern {at = {90, 0}, solution = {{'day'}}}"));
  EXPECT_THAT(errors.messages, IsEmpty());
  EXPECT_THAT(warnings.messages,
              ElementsAre(HasSubstr("the autopilot gets no farther than lantern 1"),
                          HasSubstr("shard 1 can't be reached"), HasSubstr("the autopilot does not come to shard 2")));
}

}  // namespace
}  // namespace zygote::mayari
