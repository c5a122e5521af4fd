// The program as the shell sees it: flags, exit statuses, streams and folders.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/file.hpp"
#include "core/image.hpp"
#include "core/text.hpp"
#include "e2e/zygote.hpp"
#include "support/encodings.hpp"

namespace zygote::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

void expectRefusal(const Finished& finished, int status, const std::string& cause) {
  EXPECT_EQ(finished.status, status) << cause;
  EXPECT_THAT(finished.err, HasSubstr(cause));
  EXPECT_EQ(splitLines(finished.err).size(), 1U) << finished.err;
  EXPECT_EQ(finished.out, "");
}

TEST(Shell, HelpAndVersionNeedNoDisplay) {
  for (const char* flag : {"--help", "-h"}) {
    const Finished help = runProgram(zygote({flag}));
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("--timedemo"));
  }
  EXPECT_THAT(runProgram(zygote({"--version"})).out, StartsWith("zygote "));
}

TEST(Shell, BadFlagsExitWithTwo) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"--bogus"}, "--bogus"},
      {{"-w", "640"}, "-h"},
      {{"-h", "480"}, "-w"},
      {{"-w", "0", "-h", "480"}, "from 16 to 16384"},
      {{"-v", "2"}, "-v"},
      {{"--seed", "-1"}, "--seed"},
      {{"--seed", "1.5"}, "whole number"},
      {{"--game", "mayary"}, "did you mean 'mayari'"},
      {{"--quality", "ultra"}, "auto, low, medium, high"},
      {{"--ceiling", "a.png"}, "--floor"},
      {{"--windowed", "--fullscreen"}, "--windowed"},
      {{"--floor", "a.png", "--game", "obstacles"}, "voyage"},
      {{"--headless", "--timedemo", "a"}, "--headless"},
      {{"--exec"}, "--exec"},
      {{"absent.lua"}, "absent.lua"},
      {{"--headless", "."}, "--headless"},
  };
  for (const auto& [flags, cause] : cases) expectRefusal(runProgram(zygote(flags)), 2, cause);
}

TEST(Shell, BadFilesExitWithOneAndNameTheCause) {
  const TempFolder folder;
  const Path black = folder.write("black.png", encodePng(HeightMap(4, 4, 0)));
  const Path white = folder.write("white.png", encodePng(HeightMap(4, 4, 1)));
  const std::vector<std::pair<Words, std::string>> cases{
      {{"--floor", "absent"}, "absent: cannot open it"},
      {{"--floor", folder.path()}, "is a folder"},
      {{"--floor", folder.write("photo.png", "\xff\xd8\xff\xe0")}, "photo.png: is a JPEG"},
      {{"--floor", folder.write("cut.png", readBytes(black, kMebibyte).substr(0, 50))}, "cut.png: is a damaged PNG"},
      {{"--floor", black, "--ceiling", "absent.png"}, "absent.png"},
      {{"--floor", white, "--ceiling", black}, "open water"},
      {{"--level", "shalows"}, "did you mean 'shallows'"},
      {{"--level", folder.write("level.lua", "\n\nlevel{")}, "level.lua:3:"},
      {{"--record", folder / "absent/play"}, "cannot write it"},
  };
  for (const auto& [flags, cause] : cases) expectRefusal(runHeadless("", flags), 1, cause);
  expectRefusal(runProgram(zygote({"--headless", "--exec", "absent.txt"})), 1, "absent.txt: cannot open it");
  expectRefusal(runHeadless("wait 1\nscreenshot a.png\nstatus\n"), 1, "standard input:2: screenshot");
  expectRefusal(runProgram(zygote({})), 1, "no display");
}

TEST(Shell, StandardInputIsAnsweredALineAtATime) {
  Process game(zygote({"--headless", "--exec", "-"}));
  game.send("get fog\n");
  ASSERT_TRUE(eventually([&] { return game.out() == "on\n"; }));
  game.send("quit\n");
  ASSERT_TRUE(eventually([&] { return !game.running(); }));
  EXPECT_EQ(game.finish().status, 0);
}

TEST(Shell, AScriptReadsTheSameHoweverItWasSaved) {
  const std::string plain = "setfarplane\t80,5  \r\n\r\nGET setfarplane";
  const TempFolder folder;
  for (const std::string& saved : inEachEncoding(plain)) {
    EXPECT_EQ(runHeadless(saved).out, "80.5\n");
    EXPECT_EQ(runProgram(zygote({"--headless", "--exec", folder.write("script", saved)})).out, "80.5\n");
  }
}

TEST(Shell, ItRunsThroughALinkFromAnyFolderAndAScriptSavesNothing) {
  const TempFolder folder;
  const Path link = folder / "игра с пробелом";
  std::filesystem::create_symlink(programPath("zygote"), link);
  const Path map = folder.write("地図 {0} %s.png", encodePng(HeightMap(3, 2, 0.25F)));
  const Path home = folder / "home";
  const Finished finished =
      runProgram({link, "--headless", "--floor", map, "--exec", "-"}, "music off\nprobe 2 1\n", {{"HOME", home}});
  EXPECT_NEAR(answersOf(finished).at(0)["floor"].get<double>(), 0.25, 1e-4);
  EXPECT_FALSE(std::filesystem::exists(home));
}

TEST(Shell, ALevelIsFoundHoweverItsNameIsTyped) {
  const TempFolder home;
  const Path course = home.write("a b/#2's.course", "title Two\nsize 20 20\nplatform 40\n");
  const Path plain = home.write("a b/c.course", "size 20 20\nplatform 40\n");
  for (const std::string& typed : {course.string(), '"' + course.string() + "\" # mine", "'" + plain.string() + "'",
                                   std::string("~/a b/c.course")}) {
    EXPECT_EQ(answersOf(runHeadless("level " + typed + "\nstatus\n", {}, {{"HOME", home.path()}})).at(0)["game"],
              "obstacles");
  }
  EXPECT_EQ(answersOf(runHeadless("status\n", {"--level", plain})).at(0)["game"], "obstacles");
}

TEST(Shell, ARecordingOfARelativePathPlaysFromAnyFolder) {
  const TempFolder folder;
  folder.write("map.png", encodePng(HeightMap(3, 2, 0.25F)));
  const Words record{"sh", "-c",          R"(cd "$1" && exec "$2" --headless --level map.png --record play --exec -)",
                     "sh", folder.path(), programPath("zygote")};
  ASSERT_EQ(runProgram(record, "hold swim\nwait 90\n").status, 0);
  const Finished replayed = runProgram(zygote({"--headless", "--replay", folder / "play"}));
  EXPECT_EQ(replayed.status, 0) << replayed.err;
}

TEST(Shell, AScriptOfBlankLinesTakesLittleMoreMemoryThanItsSize) {
  const auto peakKibibytes = [](std::size_t lines) {
    const TempFolder folder;
    Process game(zygote({"--headless", "--exec", "-"}));
    game.send(fmt::format("exec {}\nget fog\n", folder.write("blank", std::string(lines, '\n')).string()));
    EXPECT_TRUE(eventually([&] { return game.out() == "on\n"; }));
    const std::string status = readText(fmt::format("/proc/{}/status", game.id()));
    return std::stol(status.substr(status.find("VmHWM:") + 6));
  };
  EXPECT_LT(peakKibibytes(16 * kMebibyte) - peakKibibytes(1), 4 * 16 * 1024);
}

TEST(Shell, TheManualNamesEveryCommandAndFlag) {
  const std::string console = readText(sourceRoot() / "doc/console.md");
  const std::string commands = runHeadless("help\n").out;
  EXPECT_GT(splitLines(commands).size(), 50U);
  for (const std::string_view line : splitLines(commands)) {
    EXPECT_TRUE(console.find(fmt::format("`{}", splitWords(line).front())) != std::string::npos) << line;
  }
  const std::string page = readText(sourceRoot() / "doc/command-line.md");
  const std::string help = runProgram(zygote({"--help"})).out;
  for (const std::string_view line : splitLines(help)) {
    if (!line.starts_with("  -")) continue;
    EXPECT_TRUE(page.find(splitWords(line).front()) != std::string::npos) << line;
  }
}

}  // namespace
}  // namespace zygote::test
