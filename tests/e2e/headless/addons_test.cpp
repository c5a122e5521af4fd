#include <gmock/gmock.h>

#include "core/file.hpp"
#include "core/image.hpp"
#include "core/text.hpp"
#include "e2e/zygote.hpp"

namespace zygote::test {
namespace {

TEST(Addons, TheManualsPageLeadsToTheExampleAndItCanBeWon) {
  const TempFolder folder;
  const Environment home{{"HOME", folder / "home"}};
  const std::string page = readText(sourceRoot() / "doc/addons.md");
  for (std::size_t at = page.find("```"); at != std::string::npos;) {
    const std::size_t end = page.find("```", at + 3);
    std::size_t line = at;
    const bool isLua = takeLine(page, line) == "```lua";
    const std::string name(isLua ? takeLine(page, line).substr(3) : "");
    const std::string block = page.substr(line, end - line);
    if (isLua) {
      folder.write(name, block);
    } else {
      const Words shell{"sh", "-ec", "cd \"$1\"; PATH=$2:$PATH\n" + block, "sh", folder.path(), programPath("")};
      const Finished finished = runProgram(shell, "", home);
      ASSERT_EQ(std::pair(finished.status, finished.err), std::pair(0, std::string())) << block;
    }
    at = page.find("```", end + 3);
  }
  for (const auto& entry : std::filesystem::directory_iterator(sourceRoot() / "model/addons/coral")) {
    EXPECT_EQ(readText(folder / "home/.local/share/zygote/addons/coral" / entry.path().filename()), readText(entry));
  }

  EXPECT_EQ(runHeadless("addons\nlevels coral\n", {}, home).out,
            "first-voyage\nraces\nsecond-cup\ncoral\ncoral/reef\ncoral/rapids\n");
  const std::vector<Json> ends = answersOf(
      runHeadless("autopilot on\nwaitend 9000\nnext\nwaitend 9000\nstatus\n", {"--level", "coral/reef"}, home));
  EXPECT_EQ(ends.at(0)["level"], "coral/rapids");
  EXPECT_EQ(ends.at(0)["state"], "won");
}

TEST(Addons, APlanIsDrawnWithNoDisplayAndIsRedOnlyWhereThereIsAMistake) {
  const TempFolder folder;
  const auto redPixels = [&](const std::string& level, int status) {
    const Finished finished = runProgram(zygote({"--check", level, "--plan", folder / "plan.png"}));
    EXPECT_EQ(finished.status, status);
    EXPECT_EQ(splitLines(finished.err).size(), 2U * static_cast<unsigned>(status)) << finished.err;
    return std::ranges::count_if(loadImage(folder / "plan.png").values,
                                 [](Pixel pixel) { return pixel.red > 200 && pixel.green < 80; });
  };
  EXPECT_EQ(redPixels("cervix", 0), 0);
  const std::string cervix = readText(sourceRoot() / "model/levels/voyage/cervix.lua");
  EXPECT_GT(redPixels(folder.write("a.lua", cervix + "zinc{at = {1, 1}}\nzinc{at = {2, 2}}"), 1), 200);
}

}  // namespace
}  // namespace zygote::test
