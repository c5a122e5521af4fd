// What a level's maker works with, tried on a copy of the example pack.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/text.hpp"
#include "game/voyage/level/level.hpp"
#include "session/level_check.hpp"
#include "session/runtime.hpp"
#include "support/files.hpp"
#include "world/collision.hpp"

namespace zygote {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class LevelMaking : public testing::Test {
 protected:
  /// One mask is both sheets: a ring of water round a wall, from x = 20 to 380.
  LevelMaking() {
    std::filesystem::copy(test::sourceRoot() / "model/addons/coral", folder.path());
    HeightMap mask(41, 21, 1);
    for (int column = 10; column <= 30; ++column) mask.at(column, 8) = mask.at(column, 9) = 0;
    folder.write("mask.png", encodePng(mask));
  }

  /// The text starts on line 4.
  Path levelWith(const std::string& text) const {
    return folder.write("mine.lua",
                        "cave{floor = 'mask.png', ceiling = 'mask.png', extent = {400, 200}, floor_heights = {15, -20},"
                        " ceiling_heights = {-15, 20}}\nstart{at = {20, 50}}\npassage{at = {380, 50}}\n" +
                            text);
  }

  void run(const std::string& script) { runtime.runFile(folder.write("script", script)); }
  void play(const std::string& text) { run("level " + levelWith(text).string()); }
  Game& game() const { return runtime.session.game(); }
  Vec3 position() const { return game().summary().player.position; }

  /// Where each actor is that has a node of this name.
  std::vector<Mat4> actorsWith(const std::string& node) const {
    Frame frame;
    game().buildFrame(frame, {});
    std::vector<Mat4> found;
    for (const Actor& actor : frame.actors) {
      if (std::ranges::count(actor.model->nodes, node, &SceneNode::name) > 0) found.push_back(actor.transform);
    }
    return found;
  }

  test::TempFolder folder;
  test::Warnings warnings;
  Words printed;
  Runtime runtime{makeCatalogue({test::sourceRoot(), folder / "user"}, warnings.sink()),
                  [this](const std::string& line) { printed.push_back(line); }, warnings.sink()};
};

TEST_F(LevelMaking, OneMaskIsFloorAndCeilingAndHerePrintsAPlaceToPaste) {
  play("");
  run("teleport 60 10 120\nhere");
  EXPECT_THAT(printed, ElementsAre("at = {60.0, 120.0}, height = 0.75"));
  play(fmt::format("checkpoint{{{}}}", printed.back()));
  run(fmt::format(R"(resume {{"level": "{}", "checkpoint": 1}})", (folder / "mine.lua").generic_string()));
  EXPECT_LT(glm::distance(position(), Vec3(60, 10, 120)), 0.01F);
}

TEST_F(LevelMaking, WhatIsOnABranchIsReachedOnlyFromIt) {
  const std::string things =
      "checkpoint{at = {200, 110}, radius = 70}\nmessage{at = {200, 110}, radius = 70, text = 'South'}\n";
  play(things + "checkpoint{along = 0.8}");
  run("autopilot on");
  while (position().x < 260) run("wait 10");
  EXPECT_EQ(game().checkpoint().checkpoint, 0);
  run("waitend 2000\nautopilot off");
  EXPECT_EQ(game().checkpoint().checkpoint, 2);
  EXPECT_THAT(game().takeMessages(), testing::Not(testing::Contains("South")));

  play(things);
  run("teleport 150 0 130\nwait 400");
  EXPECT_THAT(game().takeMessages(), testing::Contains("South").Times(1));
  run("retry");
  EXPECT_EQ(position(), Vec3(200, 0, 110));
}

TEST_F(LevelMaking, AShoalDriftsInTheWaterAndChangesNoRule) {
  play("");
  run("wait 30");
  const std::uint64_t bare = game().hash();
  play("ornament{model = 'medusa.lua', at = {110, 66}, count = 30, drift = 12}");
  run("wait 30");
  EXPECT_EQ(game().hash(), bare);
  const voyage::Level level =
      voyage::loadLevel(test::sourceRoot(), (folder / "mine.lua").string(), "", 1, warnings.sink());
  for (int second = 0; second < 20; ++second) {
    const std::vector<Mat4> before = actorsWith("bell");
    run("wait 60");
    const std::vector<Mat4> after = actorsWith("bell");
    ASSERT_EQ(after.size(), 30U);
    EXPECT_NE(after, before);
    for (const Mat4& medusa : after) ASSERT_TRUE(level.world->isWater(medusa[3]));
  }
}

TEST_F(LevelMaking, ASolidOrnamentStopsTheSwimmerAndTheAutopilotGetsRound) {
  play("ornament{model = 'medusa.lua', at = {80, 50}, scale = 2, solid = true}");
  const Sphere solid =
      voyage::loadLevel(test::sourceRoot(), (folder / "mine.lua").string(), "", 1, warnings.sink()).solids.at(0);
  run(fmt::format("teleport 60 {} {}\nface 1 0 0.02\nhold swim", solid.centre.y, solid.centre.z));
  float nearest = 99;
  for (int tick = 0; tick < 200; ++tick) {
    runtime.session.tick();
    nearest = std::min(nearest, glm::distance(position(), solid.centre) - solid.radius);
  }
  EXPECT_GT(nearest, 0);
  EXPECT_LT(nearest, 1.5F);
  run("retry\nautopilot on\nwaitend 4000");
  EXPECT_EQ(game().summary().outcome, Outcome::Won);
  EXPECT_THAT(test::errorFrom([&] { play("ornament{model = 'medusa.lua', along = 1, scale = 20, solid = true}"); }),
              HasSubstr("covers the goal"));
}

TEST_F(LevelMaking, AnEnemysLooksAreItsOwnAndAMissingJointNamesTheModel) {
  play("neutrophil{at = {70, 50}}");
  run("wait 200");
  const std::uint64_t usual = game().hash();
  play("neutrophil{at = {70, 50}, model = 'medusa.lua', scale = 3}");
  EXPECT_EQ(actorsWith("bell").size(), 1U);
  EXPECT_GT(glm::length(actorsWith("bell").at(0)[0]), 3);
  run("wait 200");
  EXPECT_EQ(game().hash(), usual);
  EXPECT_THAT(warnings.messages, ElementsAre());

  play("fighter{along = 0.2, model = 'medusa.lua', keys = 'antibody.key'}");
  EXPECT_THAT(warnings.messages,
              testing::Contains(AllOf(HasSubstr("antibody.key:"), HasSubstr("medusa.lua has no joint"))));
}

TEST_F(LevelMaking, TheUsersOwnModelReplacesTheGames) {
  play("");
  EXPECT_THAT(actorsWith("mine"), ElementsAre());
  folder.write("user/model/sperm.lua", "local root = gr.node('mine') root:add_child(gr.sphere('s')) return root");
  play("");
  EXPECT_EQ(actorsWith("mine").size(), 1U);
}

TEST_F(LevelMaking, SavingTheSketchCarvesTheCaveAgainRoundThePlayer) {
  run(fmt::format("liveedit on\nlevel {}\nhold swim\nwait 60\nstatus", (folder / "reef.lua").string()));
  const Vec3 before = position();
  folder.write("reef_sketch.lua",
               readText(folder / "reef_sketch.lua") + "cave{seed = 7, extent = {620, 420}, cell = 2}");
  run("wait 1\nstatus");
  EXPECT_THAT(printed, ElementsAre(HasSubstr(R"("columns":518)"), HasSubstr(R"("columns":311)")));
  EXPECT_LT(glm::distance(position(), before), 0.5F);
}

TEST_F(LevelMaking, ACheckListsEveryMistakeInOrderAndMarksThoseWithAPlace) {
  const Path level = levelWith(
      "glucose{at = {200, 85}}\nfighter{along = 0.5, cuont = 2}\nornament{model = 'absent.lua', along = 0.2}\n"
      "zinc{at = {40, 150}}\nlevel{music = 'absent'}\ncheckpoint{at = {200, 150}}\nneutrophill{}");
  Diagram plan;
  EXPECT_THAT(checkLevel(runtime.session.catalogue().front(), level.string(), &plan),
              ElementsAre(HasSubstr(":4: {200, 85} is in a wall"), HasSubstr(":5: fighter has no field"),
                          HasSubstr(":6: "), HasSubstr(":8: there is no tune"),
                          AllOf(HasSubstr(":10: "), HasSubstr("did you mean 'neutrophil'"))));
  EXPECT_THAT(warnings.messages, ElementsAre(AllOf(HasSubstr(":9: "), HasSubstr("`radius`"))));
  std::map<std::string, bool> isRed;
  for (const Canvas::Shape& shape : plan.canvas.shapes) {
    if (const auto* text = std::get_if<Canvas::Text>(&shape)) isRed[text->text] = text->colour.g < 0.2F;
  }
  EXPECT_THAT(isRed,
              testing::IsSupersetOf(std::map<std::string, bool>{
                  {"glucose:4", true}, {"ornament:6", true}, {"zinc:7", false}, {"0.5", false}, {"400", false}}));
}

TEST_F(LevelMaking, ACheckGoesOnPastABadStartAndInEveryGame) {
  const auto errorsIn = [&](const char* name, const std::string& text) {
    const Path file = folder.write(name, text);
    const Catalogue& games = runtime.session.catalogue();
    return checkLevel(gameFor(games, file.string(), games.front()), file.string());
  };
  EXPECT_THAT(
      errorsIn("a.lua", "cave{sketch = 'reef_sketch.lua'}\nstart{at = {5, 5}}\nzinc{at = {9, 9}}\nzinc{along = 0.5}"),
      ElementsAre(HasSubstr(":2: {5, 5} is in a wall"), HasSubstr(":3: "), HasSubstr("no passage{} or ovum{}")));
  EXPECT_THAT(errorsIn("a.course", "size 20 20\nplatform 40\nduck x\n\nbounce 3"),
              ElementsAre(HasSubstr(":3: "), HasSubstr(":5: ")));
  EXPECT_THAT(errorsIn("b.lua",
                       "tree{'oak', {0, 0}}\nshard{999, 0}\n"
                       "lantern{}"),
              testing::IsSupersetOf({HasSubstr(":1: "), HasSubstr(":2: ")}));
  folder.write("vast.lua", "cave{seed = 1, extent = {4000, 4000}, cell = 0.5}");
  EXPECT_THAT(errorsIn("a.lua", "cave{sketch = 'vast.lua'}"), testing::Contains(HasSubstr("too much to carve")));
}

}  // namespace
}  // namespace zygote
