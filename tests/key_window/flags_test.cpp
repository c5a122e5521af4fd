#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/file.hpp"
#include "core/image.hpp"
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
