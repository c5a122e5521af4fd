#include "game/voyage/level/level.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "game/game.hpp"
#include "game/voyage/level/draft.hpp"
#include "support/files.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

Level load(const std::string& level, const std::string& ceiling = "", std::uint64_t seed = 1) {
  return loadLevel(test::sourceRoot(), level, ceiling, seed,
                   [](const std::string& message) { ADD_FAILURE() << message; });
}

/// What level.hpp promises of every level.
void expectSwimmable(const Level& level) {
  const auto expectReachable = [&](Vec3 point) {
    EXPECT_TRUE(fits(*level.world, {point, 1}));
    EXPECT_TRUE(level.route->distanceFrom(point));
  };
  expectReachable(level.start.position);
  for (const Placement& checkpoint : level.checkpoints) expectReachable(checkpoint.position);
  for (const PickupSpawn& pickup : level.pickups) expectReachable(pickup.position);
  for (const EnemySpawn& enemy : level.enemies) {
    expectReachable(enemy.position);
    for (std::size_t leg = 0; leg < enemy.patrol.size(); ++leg) {
      EXPECT_TRUE(inSight(*level.world, enemy.patrol[leg], enemy.patrol[(leg + 1) % enemy.patrol.size()]));
    }
  }
  Sphere body{level.start.position, 0.8F};
  for (int step = 0; glm::distance(body.centre, level.goal.centre) > level.goal.radius; ++step) {
    ASSERT_LT(step, level.length);
    const Vec3 motion = 2.0F * glm::normalize(level.route->ahead(body.centre, 8) - body.centre);
    ASSERT_FALSE(sweepSphere(*level.world, body, motion));
    body.centre += motion;
  }
}

float nearestHunter(const Level& level) {
  float nearest = level.length;
  for (const EnemySpawn& enemy : level.enemies) {
    if (enemy.species != Species::Racer)
      nearest = std::min(nearest, glm::distance(enemy.position, level.start.position));
  }
  return nearest;
}

TEST(Campaign, IsTenLevelsWithRivalsSecretsAndForks) {
  std::string name = "outset";
  int forks = 0;
  int drafts = 0;
  const std::vector<LevelInfo> campaign = cavesIn(test::sourceRoot()).levels("");
  ASSERT_EQ(campaign.size(), 10U);
  for (const LevelInfo& entry : campaign) {
    SCOPED_TRACE(entry.name);
    ASSERT_EQ(entry.name, name);
    const Level level = load(name);
    EXPECT_EQ(level.music, name);
    EXPECT_EQ(level.rivals, 5);
    EXPECT_EQ(level.secrets, 3);
    EXPECT_EQ(level.mustWinRace, name == "corona");
    EXPECT_FALSE(level.checkpoints.empty());
    expectSwimmable(level);
    forks += level.boldRoute && level.boldRoute->distanceFrom(level.start.position) < 0.9F * level.length ? 1 : 0;
    drafts += level.offers > 0 ? 1 : 0;
    name = level.next;
  }
  EXPECT_EQ(name, "");
  EXPECT_GE(forks, 7);
  EXPECT_EQ(drafts, 5);
}

TEST(FirstVoyage, IsSixSwimmableLevelsThatLeadToTheOvum) {
  const std::vector<LevelInfo> campaign = cavesIn(test::sourceRoot()).levels(std::string(kFirstVoyage));
  ASSERT_EQ(campaign.size(), 6U);
  std::string name = "shallows";
  for (const LevelInfo& entry : campaign) {
    SCOPED_TRACE(entry.name);
    ASSERT_EQ(entry.name, name);
    const Level level = load(name);
    EXPECT_EQ(level.title, entry.title);
    EXPECT_EQ(level.music, name);
    EXPECT_EQ(level.goalKind == Goal::Ovum, name == "ovum");
    EXPECT_GT(level.length, 2000);
    EXPECT_FALSE(level.checkpoints.empty());
    EXPECT_GT(nearestHunter(level), 120);
    EXPECT_FALSE(sweepSphere(*level.world, {level.start.position, 3}, level.start.forward() * 60.0F));
    expectSwimmable(level);
    name = level.next;
  }
  EXPECT_EQ(name, "");
}

TEST(Campaign, OpensByTeachingEachControlInTurn) {
  std::vector<Lesson> lessons;
  for (const Message& message : load("").messages) {
    if (message.lesson != Lesson::None) lessons.push_back(message.lesson);
  }
  EXPECT_EQ(lessons, (std::vector{Lesson::Stroke, Lesson::Yaw, Lesson::Pitch, Lesson::Dash, Lesson::Fire, Lesson::Dodge,
                                  Lesson::Roll}));
}

TEST(Loading, AFileAndAPictureBothReportSteadyProgress) {
  const Path picture = test::sourceRoot() / "texture/maps/cervix_floor.png";
  for (const std::string& level : {std::string("cervix"), picture.string()}) {
    std::vector<float> shares{0};
    loadLevel(test::sourceRoot(), level, "", 1, {}, LoadProgress([&](float share) { shares.push_back(share); }));
    for (std::size_t report = 1; report < shares.size(); ++report) {
      EXPECT_NEAR(shares[report] - shares[report - 1], 0.16F, 0.1601F) << level;
    }
    EXPECT_GT(shares.size(), 100U);
    EXPECT_NEAR(shares.back(), 0.9F, 0.1F);
  }
}

TEST(Campaign, SuggestsTheLevelThatWasMeant) {
  EXPECT_EQ(test::errorFrom([] { load("cervx"); }), "there is no level 'cervx'; did you mean 'cervix'?");
  EXPECT_EQ(test::errorFrom([] { load("endless-0"); }), "the caves of Endless are 1 to 1000000");
}

/// A hall from x = 0 to 200, with a pillar at {100, 25}, then a wall, and a sealed pocket from x = 240.
class LevelFileTest : public testing::Test {
 protected:
  static constexpr std::string_view kCave =
      "cave{floor = 'floor.png', ceiling = 'roof.png', extent = {300, 100}, floor_heights = {0, 60},"
      " ceiling_heights = {0, 40}}\n";
  static constexpr std::string_view kEnds = "start{at = {20, 70}}\npassage{at = {180, 70}}\n";

  LevelFileTest() {
    HeightMap floor(61, 21);
    for (int row = 0; row < floor.height; ++row) {
      for (int column = 40; column < 48; ++column) floor.at(column, row) = 1;
    }
    floor.at(20, 5) = 1;
    folder_.write("floor.png", encodePng(floor));
    folder_.write("roof.png", encodePng(HeightMap(2, 2, 1)));
  }

  /// The text starts on line 4.
  static std::string levelWith(std::string_view text) { return std::string(kCave).append(kEnds).append(text); }
  Level loadText(std::string_view text) { return load(folder_.write("mine.lua", text).string()); }

  void expectError(std::string_view text, int line, std::string_view cause) {
    const std::string error = test::errorFrom([&] { loadText(text); });
    EXPECT_TRUE(error.starts_with(located(folder_ / "mine.lua", line, ""))) << error;
    EXPECT_NE(error.find(cause), std::string::npos) << error;
  }

  test::TempFolder folder_;
};

TEST_F(LevelFileTest, PlacesThingsOnThePlanOrAlongTheRoute) {
  const Level level = loadText(levelWith(R"(
    level{title = "Mine", race = true}
    flow{surge = 6}
    tissue{glow = {0, 1, 0.5}}
    neutrophil{at = {60, 50}, height = 0.25, patrol = {{140, 50}, {140, 80}}}
    antibody{along = 0.5, aside = 10, count = 5}
    mutation{at = {150, 20}, name = "ram"}
    checkpoint{along = 0.8}
    checkpoint{at = {60, 70}}
    message{along = 0.5, text = "Second"}
    message{at = {40, 70}, text = "First", lesson = "roll"})"));
  EXPECT_EQ(level.title, "Mine");
  EXPECT_TRUE(level.mustWinRace);
  EXPECT_EQ(level.surge, 6);
  EXPECT_EQ(level.tissue.glow, Vec3(0, 1, 0.5F));
  EXPECT_EQ(level.start.position, Vec3(20, 20, 70));
  EXPECT_GT(level.start.forward().x, 0.95F);
  EXPECT_NEAR(level.length, 160, 2);
  EXPECT_EQ(level.enemies.at(0).patrol, (std::vector<Vec3>{{60, 10, 50}, {140, 10, 50}, {140, 10, 80}}));
  EXPECT_LT(glm::distance(level.enemies.at(1).position, Vec3(100, 20, 80)), 2);
  EXPECT_EQ(level.enemies.at(1).count, 5);
  EXPECT_EQ(level.pickups.at(0).mutation, "ram");
  EXPECT_EQ(level.checkpoints.at(0).position.x, 60);
  EXPECT_EQ(level.messages.at(0).lesson, Lesson::Roll);
  EXPECT_NEAR(level.messages.at(0).progress, 0.125F, 0.02F);
}

TEST_F(LevelFileTest, ACheckWarnsOfAnUnknownActionInAMessage) {
  const Path file = folder_.write("mine.lua", levelWith("message{along = 0.5, text = '{fire} and {dahs}'}"));
  Survey survey;
  loadLevel(test::sourceRoot(), file.string(), "", 1, nullptr, {}, &survey);
  const std::string cause = "'dahs' in braces is no action, so no key takes its place; did you mean 'dash'?";
  EXPECT_EQ(survey.warnings, std::vector{located(file, 4, cause)});
}

TEST_F(LevelFileTest, ALongNarrowCaveIsNotCutOff) {
  folder_.write("flat.png", encodePng(HeightMap(2, 2, 0)));
  expectSwimmable(
      loadText("cave{floor = 'flat.png', ceiling = 'roof.png', extent = {4000, 20}, floor_heights = {-100, 100},"
               " ceiling_heights = {-100, 100}}\nstart{at = {30, 10}}\npassage{at = {3970, 10}, radius = 4}"));
}

TEST_F(LevelFileTest, MoreEnemiesOrPickupsThanCanLiveAreRefused) {
  expectError(levelWith("for i = 1, 40 do fighter{along = 0.5, count = 100} end\nfighter{along = 0.5, count = 97}"), 5,
              "at most 4096 enemies");
  expectError(levelWith("for i = 1, 1024 do glucose{along = 0.5} end\nmutation{along = 0.1}"), 5,
              "at most 1024 pickups");
}

TEST_F(LevelFileTest, NamesTheLineOfEachMistake) {
  const std::vector<std::pair<std::string_view, std::string_view>> mistakes{
      {"fighter{at = {220, 50}}", "{220, 50} is in a wall"},
      {"fighter{at = {400, 50}}", "outside the cave"},
      {"glucose{at = {270, 50}}", "cut off"},
      {"neutrophil{at = {60, 25}, patrol = {{140, 25}}}", "out of sight"},
      {"fighter{at = {50, 50}, cuont = 2}", "did you mean 'count'"},
      {"fighter{at = {50, 10, 50}}", "a place is {x, z}"},
      {"fighter{at = {0/0, 50}}", "finite"},
      {"fighter{}", "give either"},
      {"fighter(3)", "must be a table"},
      {"fighter{along = 2}", "from 0 to 1"},
      {"figther{along = 0.5}", "figther"},
      {"mutation{along = 0.5, name = 'wings'}", "one of twin_tail"},
      {"message{along = 0.5}", "text must be a string"},
      {"jet{at = {50, 50}}", "give a `path`"},
      {"atp{on = 'main', from = 1}", "give both `from` and `to`"},
      {"valve{on = 'nowhere'}", "no passage of the sketch is called 'nowhere'"},
      {"mover{model = 'clot.lua', path = {{along = 0.2}, {along = 0.4}}}", "needs a `speed`"},
      {"mover{model = 'zinc.lua', along = 0.5}", "no node called `solid`"},
      {"neutrophil{along = 0.5, asleep = true, lurking = true}", "not both"},
      {"level{music = 'waltz'}", "there is no tune 'waltz'"},
      {"ovum{at = {50, 50}}", "already given, on line 3"},
      {"fighter{along = }", "unexpected symbol"},
      {"while true do pcall(fighter, {along = 0.5}) end", "at most 4096 enemies"},
      {"while true do pcall(checkpoint, {along = 0.5}) end", "at most 5000 things"}};
  for (const auto& [text, cause] : mistakes) expectError(levelWith(text), 4, cause);

  const std::string cave(kCave);
  expectError(cave + "start{at = {270, 50}}\npassage{at = {20, 50}}", 2, "cut off from the goal");
  expectError(cave + "start{at = {20, 50}}\novum{at = {150, 50}, radius = 25}", 3, "too tight");
  expectError(cave + "start{at = {20, 50}}", 2, "no passage{} or ovum{}");
  folder_.write("floor.png", encodePng(HeightMap(2, 2, 1)));
  expectError(levelWith(""), 1, "no open water");
  std::filesystem::remove(folder_ / "roof.png");
  expectError(levelWith(""), 1, "roof.png");
}

TEST(PictureLevel, IsSwimmableWhateverThePicture) {
  const test::TempFolder folder;
  Random random(1);
  for (const glm::ivec2 size : {glm::ivec2(2, 2), glm::ivec2(2, 900), glm::ivec2(33, 20), glm::ivec2(400, 130)}) {
    SCOPED_TRACE(testing::Message() << size.x << "x" << size.y);
    HeightMap speckles(size.x, size.y);
    for (float& value : speckles.values) value = random.chance(0.5F) ? 1 : 0;
    const Level level = load(folder.write("picture", encodePng(speckles)).string());
    EXPECT_EQ(level.world->columns(), size.x);
    EXPECT_EQ(std::max(level.world->shape().extent.x, level.world->shape().extent.y), 720);
    EXPECT_EQ(level.goalKind, Goal::Ovum);
    EXPECT_GT(level.length, 500);
    EXPECT_FALSE(level.enemies.empty());
    EXPECT_GT(nearestHunter(level), 80);
    for (int row = 0; row < size.y; ++row) {
      for (int column = 0; column < size.x; ++column) ASSERT_GT(level.world->waterAtVertex(column, row).depth(), 20);
    }
    expectSwimmable(level);
  }
}

TEST(PictureLevel, UsesTheLargestWaterUnderAGivenCeilingAndRefusesNone) {
  const test::TempFolder folder;
  HeightMap floor(64, 24);
  for (int row = 0; row < floor.height; ++row) floor.at(15, row) = 1;
  const std::string walled = folder.write("walled.png", encodePng(floor)).string();
  const Level level = load(walled, folder.write("grey.png", encodePng(HeightMap(5, 5, 0.5F))).string());
  EXPECT_GT(std::min(level.start.position.x, level.goal.centre.x), level.world->vertex(Sheet::Floor, 15, 0).x);
  expectSwimmable(level);

  const std::string slit = folder.write("slit.png", encodePng(HeightMap(2, 2, 0.053F))).string();
  for (std::uint64_t seed = 1; seed <= 3; ++seed) expectSwimmable(load(walled, slit, seed));

  const std::string black = folder.write("black.png", encodePng(HeightMap(2, 2))).string();
  EXPECT_NE(test::errorFrom([&] { load(walled, black); }).find("no open water"), std::string::npos);
}

int enemyCount(const Level& level) {
  int count = 0;
  for (const EnemySpawn& enemy : level.enemies) count += enemy.count;
  return count;
}

TEST(FirstEndless, IsConnectedAndGetsHarder) {
  int fewer = 0;
  for (const int number : {1, 4, 11, 1000}) {
    SCOPED_TRACE(number);
    const Level level = load("endless-" + std::to_string(number), "", static_cast<std::uint64_t>(number));
    EXPECT_EQ(level.next, "endless-" + std::to_string(number + 1));
    EXPECT_GT(enemyCount(level), fewer);
    EXPECT_GT(nearestHunter(level), 80);
    expectSwimmable(level);
    fewer = enemyCount(level);
  }
}

TEST(FirstEndless, FollowsItsSeed) {
  const Level first = load("endless", "", 7);
  EXPECT_EQ(load("endless-1", "", 7).enemies.back().position, first.enemies.back().position);
  const Level other = load("endless", "", 8);
  EXPECT_NE(other.goal.centre, first.goal.centre);
  EXPECT_NE(other.tissue.floor, first.tissue.floor);
}

}  // namespace
}  // namespace zygote::voyage
