#include "console/console.hpp"

#include <gmock/gmock.h>

#include "console/console_log.hpp"
#include "console/prompt.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ConsoleTest : public testing::Test {
 protected:
  enum class Shade { Off, Soft, Hard };

  ConsoleTest() {
    console.declare(switchVariable("fog", "mist", fog).then([this] { ++changes; }));
    console.declare(numberVariable("far", "distance", far, 0.1, 500));
    console.declare(choiceVariable("shade", "technique", shade, {"off", "soft", "hard"}));
    console.declare({"open", "FILE", "opens", [this](const Arguments& given) { file = given.text(); }});
  }

  std::string refusal(const std::string& line) {
    return test::errorFrom([&] { console.execute(line); });
  }

  Words printed;
  Console console{[this](const std::string& line) { printed.push_back(line); }};
  bool fog = true;
  int changes = 0;
  float far = 100;
  Shade shade = Shade::Off;
  std::string file;
};

TEST_F(ConsoleTest, ASwitchTakesEverySpellingAndFlipsWithNone) {
  for (const auto& [line, expected] : std::vector<std::pair<std::string, bool>>{{"fog off", false},
                                                                                {"FOG On", true},
                                                                                {"fog 0", false},
                                                                                {"\tfog\t1 ", true},
                                                                                {"fog FALSE", false},
                                                                                {"fog true", true},
                                                                                {"fog true", true},
                                                                                {"fog", false},
                                                                                {"# fog", false},
                                                                                {"", false}}) {
    console.execute(line);
    EXPECT_EQ(fog, expected) << line;
  }
  EXPECT_EQ(changes, 7);
  EXPECT_TRUE(printed.empty());
}

TEST_F(ConsoleTest, ABadValueIsRefusedWithWhatWouldDoAndChangesNothing) {
  EXPECT_EQ(refusal("far 501"), "far: '501' is not a number from 0.1 to 500");
  EXPECT_EQ(refusal("far nan"), "far: 'nan' is not a number from 0.1 to 500");
  EXPECT_EQ(refusal("fog maybe"), "fog: 'maybe' is not on or off");
  EXPECT_EQ(refusal("shade sotf"), "shade: 'sotf' is not one of off, soft, hard; did you mean 'soft'?");
  EXPECT_EQ(refusal("far 1 2"), "usage: far 0.1..500");
  EXPECT_EQ(refusal("open"), "usage: open FILE");
  EXPECT_EQ(refusal("fgo on"), "unknown command 'fgo'; did you mean 'fog'?");
  EXPECT_THAT(refusal(std::string(9000, 'x')), HasSubstr("longer than 8192"));
  EXPECT_EQ(far, 100);
  EXPECT_EQ(refusal("far 0,1"), "no error");
}

TEST_F(ConsoleTest, GetAndHelpComeFromTheDeclarations) {
  for (const char* line : {"shade HARD", "get Shade", "far", "help fog"}) console.execute(line);
  EXPECT_THAT(printed, ElementsAre("hard", "100", "fog [on|off]: mist (now on)"));
  printed.clear();
  console.execute("help");
  EXPECT_EQ(printed.size(), console.commands().size());
  EXPECT_THAT(refusal("get open"), HasSubstr("not a variable"));
}

TEST_F(ConsoleTest, AFileNameStaysAsItWasTyped) {
  console.execute("open  My {0} %s;Cave.PNG ");
  EXPECT_EQ(file, "My {0} %s;Cave.PNG");
  console.execute("open \"a b\"");
  EXPECT_EQ(file, "a b");
}

TEST_F(ConsoleTest, TabCompletesNamesAndValues) {
  Prompt prompt;
  prompt.insert("F");
  EXPECT_THAT(prompt.complete(console), ElementsAre("far", "fog"));
  prompt.insert("o");
  prompt.complete(console);
  EXPECT_EQ(prompt.text(), "fog ");
  EXPECT_THAT(prompt.complete(console), ElementsAre("fog on", "fog off"));
  EXPECT_EQ(prompt.text(), "fog o");
}

TEST(Prompt, EditsByCharactersAndPastesOneLine) {
  Prompt prompt;
  prompt.insert("aéb\nc");
  prompt.moveCursor(-3);
  prompt.eraseBefore();
  prompt.insert("ß");
  prompt.eraseAfter();
  EXPECT_EQ(prompt.text(), "aß c");
}

TEST(Prompt, RecallsEarlierLinesAndComesBackToTheUnfinishedOne) {
  Prompt prompt;
  for (const char* line : {"one", "two", "two", " "}) {
    prompt.insert(line);
    prompt.submit();
  }
  prompt.insert("thr");
  Words seen;
  for (const int steps : {-1, -1, -1, 1, 1, 1}) {
    prompt.recall(steps);
    seen.push_back(prompt.text());
  }
  EXPECT_THAT(seen, ElementsAre("two", "one", "one", "two", "thr", "thr"));
}

TEST(ConsoleLog, WrapsAtSpacesAndForgetsTheOldest) {
  ConsoleLog consoleLog;
  consoleLog.add("aaaa bbb ccccccccccé", ConsoleLog::Kind::Answer);
  Words rows;
  for (const ConsoleLog::Entry& row : consoleLog.wrapped(10)) rows.push_back(row.text);
  EXPECT_THAT(rows, ElementsAre("aaaa bbb", "cccccccccc", "é"));
  for (std::size_t line = 0; line < ConsoleLog::kMaxLines; ++line) consoleLog.add("x", ConsoleLog::Kind::Answer);
  EXPECT_EQ(consoleLog.lines().front().text, "x");
}

}  // namespace
}  // namespace zygote
