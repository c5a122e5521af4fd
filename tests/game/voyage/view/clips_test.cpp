// The player's four clips, and the user's copies of them.
#include <gmock/gmock.h>

#include "game/voyage/view/gait.hpp"
#include "game/voyage/view/models.hpp"
#include "screening.hpp"

namespace zygote::voyage::test {
namespace {

class PlayerClips : public testing::Test {
 protected:
  /// In the model's space, where +X is right, +Y up and +Z behind.
  Vec3 tipOfTail() const {
    Entity entity(player, models[Role::Player], 1);
    gait.animate(entity, 0);
    const std::vector<SceneNode>& nodes = entity.model->nodes;
    const auto tip = std::ranges::find(nodes, "tip", &SceneNode::name);
    return entity.model->placed(entity.pose).at(static_cast<std::size_t>(tip - nodes.begin()))[3];
  }

  /// Returns the furthest that the tip moved in one tick.
  float run(int ticks) {
    float furthest = 0;
    for (int tick = 0; tick < ticks; ++tick) {
      const Vec3 before = tipOfTail();
      gait.race(player);
      player.sinceHurt += kTickSeconds;
      furthest = std::max(furthest, glm::distance(before, tipOfTail()));
    }
    return furthest;
  }

  void holdStill(const std::string& file, const char* angles) {
    user.write("model/" + file, std::string("key 0\n  tail1 ") + angles + "\n");
    for (const std::string& report : models.reloadChangedFiles()) EXPECT_EQ(report, "Reloaded " + file);
  }

  zygote::test::TempFolder user;
  zygote::test::Warnings warnings;
  Models models{{zygote::test::sourceRoot(), user.path()}, warnings.sink()};
  Player player;
  Gait gait;
};

TEST_F(PlayerClips, ADashAndAHitEachFadeInTheirOwnClipAndOutAgain) {
  holdStill("sperm.key", "0 0");
  holdStill("sperm_dash.key", "0 40");
  holdStill("sperm_hit.key", "40 0");
  run(30);
  const Vec3 cruising = tipOfTail();

  player.drive.dashLeft = 1;
  const float dashStep = run(30);
  EXPECT_GT(tipOfTail().x, 1.5F);
  EXPECT_LT(dashStep, tipOfTail().x / 2);
  player.drive.dashLeft = 0;
  run(90);
  EXPECT_LT(glm::distance(tipOfTail(), cruising), 0.01F);

  player.sinceHurt = 0;
  const float hitStep = run(15);
  EXPECT_LT(tipOfTail().y, -2);
  EXPECT_LT(std::max(hitStep, run(30)), 2);
  EXPECT_LT(glm::distance(tipOfTail(), cruising), 0.01F);
}

TEST_F(PlayerClips, TheTailCurvesTowardTheInsideOfAnyTurn) {
  holdStill("sperm.key", "0 0");
  // Pitch up and yaw left are positive.
  for (const auto& [spin, inside] : {std::pair<Vec3, Vec3>{{0, 2, 0}, {-1, 0, 0}},
                                     {{0, -2, 0}, {1, 0, 0}},
                                     {{2, 0, 0}, {0, 1, 0}},
                                     {{-2, 0, 0}, {0, -1, 0}}}) {
    player.spin = spin;
    EXPECT_LT(run(60), 1);
    EXPECT_GT(glm::dot(tipOfTail(), inside), 1);
  }
}

TEST_F(PlayerClips, TheUsersCopyOfAnyClipWinsWhileItIsThere) {
  Level level = emptyTank();
  Look& fern = level.looks.emplace_back(
      Look{zygote::test::sourceRoot() / "model/fern.lua", zygote::test::sourceRoot() / "model/fern.key"});
  fern.figure = loadFigure(fern, warnings.sink());
  models.use(level);
  const std::vector<std::pair<std::string, std::function<const Clip&()>>> clips{
      {"sperm.key", [&]() -> const Clip& { return models[Role::Fighter]->clips.at(0); }},
      {"sperm_dash.key", [&]() -> const Clip& { return models[Role::Player]->clips.at(1); }},
      {"sperm_turn.key", [&]() -> const Clip& { return models[Role::Rival]->clips.at(2); }},
      {"sperm_hit.key", [&]() -> const Clip& { return models[Mutation::TwinTail]->clips.at(3); }},
      {"neutrophil.key", [&]() -> const Clip& { return models[Role::Neutrophil]->clips.at(0); }},
      {"fern.key", [&]() -> const Clip& { return models.look(0)->clips.at(0); }}};
  for (const auto& [file, clip] : clips) {
    const double original = clip().seconds;
    const Path copy = user.write("model/" + file, "key 0\nkey 299\n");
    EXPECT_THAT(models.reloadChangedFiles(), testing::ElementsAre("Reloaded " + file));
    models.use(level);  // As a retry does.
    EXPECT_DOUBLE_EQ(clip().seconds, 10) << file;
    std::filesystem::remove(copy);
    EXPECT_THAT(models.reloadChangedFiles(), testing::ElementsAre("Reloaded " + file));
    EXPECT_EQ(clip().seconds, original) << file;
  }
  EXPECT_TRUE(models.reloadChangedFiles().empty());
  EXPECT_TRUE(warnings.messages.empty());
}

}  // namespace
}  // namespace zygote::voyage::test
