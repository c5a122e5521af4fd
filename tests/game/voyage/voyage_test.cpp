// The voyage as the rest of the program sees it.
#include "game/voyage/voyage.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/image.hpp"
#include "game/commands.hpp"
#include "support/files.hpp"

namespace zygote::test {
namespace {

class PictureVoyage : public testing::Test {
 protected:
  PictureVoyage() {
    HeightMap floor(9, 5, 0);
    floor.at(7, 1) = 0.2F;
    start.level = folder.write("floor.png", encodePng(floor)).string();
    game->start(start, {});
  }

  std::string run(const std::string& name, const std::string& words = "") const {
    return runCommand(info, *game, name, words);
  }

  Json status() const {
    Json json;
    game->describe(json);
    return json;
  }

  TempFolder folder;
  Warnings warnings;
  StartState start;
  GameInfo info = voyageInfo(sourceRoot(), warnings.sink());
  std::unique_ptr<Game> game = info.make();
};

TEST_F(PictureVoyage, StatusAndProbeDescribeItsMap) {
  EXPECT_EQ(status()["world"], Json({{"columns", 9}, {"rows", 5}, {"portions", 1}}));
  EXPECT_EQ(status()["player"]["membrane"], 100);
  EXPECT_EQ(status()["player"]["mutations"], Json::array());

  const Json pixel = Json::parse(run("probe", "7 1"));
  EXPECT_NEAR(pixel["floor"].get<double>(), 0.2, 1e-4);
  EXPECT_NEAR(pixel["floor_position"][0].get<double>(), 7 * pixel["floor_position"][2].get<double>(), 1e-2);
  EXPECT_GT(pixel["ceiling_position"][1], pixel["floor_position"][1]);
  EXPECT_EQ(errorFrom([&] { run("probe", "9 0"); }), "the column must be from 0 to 8, and the row from 0 to 4");
}

TEST_F(PictureVoyage, EachKindIsSpawnedByItsName) {
  for (const std::string kind : {"sperm", "neutrophil", "antibody", "macrophage"}) {
    run("killall");
    const Vec3 here = game->summary().player.position;
    run("spawn", fmt::format("{} {} {} {}", kind, here.x, here.y, here.z));
    ASSERT_EQ(status()["enemies"].size(), 1);
    EXPECT_EQ(status()["enemies"][0]["kind"], kind);
    EXPECT_GT(status()["enemies"][0]["health"], 0);
  }
  EXPECT_TRUE(game->summary().cheated);
  EXPECT_NE(errorFrom([&] { run("spawn", "virus 0 0 0"); }).find("'virus' is not one of fighter"), std::string::npos);
}

TEST_F(PictureVoyage, ARefusedStartLeavesTheGameAsItWas) {
  game->tick(game->autopilot(), {});
  const std::uint64_t hash = game->hash();
  start.checkpoint = 99;
  EXPECT_THROW(game->start(start, {}), Error);
  EXPECT_EQ(game->hash(), hash);
}

TEST_F(PictureVoyage, StartingAgainReadsAFileThatHasChanged) {
  folder.write("floor.png", encodePng(HeightMap(12, 12, 0)));
  game->start(start, {});
  EXPECT_EQ(status()["world"]["columns"], 12);
}

}  // namespace
}  // namespace zygote::test
