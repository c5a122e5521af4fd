// The programs and their data away from the checkout: installed, moved, and saved again by other tools.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/file.hpp"
#include "core/text.hpp"
#include "e2e/zygote.hpp"

namespace zygote::test {
namespace {

namespace fs = std::filesystem;

class Installed : public testing::Test {
 protected:
  Installed() {
    const Path build = Path(programPath("zygote")).parent_path().parent_path();
    const Finished install = runProgram({"cmake", "--install", build, "--prefix", folder / "first"});
    if (install.status != 0) throw Error(install.err);
    fs::rename(folder / "first", prefix);
  }

  /// All that both programs print of a little of each game, and of the swim cycle.
  std::string output(const Environment& environment = {}) const {
    std::string script = "setfarplane 80.5\nget setfarplane\n";
    for (const char* game : {"voyage", "obstacles", "mayari"}) {
      script += fmt::format("game {}\nautopilot on\nwait 90\nstatus\n", game);
    }
    std::string printed;
    for (const Finished& finished : {runProgram({prefix / "bin/zygote", "--headless"}, script, environment),
                                     runProgram({prefix / "bin/keyedit", "--bake"}, "", environment)}) {
      EXPECT_EQ(finished.status, 0);
      EXPECT_EQ(finished.err, "");
      printed += finished.out;
    }
    return printed;
  }

  TempFolder folder;
  Path prefix = folder / "moved here, ещё";
};

TEST_F(Installed, TheLayoutIsGnusAndTheProgramsReadTheirOwnCopyOfTheData) {
  for (const char* file : {"man/man6/zygote.6", "man/man1/keyedit.1", "applications/zygote.desktop",
                           "icons/hicolor/scalable/apps/zygote.svg", "bash-completion/completions/zygote",
                           "bash-completion/completions/keyedit", "doc/zygote/README.md"}) {
    EXPECT_TRUE(fs::is_regular_file(prefix / "share" / file)) << file;
  }
  EXPECT_EQ(answersIn(output()).at(0)["level"], "outset");
  writeAtomically(prefix / "share/zygote/model/levels/voyage/levels.txt", "uterus\n");
  EXPECT_EQ(answersIn(output()).at(0)["level"], "uterus");
}

TEST_F(Installed, ADecimalCommaLocaleChangesNothing) {
  ASSERT_EQ(runProgram({"localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"}).status, 0);
  const Environment german{{"LOCPATH", folder.path()}, {"LC_ALL", "de_DE.UTF-8"}};
  ASSERT_EQ(runProgram({"locale", "decimal_point"}, "", german).out, ",\n");
  EXPECT_EQ(output(german), output());
}

TEST_F(Installed, EveryTextFileReadsTheSameAsWindowsSavesIt) {
  const std::string before = output();
  int saved = 0;
  for (const Path& file : fs::recursive_directory_iterator(prefix / "share/zygote/model")) {
    if (!testing::Value(file.extension(), testing::AnyOf(".lua", ".key", ".txt", ".course"))) continue;
    const std::string original = readText(file);
    std::string text = "\xef\xbb\xbf";
    for (const std::string_view line : splitLines(original)) text += fmt::format(" \t\r\n{}", line);
    writeAtomically(file, ++saved % 2 == 0 ? text : runProgram({"iconv", "-f", "UTF-8", "-t", "UTF-16LE"}, text).out);
  }
  EXPECT_GT(saved, 20);
  EXPECT_EQ(output(), before);
}

}  // namespace
}  // namespace zygote::test
