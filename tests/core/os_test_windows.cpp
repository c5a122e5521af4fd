#include <gmock/gmock.h>

#include <csignal>
#include <fstream>
#include <future>
#include <thread>

#include "core/file.hpp"
#include "core/os.hpp"
#include "core/paths.hpp"
#include "support/files.hpp"

namespace zygote::os {
namespace {

using namespace std::chrono_literals;

// The tests below start this program again, to play one of these parts.
TEST(DISABLED_Part, Fails) {
  std::_Exit(3);
}

TEST(DISABLED_Part, Crashes) {
  silenceCrashes();
  *static_cast<volatile int*>(nullptr) = 0;
}

TEST(DISABLED_Part, ExpectsItsArgument) {
  EXPECT_EQ(testing::internal::GetArgvs().back(), R"(Игры "é" \"𝄞\)");
}

TEST(DISABLED_Part, SavesForEver) {
  const Path file = testing::internal::GetArgvs().back();
  for (bool odd = true;; odd = !odd) writeAtomically(file, std::string(300'000, odd ? 'b' : 'c'));
}

bool plays(const std::string& part, std::chrono::seconds limit, const std::string& argument = "") {
  return runsCleanly(
      {executable().string(), "--gtest_also_run_disabled_tests", "--gtest_filter=DISABLED_Part." + part, argument},
      limit);
}

TEST(Os, AProgramRunsCleanlyUnlessItFailsOrCrashes) {
  EXPECT_TRUE(plays("ExpectsItsArgument", 600s, R"(Игры "é" \"𝄞\)"));
  EXPECT_FALSE(plays("ExpectsItsArgument", 600s, "another"));
  EXPECT_FALSE(plays("Fails", 600s));
  EXPECT_FALSE(plays("Crashes", 600s));
  EXPECT_THROW(runsCleanly({"C:/no/such/program.exe"}, 1s), std::system_error);
}

TEST(Os, AWriterThatIsKilledLeavesAWholeFileAndTheNextClearsUp) {
  const test::TempFolder folder;
  const Path file = folder.write("Игры é/save", std::string(300'000, 'a'));
  for (int kills = 0; kills < 5 || readText(file).front() == 'a'; ++kills) {
    ASSERT_LT(kills, 60) << "the writer never wrote";
    EXPECT_FALSE(plays("SavesForEver", 1s, file.string()));
    const std::string found = readText(file);
    ASSERT_TRUE(found == std::string(300'000, found.front())) << found.size() << " bytes";
  }
  folder.write("Игры é/.zygote-999999996-1.tmp", "left by a program that has ended");
  writeAtomically(file, "last");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}), 1);
}

TEST(Os, ASaveWaitsForABriefReaderAndFailsWholeUnderOneThatStays) {
  const test::TempFolder folder;
  const Path file = folder.write("save", "old");
  std::ifstream reader(file);
  EXPECT_THAT(test::errorFrom([&] { writeAtomically(file, "new"); }), testing::HasSubstr("save: cannot write it"));
  EXPECT_EQ(readText(file), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);

  std::future<void> save = std::async(std::launch::async, [&] { writeAtomically(file, "new"); });
  std::this_thread::sleep_for(20ms);
  reader.close();
  save.get();
  EXPECT_EQ(readText(file), "new");
}

TEST(Os, APathReadsAndWritesUtf8) {
  EXPECT_EQ(Path("Игры é 𝄞").native(), L"Игры é 𝄞");
  EXPECT_EQ(Path(L"Игры é 𝄞").string(), "Игры é 𝄞");
  EXPECT_EQ(Path(asFileName("caf\xe9.png")).native(), L"caf\ufffd.png");
}

TEST(Os, ATypedDriveIsItsTopAndATildeTakesEitherSlash) {
  EXPECT_EQ(Path("C:/games") / expandHome("D:"), Path("D:/"));
  EXPECT_EQ(expandHome(R"(~\a.png)"), homeFolder() / "a.png");
  EXPECT_THAT(rootFolders(), testing::Contains(homeFolder().root_path()));
}

TEST(Os, ASaveUnderAForbiddenNameSaysSo) {
  const test::TempFolder folder;
  for (const char* name : {"why?.key", "12:30.png"}) {
    EXPECT_THAT(test::errorFrom([&] { writeAtomically(folder / name, "a"); }), testing::HasSubstr("does not allow"));
  }
}

TEST(Os, DevicesAndStreamsAreNotNames) {
  for (const char* name : {"NUL", "sound/con.ogg", "COM1/a.lua", "a/b:stream", "a/C:/b", "why?.lua"}) {
    EXPECT_FALSE(canName(name)) << name;
  }
  for (const char* name : {"console.lua", "Игры é/a b.course"}) EXPECT_TRUE(canName(name)) << name;
}

}  // namespace
}  // namespace zygote::os
