#include <gif_lib.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/file.hpp"
#include "core/image.hpp"
#include "core/text.hpp"
#include "support/display.hpp"

namespace zygote {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class KeyeditFlags : public testing::Test {
 protected:
  static test::Finished run(std::vector<std::string> arguments, const test::Environment& environment = {}) {
    arguments.insert(arguments.begin(), test::programPath("keyedit"));
    return test::runProgram(arguments, "", environment);
  }

  test::TempFolder folder;
  std::string model = folder.write("arm.lua", R"(
    print('only a warning')
    local arm, hand = gr.joint('an arm', {-90, 0, 90}, {-90, 0, 90}), gr.sphere('hand')
    hand:translate(0, 0, 2) arm:add_child(hand)
    return arm)");
  std::string keys = folder.write("arm.key", "key 0\n an arm 0 0\nkey 2\n an arm 0 120\nkey 3\n");
};

TEST_F(KeyeditFlags, DescribeGivesThePositionsAtAFrame) {
  const test::Finished finished = run({model, keys, "--describe", "--frame", "1"});
  ASSERT_EQ(finished.status, 0) << finished.err;
  const json described = json::parse(finished.out);
  EXPECT_EQ(described["frames"], 4);
  EXPECT_EQ(described["joints"], json::array({"an arm"}));
  EXPECT_EQ(described["shapes"][0]["name"], "hand");
  EXPECT_NEAR(described["shapes"][0]["position"][0], std::sqrt(2), 1e-5);
  EXPECT_THAT(finished.err, HasSubstr("arm.lua:2: only a warning"));
}

TEST_F(KeyeditFlags, BakePrintsEveryFrame) {
  EXPECT_EQ(run({model, keys, "--bake"}).out,
            "key 0\n  an arm 0 0\nkey 1\n  an arm 0 45\nkey 2\n  an arm 0 90\nkey 3\n  an arm 0 45\n");
}

TEST_F(KeyeditFlags, WithNoArgumentsItTakesThePlayersModelAndSwimCycle) {
  const json described = json::parse(run({"--describe"}).out);
  EXPECT_GE(described["joints"].size(), 12U);
  EXPECT_GT(described["frames"], 1);
}

TEST_F(KeyeditFlags, WaveAndExportNeedNoDisplay) {
  EXPECT_THAT(run({"--wave", "an arm", model, "--frames", "4", "--amplitude", "12,5"}).out,
              HasSubstr("key 1\n  an arm 0 12.5\nkey 2\n  an arm 0 0\nkey 3\n  an arm 0 -12.5\n"));
  EXPECT_EQ(run({model, keys, "--export", folder / "arm.glb"}).status, 0);
  EXPECT_TRUE(readBytes(folder / "arm.glb", kMebibyte).starts_with("glTF"));
}

TEST_F(KeyeditFlags, AWaveWarnsOfAJointThatCannotTurnAndLeavesItsKeys) {
  const Path models = test::sourceRoot() / "model";
  const test::Finished finished = run({models / "gland.lua", models / "gland.key", "--wave", "heart"});
  EXPECT_THAT(finished.err, HasSubstr("Wave skips heart"));
  EXPECT_THAT(finished.out, testing::AllOf(HasSubstr("slide_y=0.04 smooth"), testing::Not(HasSubstr("Wave from"))));
}

TEST_F(KeyeditFlags, WavesShareTheirSettingsUnlessOneIsRepeated) {
  const auto settingsOf = [](const std::string& flags) {
    std::vector<std::string> arguments{test::sourceRoot() / "tests/scene/models/jelly.lua"};
    for (const std::string_view word : splitWords(flags)) arguments.emplace_back(word);
    const std::string text = run(arguments).out;
    const std::vector<std::string_view> lines = splitLines(std::string_view(text).substr(0, text.find("key 0")));
    return std::vector<std::string>(lines.begin(), lines.end());
  };
  const auto has = [](const char* start, const char* end) {
    return testing::AllOf(HasSubstr(start), testing::EndsWith(end));
  };
  EXPECT_THAT(
      settingsOf("--wave arm_l1 --amplitude 5 --wave arm_r1 --spacing 3"),
      testing::ElementsAre(has("arm_l6: --amplitude 5 ", "--spacing 3"), has("arm_r6: --amplitude 5 ", "--spacing 3")));
  EXPECT_THAT(settingsOf("--spacing 3 --wave arm_l1 --amplitude 5 --phase -45 --wave arm_r1 --amplitude 9"),
              testing::ElementsAre(has("arm_l6: --amplitude 5 ", "3 --phase -45"),
                                   has("arm_r6: --amplitude 9 ", "--spacing 3")));
  EXPECT_THAT(
      settingsOf("--wave arm_l1 --wave arm_r1 --wave arm_up1 --phase 120"),
      testing::ElementsAre(has("arm_l6", "--spacing 2"), has("arm_r6", "--phase 120"), has("arm_up6", "--phase 240")));
}

TEST_F(KeyeditFlags, AGifShowsEachFrameOfTheLoop) {
  const test::VirtualDisplay display;
  const test::Finished finished = run({model, keys, "--gif", folder / "arm.gif"}, display.environment());
  ASSERT_EQ(finished.status, 0) << finished.err;
  const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
      DGifOpenFileName((folder / "arm.gif").c_str(), nullptr), [](GifFileType* file) { DGifCloseFile(file, nullptr); });
  ASSERT_TRUE(gif && DGifSlurp(gif.get()) == GIF_OK);
  ASSERT_EQ(gif->ImageCount, 4);
  const auto picture = [&](int index) {
    const GifByteType* const pixels = gif->SavedImages[index].RasterBits;
    return std::string(pixels, pixels + gif->SWidth * gif->SHeight);
  };
  // The arm swings out, and comes back through the same pose.
  EXPECT_TRUE(picture(0) != picture(1) && picture(1) != picture(2) && picture(1) == picture(3));
}

TEST_F(KeyeditFlags, ABadFileIsStatusOneAndABadFlagStatusTwo) {
  const std::vector<std::tuple<std::vector<std::string>, int, std::string>> cases{
      {{folder / "none.lua", "--describe"}, 1, "none.lua: cannot open it"},
      {{model, folder.write("bad.key", "key 0\nkey x"), "--bake"}, 1, "bad.key:2: "},
      {{model, "--export", folder / "none/arm.glb"}, 1, "arm.glb: cannot write it"},
      {{model, "--wave", "leg"}, 1, "has no joint 'leg'"},
      {{model}, 1, "there is no display"},
      {{"--fly"}, 2, "--fly"},
      {{"--describe", "--bake"}, 2, "one job at a time"},
      {{"--describe", "--frame", "-1"}, 2, "is not a frame number"},
      {{"--wave", "tail1", "--phase", "361"}, 2, "from -360 to 360"},
      {{"--wave", "tail1", "--growth", "nan"}, 2, "'nan' is not a number"}};
  for (const auto& [arguments, status, message] : cases) {
    const test::Finished finished = run(arguments);
    EXPECT_EQ(finished.status, status) << message;
    EXPECT_THAT(finished.err, HasSubstr(message));
    EXPECT_EQ(finished.out, "");
  }
}

TEST_F(KeyeditFlags, AScreenshotShowsTheWholeModelLarge) {
  const test::VirtualDisplay display;
  const Path picker = test::sourceRoot() / "tests/scene/models/oddities.lua";
  const test::Finished finished = run({picker, "--screenshot", folder / "a.png"}, display.environment());
  ASSERT_EQ(finished.status, 0);
  EXPECT_EQ(finished.err, "");
  const Image image = loadImage(folder / "a.png");
  std::vector<int> rows;
  for (int row = 0; row < image.height; ++row) {
    for (int column = 0; column < image.width; ++column) {
      if (image.at(column, row).red < image.at(0, 0).red + 20) continue;
      ASSERT_TRUE(column > 0 && column < image.width - 1 && row > 0 && row < image.height - 1);
      rows.push_back(row);
    }
  }
  ASSERT_FALSE(rows.empty());
  EXPECT_GT(rows.back() - rows.front(), image.height * 2 / 3);
}

}  // namespace
}  // namespace zygote
