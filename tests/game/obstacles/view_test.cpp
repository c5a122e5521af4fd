#include "game/obstacles/view/view.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/file.hpp"
#include "course_text.hpp"
#include "game/obstacles/rules/autopilot.hpp"
#include "game/obstacles/view/runner_model.hpp"
#include "scene/shapes.hpp"

namespace zygote::obstacles {
namespace {

/// A race with a view on it.
struct Watched {
  explicit Watched(std::shared_ptr<const Course> course, RunInfo runInfo = {}) : race(std::move(course)) {
    view.start(race, std::move(runInfo));
  }

  void run(int ticks, const Input& input = {}) {
    for (int tick = 0; tick < ticks; ++tick) view.watch(race, race.tick(input, {}));
  }

  Frame frame(const ViewParams& viewParams = {}) const {
    Frame frame;
    view.buildFrame(race, frame, viewParams);
    return frame;
  }

  test::Warnings warnings;
  Race race;
  View view{test::sourceRoot(), warnings.sink()};
};

std::shared_ptr<const Course> runwayCourse(const std::string& things = "") {
  return courseFrom("size 20 80\nplatform 100\n" + things);
}

bool sees(const Frame& frame, Vec3 point) {
  return frame.camera.classify({point, 0}) != Containment::Outside;
}

std::string textOf(const Frame& frame) {
  std::string text;
  for (const Canvas::Shape& shape : frame.canvas.shapes) {
    if (const auto* words = std::get_if<Canvas::Text>(&shape)) text += words->text;
  }
  return text;
}

TEST(SceneObject, AnimationsCombineInOrderAndPassDownTheTree) {
  const auto cube = modelOf(std::make_shared<Primitive>(makeCube()), {});
  const SceneObject moon{.model = cube, .transform = moved(kRight * 2.0F), .tint = Colour(0.5F)};
  const SceneObject hidden{.animations = {[](const Snapshot& /*now*/) { return kHidden; }}, .children = {moon}};
  const SceneObject root{.transform = moved({0, 10, 0}),
                         .animations = {bob(kRight, 0.25F), spin(kUp, 0.25F)},
                         .children = {moon, hidden},
                         .tint = Colour(0.5F)};
  Frame frame;
  root.draw(frame, {.seconds = 1}, {.seconds = 0.999});
  ASSERT_EQ(frame.actors.size(), 1U);
  // The bob is at the end of its reach, and the spin has made a quarter turn at 2 units from its axis.
  EXPECT_LT(glm::distance(Vec3(frame.actors[0].transform[3]), Vec3(1, 10, -2)), 1e-4F);
  EXPECT_LT(glm::distance(frame.actors[0].velocity, Vec3(-kPi, 0, 0)), 0.02F);
  EXPECT_EQ(frame.actors[0].tint, Colour(0.25F));
}

TEST(ObstaclesView, ThrownByADuckTheRunnerSpinsWithItsLegsStillRunning) {
  Race race(runwayCourse("duck 12"));
  Gait gait;
  const auto advance = [&] { gait = advanceGait(gait, race, race.tick({}, {})); };
  while (!race.runner().thrown()) advance();
  const Gait atTheDuck = gait;
  while (race.runner().thrown()) advance();
  EXPECT_GT(gait.spin - atTheDuck.spin, 1.5F * kTau);
  EXPECT_GT(gait.stride - atTheDuck.stride, 3);
  for (int tick = 0; tick < 30; ++tick) advance();
  EXPECT_NEAR(std::remainder(gait.spin, kTau), 0, 0.01F);
}

TEST(ObstaclesView, TheRunnerAndTheNextDuckStayInThePicture) {
  const auto course =
      std::make_shared<Course>(loadCourse(test::sourceRoot() / "model/levels/obstacles/bath-time.course"));
  Watched watched(course);
  Autopilot autopilot;
  while (!watched.race.finished() && watched.race.falls() == 0) {
    watched.run(1, autopilot.decide(watched.race));
    if (watched.race.ticks() % 10 != 0) continue;
    const Frame frame = watched.frame();
    const Vec3 feet = watched.race.runner().feet();
    ASSERT_TRUE(sees(frame, feet) && sees(frame, feet + 2.0F * kUp)) << watched.race.ticks();
    for (const Duck& duck : course->ducks) {
      const float ahead = distanceOf(duck.base) - distanceOf(feet);
      ASSERT_TRUE(ahead < 0 || ahead > 16 || sees(frame, duck.base)) << watched.race.ticks();
    }
  }
}

TEST(ObstaclesView, TheCameraOrbitsAndZooms) {
  Watched watched(runwayCourse());
  watched.run(90);
  const auto offset = [&] { return watched.frame().camera.placement().position - watched.race.runner().feet(); };
  const Vec3 behind = offset();
  EXPECT_GT(behind.z, 5);
  watched.view.camera().orbit({1, 0});
  EXPECT_LT(glm::distance(offset(), behind * Vec3(1, 1, -1)), 0.01F);
  watched.view.camera().zoom(3);
  EXPECT_LT(glm::length(offset()), 0.8F * glm::length(behind));
}

TEST(ObstaclesView, DayHasSunAndBloomAndNightALanternOverhead) {
  const Frame day = Watched(runwayCourse()).frame();
  EXPECT_FALSE(day.atmosphere.lantern);
  EXPECT_GT(day.effects.bloomStrength, 0);

  Watched watched(runwayCourse("setting night"));
  watched.run(120);
  const Frame night = watched.frame();
  EXPECT_EQ(night.effects.bloomStrength, 0);
  const PointLight lantern = night.atmosphere.lantern.value();
  const Vec3 offset = lantern.position - watched.race.runner().feet();
  EXPECT_TRUE(offset.y > 3 && offset.z > 0 && glm::length(offset) < 8);
  EXPECT_TRUE(lantern.falloff.x > 0 && lantern.falloff.y > 0);
  EXPECT_NEAR(night.cameraVelocity.z, watched.race.runner().body().velocity.z, 0.05F);
}

TEST(ObstaclesView, ShowsTheClockTheSplitsTheGhostAndBulletsShapes) {
  Watched watched(runwayCourse("hint 6 Press {jump}"),
                  {.titles = {"One", "Two", "Three"}, .level = 1, .earlierSeconds = 61, .splits = {61}});
  watched.run(60);
  const Frame plain = watched.frame({.hud = false});
  EXPECT_TRUE(plain.canvas.shapes.empty() && plain.lines.empty());

  const Frame full = watched.frame({.showCollision = true,
                                    .ghost = Placement{{2, 1, -20}},
                                    .bestSeconds = {59.5, 30},
                                    .keyLabels = {{"jump", "Space"}}});
  for (const char* expected : {"1:02.0", "One1:01.0+1.5", "Your best0:30.0", "Press Space"}) {
    EXPECT_NE(textOf(full).find(expected), std::string::npos) << expected << " in " << textOf(full);
  }
  EXPECT_GT(full.lines.size(), 12U);
  ASSERT_GT(full.actors.size(), plain.actors.size());
  EXPECT_LT(full.actors.back().tint.a, 1);
  EXPECT_LT(glm::distance(Vec3(full.actors.back().transform[3]), Vec3(2, 0, -20)), 2);
}

TEST(ObstaclesView, EverySoundThatItAsksForExists) {
  Watched watched(courseFrom("size 20 120\npar 60\nplatform 140\nstars 8\ncrates 14\ntrap 24\nramp 44\nduck 80"));
  std::set<std::string> names;
  for (int tick = 0; tick < 800; ++tick) {
    watched.run(1, tick == 620 ? pressing(Action::Jump) : Input{});
    Soundscape soundscape;
    watched.view.collectAudio(watched.race, soundscape);
    names.insert("music/" + soundscape.music);
    for (const Sound& sound : soundscape.cues) names.insert(sound.name);
    for (const Sound& sound : soundscape.loops) names.insert(sound.name);
  }
  for (const char* name : {"step", "jump", "land", "crate", "boost", "duck", "finish"})
    EXPECT_TRUE(names.contains(name)) << name;
  for (const std::string& name : names)
    EXPECT_TRUE(std::filesystem::exists(test::sourceRoot() / "sound" / (name + ".ogg"))) << name;
}

TEST(ModelCache, AMissingTextureIsAWarningAndABadModelAnError) {
  const test::TempFolder folder;
  for (const char* name : {"crate.obj", "toys.mtl"}) {
    folder.write(name, readText(test::sourceRoot() / "model/obstacles" / name));
  }
  folder.write("duck.obj", "v 0 0 0\nf 1 2 3\n");
  test::Warnings warnings;
  ModelCache toys(folder.path(), warnings.sink());

  EXPECT_TRUE(toys.part("crate", "whole")->nodes[0].material.texture);
  ASSERT_EQ(warnings.messages.size(), 1U);
  EXPECT_NE(warnings.messages[0].find("crate.png"), std::string::npos);
  EXPECT_NE(test::errorFrom([&] { toys.toy("duck"); }).find("duck.obj:2: "), std::string::npos);
  EXPECT_NE(test::errorFrom([&] { toys.part("crate", "lid"); }).find("crate.obj: there is no object named 'lid'"),
            std::string::npos);
}

}  // namespace
}  // namespace zygote::obstacles
