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
  Autopilot autopilot(*course);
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

TEST(ObstaclesView, ATieIsNeitherAGainNorANewBest) {
  Watched watched(courseFrom("size 20 20\nplatform 40"),
                  {.titles = {"One", "Two"}, .level = 1, .earlierSeconds = 61, .splits = {61}});
  watched.run(150);
  const double seconds = watched.race.seconds();
  const std::string tied = textOf(watched.frame({.bestSeconds = {61, seconds}}));
  EXPECT_EQ(tied.find("+0.0"), std::string::npos) << tied;
  EXPECT_NE(tied.find("level with your best"), std::string::npos) << tied;
  EXPECT_NE(textOf(watched.frame({.bestSeconds = {61, seconds + kTickSeconds}})).find("best yet"), std::string::npos);
}

TEST(ObstaclesView, ARunThatCannotSetABestClaimsNone) {
  Watched watched(courseFrom("size 20 20\nplatform 40"), {.titles = {"One"}, .level = 0});
  watched.run(150);
  EXPECT_NE(textOf(watched.frame({.bestSeconds = {60}})).find("best yet"), std::string::npos);
  EXPECT_EQ(textOf(watched.frame({.bestSeconds = {60}, .maySetBest = false})).find("best yet"), std::string::npos);
}

TEST(ObstaclesView, AGateShowsTheSplitAgainstTheGhost) {
  Watched watched(courseFrom("size 20 100\nplatform 120\nbend 10 40 90\ngate 60"));
  const Track& track = watched.race.course().track;
  const auto ghostAtSpeed = [&](float speed) {
    return ViewParams{.ghostAt = [&track, speed](double seconds) {
      return track.toWorld(Placement{{0, 1, -4 - speed * static_cast<float>(seconds)}});
    }};
  };
  Autopilot autopilot(watched.race.course());
  while (watched.race.gatesPassed() == 0) watched.run(1, autopilot.decide(watched.race));
  const double seconds = watched.race.seconds();
  watched.run(20);
  for (const float speed : {8.0F, 16.0F}) {
    const std::string text = textOf(watched.frame(ghostAtSpeed(speed)));
    const std::size_t label = text.find("Gate 1");
    ASSERT_NE(label, std::string::npos);
    EXPECT_NEAR(std::stod(text.substr(label + 6)), seconds - 56 / speed, 0.03) << text;
  }
  EXPECT_NE(textOf(watched.frame()).find("Gate 10:0"), std::string::npos);
}

TEST(ObstaclesView, AChildFromTheAlbumRunsInItsOwnColoursAndWithItsOwnTraits) {
  const Watched watched(runwayCourse());
  const auto verticesOf = [&](const std::optional<ChildLook>& child, Vec3 colour) {
    std::ptrdiff_t count = 0;
    for (const Actor& actor : watched.frame({.child = child}).actors) {
      const auto& mesh = actor.model->nodes.back().primitive;
      if (mesh) count += std::ranges::count(mesh->vertices, colour, &Vertex::colour);
    }
    return count;
  };
  ChildLook child{
      .skin = rgb(0x8f5b3d), .hairColour = rgb(0x2c3050), .shirt = rgb(0x6fd0c0), .trousers = rgb(0x123456)};
  for (const Vec3 colour : {child.skin, child.hairColour, child.shirt, child.trousers}) {
    EXPECT_GT(verticesOf(child, colour), 20);
    EXPECT_EQ(verticesOf(std::nullopt, colour), 0);
  }
  std::set<std::ptrdiff_t> hairs;
  for (int style = 0; style <= static_cast<int>(ChildLook::Hair::Topknot); ++style) {
    child.hair = static_cast<ChildLook::Hair>(style);
    hairs.insert(verticesOf(child, child.hairColour));
  }
  child.pigtails = child.spectacles = child.horns = child.propeller = true;
  hairs.insert(verticesOf(child, child.hairColour));
  EXPECT_EQ(hairs.size(), 7U);
  EXPECT_TRUE(watched.warnings.messages.empty());
}

TEST(ObstaclesView, TheCameraFollowsRoundAndDownTheLastCourseAndItsSoundsExist) {
  Watched watched(
      std::make_shared<Course>(loadCourse(test::sourceRoot() / "model/levels/obstacles/all-fall-down.course")));
  Autopilot autopilot(watched.race.course());
  std::set<std::string> names;
  while (!watched.race.finished() && watched.race.falls() == 0) {
    watched.run(1, autopilot.decide(watched.race));
    Soundscape soundscape;
    watched.view.collectAudio(watched.race, soundscape);
    for (const Sound& sound : soundscape.cues) names.insert(sound.name);
    for (const Sound& sound : soundscape.loops) names.insert(sound.name);
    if (watched.race.ticks() % 20 != 0 || watched.race.ticks() < 90) continue;
    const Frame frame = watched.frame();
    const Runner& runner = watched.race.runner();
    ASSERT_TRUE(sees(frame, runner.body().position())) << watched.race.ticks();
    ASSERT_TRUE(sees(frame, watched.race.course().track.toWorld(runner.place() + kForward * 20.0F)))
        << watched.race.ticks();
  }
  for (const char* name : {"dive", "roll", "spring", "creak", "topple", "scratch", "fan", "skate", "split"})
    EXPECT_TRUE(names.contains(name)) << name;
  for (const std::string& name : names)
    EXPECT_TRUE(std::filesystem::exists(test::sourceRoot() / "sound" / (name + ".ogg"))) << name;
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
