#include "console/console.hpp"

#include <gmock/gmock.h>

#include "console/basic_commands.hpp"
#include "console/console_log.hpp"
#include "console/prompt.hpp"
#include "core/file.hpp"
#include "core/random.hpp"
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
    declareBasicCommands(console);
    declareAliases(console, [this](const std::string& /*name*/, const std::string& commands) { expanded = commands; });
  }

  std::string refusal(const std::string& line) {
    return test::errorFrom([&] { console.execute(line); });
  }

  /// The line after Tab.
  std::string completed(const std::string& line) const {
    Prompt prompt;
    prompt.insert(line);
    prompt.complete(console);
    return prompt.text();
  }

  Words printed;
  Console console{[this](const std::string& line) { printed.push_back(line); }};
  bool fog = true;
  int changes = 0;
  float far = 100;
  Shade shade = Shade::Off;
  std::string file;
  std::string expanded;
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

TEST_F(ConsoleTest, SemicolonsPartStatementsButNotInQuotesCommentsOrFiles) {
  const std::vector<std::tuple<std::string, Words, std::string>> cases{
      {"echo a;echo b ;; echo c;", {"a", "b", "c"}, ""},
      {"echo \"a; b\"; echo 'c # d'", {"a; b", "c # d"}, ""},
      {"echo don't; echo it's", {"don't", "it's"}, ""},
      {"echo a # b; echo c", {"a"}, ""},
      {"echo a;// b; echo c", {"a"}, ""},
      {"// echo a; echo b", {}, ""},
      {"echo C# http://a", {"C# http://a"}, ""},
      {"echo a; open b; echo c # d // e", {"a"}, "b; echo c # d // e"},
      {"open //tmp/a", {}, "//tmp/a"},
      {"open \"a; b\"; echo c", {"c"}, "a; b"},
      {"open '{\"a\": 1}' // b; echo c", {}, "{\"a\": 1}"}};
  for (const auto& [line, answers, opened] : cases) {
    printed.clear();
    file.clear();
    console.execute(line);
    EXPECT_EQ(printed, answers) << line;
    EXPECT_EQ(file, opened) << line;
  }
}

TEST_F(ConsoleTest, ToggleGoesRoundAndResetGoesBack) {
  for (int step = 0; step < 3; ++step) console.execute("toggle shade; get shade");
  for (int step = 0; step < 3; ++step) console.execute("toggle far 0.50 20; far");
  console.execute("toggle fog 1 0; get fog; reset fog; get fog; reset far; far");
  EXPECT_THAT(printed, ElementsAre("soft", "hard", "off", "0.5", "20", "0.5", "off", "on", "100"));
  EXPECT_EQ(changes, 2);
  EXPECT_EQ(refusal("toggle far"), "toggle: give the values for far to step through");
  EXPECT_EQ(refusal("toggle far 900"), "toggle: '900' is not a number from 0.1 to 500");
  EXPECT_EQ(refusal("reset open"), "reset: open is a command, not a variable");
}

TEST_F(ConsoleTest, FindSearchesNamesAndHelp) {
  console.execute("find MIST; find shad; find zebra");
  EXPECT_THAT(printed, ElementsAre(HasSubstr("fog [on|off]"), HasSubstr("technique"), "nothing mentions 'zebra'"));
}

TEST_F(ConsoleTest, AnAliasIsACommandUntilItIsRemovedAndReplacesNoOther) {
  console.execute("alias Dim \"fog off; far 5\"; DIM; alias dim");
  EXPECT_EQ(expanded, "fog off; far 5");
  EXPECT_THAT(printed, ElementsAre("alias dim \"fog off; far 5\""));
  EXPECT_THAT(refusal("unalias dim; dim"), HasSubstr("unknown command 'dim'"));
  EXPECT_EQ(refusal("alias fog echo"), "alias: fog is already a command");
  EXPECT_THAT(refusal("alias a \"fog; far 5"), HasSubstr("one pair of quotes"));
  EXPECT_THAT(refusal("alias a echo " + std::string(2000, 'x')), HasSubstr("longer than 2000"));
  for (std::size_t count = 0; count < kMaxAliases; ++count) console.execute("alias a" + std::to_string(count) + " fog");
  EXPECT_THAT(refusal("alias more fog"), HasSubstr("no more than 200"));
}

TEST_F(ConsoleTest, AnyAliasThatIsTakenIsSavedAsALineThatGivesItBack) {
  const Words parts{"\"", "'", " ", " ", ";", "#", "//", "echo", "x"};
  Random random;
  int taken = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string line = "alias a ";
    for (int part = 0; part < 8; ++part) line += parts[random.below(parts.size())];
    if (test::errorFrom([&] { console.run(console.parse(line)); }) != "no error" || !console.find("a")) continue;
    console.execute("a");
    const std::string commands = std::exchange(expanded, "not run");
    const std::string saved = console.find("alias")->savedLines().at(0);
    ASSERT_EQ(refusal(saved), "no error") << line;
    console.execute("a; unalias a");
    ASSERT_EQ(expanded, commands) << line;
    ++taken;
  }
  EXPECT_GT(taken, 1000);
}

TEST_F(ConsoleTest, TabCompletesEveryArgumentAndLeavesWhatItCannot) {
  EXPECT_EQ(completed("fog on; toggle sh"), "fog on; toggle shade ");
  EXPECT_EQ(completed("toggle shade off H"), "toggle shade off hard ");
  EXPECT_EQ(completed("alias a sha"), "alias a shade ");
  EXPECT_EQ(completed("alias a \"shade s"), "alias a \"shade soft ");
  EXPECT_EQ(completed("alias a \"fog;tog"), "alias a \"fog;toggle ");
  for (const char* line : {"alias a ", "fog on ", "far ", "nonsense x", "fog # o", "fog; "})
    EXPECT_EQ(completed(line), line);

  Prompt prompt;
  prompt.insert("sha hard");
  prompt.moveCursor(-5);
  prompt.complete(console);
  EXPECT_EQ(prompt.text(), "shade hard");
}

TEST_F(ConsoleTest, TabCompletesFilesWithSpacesAndAccents) {
  const test::TempFolder folder;
  for (const char* name : {"My caves/forêt.png", "My caves/forét.png", "My caves/.hidden"}) folder.write(name, "");
  const std::string top = folder.path().string();
  EXPECT_EQ(completed("open " + top + "/my"), "open " + top + "/My caves/");
  EXPECT_EQ(completed("open " + top + "/My caves/"), "open " + top + "/My caves/for");
  EXPECT_EQ(completed("open \"" + top + "/My caves/forê"), "open \"" + top + "/My caves/forêt.png\" ");
}

TEST_F(ConsoleTest, TabCompletesNamesAndValues) {
  Prompt prompt;
  prompt.insert("F");
  EXPECT_THAT(prompt.complete(console), ElementsAre("far", "find", "fog"));
  prompt.insert("o");
  prompt.complete(console);
  EXPECT_EQ(prompt.text(), "fog ");
  EXPECT_THAT(prompt.complete(console), ElementsAre("off", "on"));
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

TEST(Prompt, ErasesWordsAndEnds) {
  Prompt prompt;
  prompt.insert("one two three  four");
  prompt.moveCursor(-4);
  prompt.eraseWordBefore();
  EXPECT_EQ(prompt.text(), "one two four");
  prompt.eraseToStart();
  prompt.moveCursor(2);
  prompt.eraseToEnd();
  EXPECT_EQ(prompt.text(), "fo");
}

TEST(Prompt, SearchesBackAsTheQueryIsTyped) {
  Prompt prompt;
  for (const char* line : {"fog on", "far 5", "FOG off", "help", "FOG off"}) {
    prompt.insert(line);
    prompt.submit();
  }
  prompt.searchBack();
  prompt.insert("fo");
  EXPECT_EQ(prompt.text(), "FOG off");
  prompt.searchBack();
  EXPECT_EQ(prompt.text(), "fog on") << "the same line is not found twice";
  prompt.insert("x");
  EXPECT_TRUE(prompt.search().value_or(Prompt::Search{}).failed);
  prompt.eraseBefore();
  prompt.eraseBefore();
  prompt.insert("a");
  EXPECT_EQ(prompt.submit(), "far 5");
  EXPECT_FALSE(prompt.search());
}

TEST(History, TwoRunningCopiesKeepEachOthersLinesUpToTheLimit) {
  const test::TempFolder folder;
  test::Warnings warnings;
  std::string old = "\xef\xbb\xbf";
  for (std::size_t line = 0; line < History::kMaxLines; ++line) old += std::to_string(line) + "\r\n";
  const Path file = folder.write("history.txt", old);
  History first(file, warnings.sink());
  History second(file, warnings.sink());
  first.add("écho");
  second.add("fog");
  const History later(file, warnings.sink());
  EXPECT_EQ(later.lines().front(), "2");
  EXPECT_THAT(Words(later.lines().end() - 3, later.lines().end()), ElementsAre("499", "écho", "fog"));
  EXPECT_TRUE(warnings.messages.empty());
}

TEST(History, AFullDiskIsOneWarningAndLosesNothingOfThisRun) {
  const test::TempFolder folder;
  test::Warnings warnings;
  History history(folder.write("history.txt", "old\n"), warnings.sink());
  test::withFullDisk([&] {
    history.add("the first");
    history.add("the second");
  });
  EXPECT_THAT(history.lines(), ElementsAre("old", "the first", "the second"));
  EXPECT_THAT(warnings.messages, ElementsAre(HasSubstr("history.txt")));
  EXPECT_EQ(readText(folder / "history.txt"), "old\n");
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
