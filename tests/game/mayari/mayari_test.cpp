// Mayari as the rest of the program meets it: a Game, its files, and the Frames that it fills.
#include "game/mayari/mayari.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "core/random.hpp"
#include "game/commands.hpp"
#include "game/mayari/view/chase_camera.hpp"
#include "game/mayari/view/ground_mesher.hpp"
#include "game/mayari/view/skyline.hpp"
#include "playing.hpp"
#include "scene/import.hpp"

namespace zygote::mayari {
namespace {

using testing::HasSubstr;

class MayariGame : public testing::Test {
 protected:
  MayariGame() { game->start({}, {}); }
  ~MayariGame() override { EXPECT_THAT(warnings.messages, testing::IsEmpty()); }

  void hold(int ticks, std::initializer_list<Action> actions = {}) const {
    for (int tick = 0; tick < ticks; ++tick) game->tick(holding(actions), {});
  }

  Frame picture() const {
    Frame frame;
    game->buildFrame(frame, {});
    return frame;
  }

  test::Warnings warnings;
  std::unique_ptr<Game> game = mayariInfo(test::sourceRoot(), warnings.sink()).make();
};

/// Where her vertices are, in her own space.
std::vector<Vec3> herShape(const Frame& frame) {
  const Actor& her = frame.actors[0];
  std::vector<Vec3> all;
  for (std::size_t node = 0; node < her.model->nodes.size(); ++node) {
    const std::vector<Vec3> some = her.model->placedVertices(node, std::span(frame.placedNodes).subspan(her.firstNode));
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

float farthestApart(const std::vector<Vec3>& one, const std::vector<Vec3>& other) {
  float farthest = 0;
  for (std::size_t i = 0; i < one.size(); ++i) farthest = std::max(farthest, glm::distance(one[i], other[i]));
  return farthest;
}

TEST_F(MayariGame, TheSameInputGivesTheSameHashWhateverIsLookedAt) {
  const std::unique_ptr<Game> twin = mayariInfo(test::sourceRoot(), warnings.sink()).make();
  const StartState well{.checkpoint = static_cast<int>(legTitled("The Wishing Well"))};
  game->start(well, {});
  twin->start(well, {});
  for (int tick = 0; tick < 900; ++tick) {
    const Input input = game->autopilot();
    game->dragCamera(MouseButton::Right, {0.01F, 0});
    game->tick(input, {});
    twin->tick(input, {});
    ASSERT_EQ(game->hash(), twin->hash()) << tick;
  }
  hold(1, {Action::Left});
  twin->tick({}, {});
  EXPECT_NE(game->hash(), twin->hash());
}

TEST_F(MayariGame, ACheckpointKeepsTheClockAndTheShardsAndOnlySwiftnessVoidsTheTime) {
  hold(1, {Action::RedSun});
  while (game->checkpoint().checkpoint == 0) game->tick(game->autopilot(), {});
  EXPECT_FALSE(game->summary().cheated);
  hold(1, {Action::Swift});
  EXPECT_TRUE(game->summary().cheated);
  game->teleport(theValley()->shards[0]);
  hold(1);
  const double seconds = game->summary().seconds;
  game->start(game->checkpoint(), {});
  EXPECT_EQ(game->summary().seconds, seconds);
  game->teleport(theValley()->portal + kUp);
  hold(1);
  EXPECT_EQ(game->summary().outcome, Outcome::Won);
  EXPECT_THAT(game->summary().headline, HasSubstr("1 of 7"));
  EXPECT_EQ(game->next().value_or(StartState{}).level, "bay");
}

TEST_F(MayariGame, TheLightTheSkyAndTheMusicFollowTheHour) {
  const auto music = [this] {
    Soundscape soundscape;
    game->collectAudio(soundscape);
    for (const std::vector<Sound>& sounds : {soundscape.cues, soundscape.loops}) {
      for (const Sound& sound : sounds) EXPECT_TRUE(exists(test::sourceRoot() / "sound" / (sound.name + ".ogg")));
    }
    return soundscape.music;
  };
  const Frame day = picture();
  EXPECT_EQ(music(), "mayari_day");
  hold(60, {Action::RedSun});
  EXPECT_GT(picture().atmosphere.light.r, 10 * picture().atmosphere.light.g);
  hold(10, {Action::DayNight});
  const Frame dusk = picture();
  hold(60, {Action::Forward, Action::Float});
  const Frame night = picture();
  EXPECT_EQ(music(), "mayari_night");
  EXPECT_GT(day.atmosphere.light.r, day.atmosphere.light.b);
  EXPECT_LT(night.atmosphere.light.r, night.atmosphere.light.b);
  EXPECT_GT(dusk.atmosphere.fogAbove.b, night.atmosphere.fogAbove.b);
  EXPECT_LT(dusk.atmosphere.fogAbove.b, day.atmosphere.fogAbove.b);
  EXPECT_GT(night.sky.stars, day.sky.stars);
  EXPECT_GT(night.actors[0].toon.exponent, day.actors[0].toon.exponent);
}

TEST_F(MayariGame, ThePortalShowsFromTheStartAndOnlyTheStatueIsTextured) {
  const Frame frame = picture();
  const Vec3 portal = theValley()->portal + kUp * kPortalRadius;
  EXPECT_EQ(frame.camera.classify({portal, kPortalRadius}), Containment::Inside);
  EXPECT_FALSE(State(theValley(), {}).simulation().castRay(frame.camera.placement().position, portal, layer::kLand));
  int textured = 0;
  for (const Actor& actor : frame.actors) {
    const bool hasTexture = actor.model->nodes.back().material.texture != nullptr;
    EXPECT_EQ(hasTexture, actor.toon.detail == Toon::Detail::None);
    textured += hasTexture;
  }
  EXPECT_EQ(textured, 1);
}

TEST_F(MayariGame, SheAndEachBoulderHaveASpotOnTheGroundBelow) {
  const std::size_t well = legTitled("The Wishing Well");
  game->start({.checkpoint = static_cast<int>(well)}, {});
  const Frame frame = picture();
  const auto hasSpot = [&](Vec3 centre) {
    const Vec3 ground = atHeight(onMap(centre), theValley()->terrain.heightAt(onMap(centre)));
    return std::any_of(frame.actors.begin(), frame.actors.end(), [&](const Actor& actor) {
      return actor.tint.a < 0.5F && glm::distance(Vec3(actor.transform[3]), ground) < 0.2F;
    });
  };
  const State state(theValley(), {.farthestSection = well});
  EXPECT_TRUE(hasSpot(state.player().position()));
  int inView = 0;
  for (const Boulders& puzzle : state.puzzles()) {
    for (const Boulder& boulder : puzzle.all()) {
      if (glm::distance(boulder.body.position(), state.player().position()) > 60) continue;
      EXPECT_TRUE(hasSpot(boulder.body.position()));
      ++inView;
    }
  }
  EXPECT_GT(inView, 0);
}

TEST_F(MayariGame, ALanternFadesOnlyWhereItWouldHideHer) {
  const test::TempFolder folder;
  const Path file = folder.write("glade.lua", "ground {{0, 0, 0}, radius = 40} portal {30, 0} lantern {at = {0, 0}}");
  game->start({.level = file.string()}, {});
  const Vec2 post{2.9F, -1.5F};
  const auto opacityWithHerAt = [&](Vec2 place) {
    game->teleport(atHeight(place, 0));
    float opacity = -1;
    for (const Actor& actor : picture().actors) {
      if (glm::distance(onMap(Vec3(actor.transform[3])), post) < 0.01F) opacity = std::max(opacity, actor.tint.a);
    }
    return opacity;
  };
  EXPECT_EQ(opacityWithHerAt({0, 0}), 1);
  EXPECT_EQ(opacityWithHerAt(post + Vec2(0, 1)), 1);
  EXPECT_EQ(opacityWithHerAt(post + Vec2(-4, -4)), 1);
  for (const float beyond : {2.0F, 4.0F, 6.0F})
    EXPECT_NEAR(opacityWithHerAt(post - Vec2(0.5F, beyond)), 0.1F, 0.1F) << beyond;
}

TEST_F(MayariGame, HerTailAlwaysMovesAndHerClipsBlendWithNoJump) {
  std::vector<Vec3> before = herShape(picture());
  for (int tick = 0; tick < 45; ++tick) {
    game->tick(tick < 10 ? Input{} : tick < 25 ? holding({Action::Forward}) : holding({Action::Float}), {});
    const std::vector<Vec3> now = herShape(picture());
    EXPECT_GT(farthestApart(before, now), 0.002F) << tick;
    EXPECT_LT(farthestApart(before, now), 0.25F) << tick;
    before = now;
  }
}

TEST_F(MayariGame, SwapsInARiggedModelAtHerSizeAndRefusesAnyOther) {
  EXPECT_THAT(test::errorFrom([&] {
                test::runCommand(mayariInfo({}, {}), *game, "mayarimodel",
                                 (test::sourceRoot() / "model/mayari/pine.obj").string());
              }),
              HasSubstr("pine.obj: is not rigged"));
  for (const char* name : {"Collada/library_animation_clips.dae", "glTF2/simple_skin/simple_skin.gltf"}) {
    const Path file = Path("/usr/share/assimp/models") / name;
    if (!exists(file)) GTEST_SKIP() << "assimp-testmodels is not installed";
    test::runCommand(mayariInfo({}, {}), *game, "mayarimodel", file.string());
    const Frame frame = picture();
    for (const Vec3 vertex : herShape(frame)) {
      ASSERT_LT(glm::distance(Vec3(frame.actors[0].transform * Vec4(vertex, 1)), game->summary().player.position), 4);
    }
    hold(20);
    EXPECT_GT(farthestApart(herShape(frame), herShape(picture())), 0.01F) << name;
  }
}

TEST_F(MayariGame, ABadLevelIsRefusedWithItsLineAndLeavesTheGameAsItWas) {
  const test::TempFolder folder;
  const std::string land = "ground {{0, 0, 0}, radius = 20}\n";
  const std::map<std::string, std::string> causes{
      {land + "lantern {at = {0, 0}}", "bad.lua: has no portal"},
      {land + "lantern {at = {90, 0}}", "bad.lua:2: a lantern must stand on dry ground"},
      {land + "plant {{0, 0}, {0, 0}}", "bad.lua:2: its two ends must be apart"},
      {land + "door {{0, 0}, {5, 0}}", "bad.lua:2: a door must follow the rockery"},
      {"water {{0, 0 / 0, 0}, radius = 2}", "bad.lua:1: water[1][2] must be"},
      {"ground {{0, 0, 0}, radios = 2}", "did you mean 'radius'"},
      {"tree {'oak', {0, 0}}", "must be one of round, pine, cherry"}};
  hold(5, {Action::Forward});
  const std::uint64_t hash = game->hash();
  for (const auto& [text, cause] : causes) {
    const std::string file = folder.write("bad.lua", text).string();
    EXPECT_THAT(test::errorFrom([&] { game->start({.level = file}, {}); }), HasSubstr(cause));
  }
  EXPECT_THAT(test::errorFrom([&] { game->start({.level = "alley"}, {}); }), HasSubstr("did you mean 'valley'"));
  EXPECT_THAT(test::errorFrom([&] { game->start({.checkpoint = 99}, {}); }), HasSubstr("has no checkpoint 99"));
  EXPECT_EQ(game->hash(), hash);
}

TEST(MayariCamera, StaysOutOfTheGroundAndUprightHoweverItIsDragged) {
  const Terrain& terrain = theValley()->terrain;
  Random random(2);
  for (std::size_t section = 0; section < theValley()->sections.size(); ++section) {
    State state(theValley(), {section});
    ChaseCamera camera;
    camera.cut(state);
    for (int tick = 0; tick < 150; ++tick) {
      state.tick(holding({Action::Forward, tick < 25 ? Action::Left : Action::Forward}));
      camera.follow(state);
      camera.drag(onMap(random.inBall()) * 0.3F);
      const Placement eye = camera.placement(state, random.unit());
      ASSERT_GT(eye.position.y, terrain.heightAt(onMap(eye.position)) + 0.3F);
      ASSERT_NEAR(eye.right().y, 0, 1e-3F);
      ASSERT_GT(eye.up().y, 0);
    }
  }
}

TEST(MayariGround, EachChunkIsCoveredOnceAndFollowsTheTerrain) {
  const Terrain& terrain = theValley()->terrain;
  const GroundMesher mesher(terrain, styleOf(Look::Meadow).ground);
  for (const glm::ivec2 chunk : {glm::ivec2(4, 7), glm::ivec2(2, 5), glm::ivec2(7, 2)}) {
    const Primitive mesh = mesher.mesh(chunk, 0.16F);
    float area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[i + which]].position; };
      const Vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0F;
      ASSERT_GT(normal.y, -1e-3F);
      area += normal.y;
      const Vec3 middle = (corner(0) + corner(1) + corner(2)) / 3.0F;
      if (normal.y < 0.9F * glm::length(normal) || normal.y < 0.3F) continue;
      EXPECT_NEAR(middle.y, std::max(terrain.heightAt(onMap(middle)), terrain.waterLevelAt(onMap(middle))), 0.5F);
    }
    EXPECT_NEAR(area, GroundMesher::kChunkCells * GroundMesher::kChunkCells, 0.1F);
  }
}

TEST(MayariGround, TheSkylineHidesMuchButNothingThatARayCanReach) {
  const State state(theValley(), {});
  Random random(4);
  int hidden = 0;
  for (const Section& section : theValley()->sections) {
    const Vec3 eye = section.at + kUp * 3.0F;
    const Grid<float> needed = heightsToShow(theValley()->terrain, eye, GroundMesher::kChunkCells);
    for (int probe = 0; probe < 200; ++probe) {
      const Vec2 place{random.between(-159, 159), random.between(-159, 159)};
      const glm::ivec2 chunk((place + Terrain::kReach) / float{GroundMesher::kChunkCells});
      if (needed.at(chunk.x, chunk.y) < 2.5F) continue;
      ++hidden;
      EXPECT_TRUE(
          state.simulation().castRay(eye, atHeight(place, theValley()->terrain.heightAt(place) + 0.1F), layer::kLand));
    }
  }
  EXPECT_GT(hidden, 50 * theValley()->sections.size());
}

TEST(MayariModels, WhatCastsAShadowVolumeIsClosed) {
  test::Warnings warnings;
  for (const char* name :
       {"mayari.glb", "round.obj", "pine.obj", "plant.obj", "bramble.obj", "boulder.obj", "statue.obj", "sunflower.obj",
        "blossom.obj", "stalk.obj", "door.obj", "lantern.obj", "shard.obj"}) {
    std::map<std::array<float, 6>, int> edges;
    const Model model = importModel(test::sourceRoot() / "model/mayari" / name, warnings.sink());
    for (const SceneNode& node : model.nodes) {
      for (std::size_t i = 0; node.primitive && i < node.primitive->indices.size(); ++i) {
        const Vec3 from = node.primitive->vertices[node.primitive->indices[i]].position;
        const Vec3 to = node.primitive->vertices[node.primitive->indices[i - i % 3 + (i + 1) % 3]].position;
        ++edges[{from.x, from.y, from.z, to.x, to.y, to.z}];
        --edges[{to.x, to.y, to.z, from.x, from.y, from.z}];
      }
    }
    EXPECT_THAT(edges, testing::Each(testing::Pair(testing::_, 0))) << name;
  }
  EXPECT_THAT(warnings.messages, testing::IsEmpty());
}

}  // namespace
}  // namespace zygote::mayari
