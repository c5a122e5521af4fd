#include <gtest/gtest.h>

#include "core/random.hpp"
#include "course_text.hpp"

namespace zygote::obstacles {
namespace {

constexpr std::string_view kSample = R"(# A comment
title Two  Words
setting NIGHT
size 30 40
par 12,5
platform 20 width=6 x=2 y=1 paint=red   # and another
  crates 5 x=-1 across=2 high=2
  stars 10 count=3 step=2 drift=4 arc=1
gap 5
  duck 2
platform 35
  island 3 8 x=-9 slide=2 period=-3
  trap 10 height=1
)";

TEST(CourseFile, PlacesEachThingFromTheStretchBeforeIt) {
  const auto course = courseFrom(kSample);
  EXPECT_EQ(course->name, "trial");
  EXPECT_EQ(course->title, "Two Words");
  EXPECT_EQ(course->setting, Setting::Night);
  EXPECT_EQ(course->par, 12.5);
  ASSERT_EQ(course->platforms.size(), 3U);
  EXPECT_EQ(course->platforms[1].top, Vec3(2, 1, -42.5F));
  EXPECT_EQ(course->platforms[1].width, 6);
  EXPECT_EQ(course->platforms[1].paint, Paint::Red);
  EXPECT_EQ(course->platforms[2].start(), 28);
  EXPECT_NEAR(course->platforms[2].topAt(0.75).x, -11, 1e-4F);
  EXPECT_EQ(course->finish(), Vec3(2, 1, -40));

  ASSERT_EQ(course->crates.size(), 3U);
  EXPECT_LT(glm::distance(course->crates[2], Vec3(1, 2.95F, -5)), 1e-4F);
  ASSERT_EQ(course->stars.size(), 3U);
  EXPECT_LT(glm::distance(course->stars[1].centre - course->stars[0].centre, Vec3(2, 1, -2)), 1e-4F);
  EXPECT_EQ(course->ducks.at(0).base, Vec3(2, 1, -22));
  EXPECT_TRUE(course->ducks[0].afloat);
  EXPECT_EQ(course->ramps.at(0).foot, Vec3(2, 1, -35));
  EXPECT_TRUE(course->ramps[0].trap);
}

TEST(CourseFile, AForkIsALineOfItsOwnAndTheMainLineGoesOnAfterIt) {
  const auto course = courseFrom(R"(size 30 60
    platform 20 width=12 y=1
    fork 20
      gap 3
      seesaw 10 width=3 x=-8
      platform 7
        stars 2
    join
      stars 2
    platform 60)");
  EXPECT_EQ(course->forks.at(0).entry, Vec3(-8, 1, -23));
  EXPECT_EQ(course->forks[0].end, 40);
  EXPECT_TRUE(course->toys.at(0).risky && course->platforms.at(1).risky && course->stars.at(0).risky);
  EXPECT_EQ(course->platforms[1].top, Vec3(-8, 1, -36.5F));
  EXPECT_FALSE(course->stars.at(1).risky || course->platforms.at(2).risky);
  EXPECT_EQ(distanceOf(course->stars[1].centre), 2);
  EXPECT_EQ(course->platforms[2].top, Vec3(0, 1, -50));
  EXPECT_EQ(course->platforms[2].width, 12);
}

TEST(CourseFile, ReadsTheSameHoweverItWasSaved) {
  std::string windows = "\xEF\xBB\xBF";
  for (const char letter : kSample) windows += letter == '\n' ? " \r\n" : letter == ' ' ? "\t" : std::string(1, letter);
  EXPECT_EQ(courseFrom(windows)->crates, courseFrom(kSample)->crates);
  EXPECT_EQ(courseFrom(windows)->title, "Two Words");
}

TEST(CourseFile, NamesTheFileTheLineAndTheCause) {
  const std::string head = "size 20 30\nplatform 50\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", ": the level has no platform"},
      {"platform 50", ":1: the size must come before the first platform"},
      {"size 20 30\nduck 3", ":2: duck must come after the first platform"},
      {"size 20 45\nplatform 50", ":1: the finish line at 45 must be on a still platform"},
      {"size 20 30\nbiscuit 50", ":1: the finish line at 30 must be on a still platform"},
      {head + "size 5 20", ":3: the size is given twice"},
      {head + "dukc 3", ":3: there is no keyword 'dukc'; did you mean 'duck'?"},
      {head + "duck", ":3: duck needs its distance"},
      {head + "gap nan", ":3: the length must be a number from 0 to 500, not 'nan'"},
      {head + "duck 3 x=inf", ":3: x must be a number from -100 to 100, not 'inf'"},
      {head + "duck 3 z=1", ":3: duck does not take 'z=1'; its options, each as NAME=VALUE, are x, y"},
      {head + "duck 3 x=1 x=2", ":3: x is given twice"},
      {head + "duck 3 x=11", ":3: this reaches 11 to the side, and the level's width of 20 allows 10"},
      {head + "crates 3 high=1.5", ":3: high must be a whole number"},
      {head + "pencil 3 period=0", ":3: period must be at least 1 second"},
      {head + "ramp 3 height=9", ":3: a ramp that is higher than it is long"},
      {head + "setting dusk", ":3: the time of day must be one of day, night, not 'dusk'"},
      {head + "bend 0 10 90", ":3: this bend is too tight for the level's width of 20: make it at least 21 long"},
      {head + "bend 0 10 0", ":3: a bend must turn by at least 1 degree"},
      {head + "bend 0 30 20\nbend 20 30 -20", ":4: this bend starts at 20, and overlaps the one from 0 to 30"},
      {head + "hill 0 10 -7", ":3: this hill is too steep: make it at least 20 long"},
      {head + "hill 45 20 2\nseesaw 10", ":4: a seesaw can't lie on a bend or a hill"},
      {head + "biscuit 10\nbend 5 20 10", ":4: a platform that moves lies from 50 to 60, and can't be on a bend"},
      {"size 20 170\nplatform 200\nbend 10 120 360", ":3: at 120 the course runs into itself at 0; a hill must"},
      {head + "gate 20\ngate 10", ":4: this gate is at 10, and must be between 20 and the finish line at 30"},
      {head + "gap 9\ngate 2", ":4: a gate must stand on a still platform"},
      {head + "fork 0\nplatform 9\ngate 2", ":5: a gate must be on the main line"},
      {head + "fork 0\nfork 0", ":4: the fork before this one needs its join"},
      {head + "fork 0\njoin", ":4: this fork has no ground"},
      {head + "fork 0\nplatform 9", ":3: this fork needs its join"},
      {"size 30 100\nplatform 40\nfork 30\nplatform 20 x=8\nplatform 60", ":3: this fork needs its join"},
      {head + "turntable 30 width = 16", ":3: write width=VALUE, with no spaces round the ="},
      {head + "duck 3 x= 1", ":3: write x=VALUE"},
      {head + "duck 3 X =1", ":3: write x=VALUE"},
      {head + "join", ":3: there is no fork to join"},
      {head + "fan 3 blow=down", ":3: blow must be one of up, left, right, not 'down'"},
      {head + "turntable 30", ":3: this reaches 15.5"},
      {head + "tower 3", ":3: tower needs its height"}};
  for (const auto& trial : cases) {
    const std::string message = test::errorFrom([&] { courseFrom(trial.first); });
    EXPECT_NE(message.find("trial.course" + trial.second), std::string::npos) << message;
  }
}

TEST(CourseFile, RefusesMoreThanCanBePlayed) {
  const auto errorWithMany = [](const std::string& line) {
    std::string text = "size 200 30\nplatform 50\n";
    for (int count = 0; count < 60; ++count) text += line + "\n";
    return test::errorFrom([&] { courseFrom(text); });
  };
  EXPECT_NE(errorWithMany("crates 9 across=20").find("at most 400 crates"), std::string::npos);
  EXPECT_NE(errorWithMany("stars 9 count=50").find("at most 2000 things"), std::string::npos);
  EXPECT_NE(errorWithMany("marbles 9 across=10").find("at most 200 toys"), std::string::npos);
  EXPECT_NE(errorWithMany("platform 500 width=100").find("square units"), std::string::npos);
}

TEST(CourseFile, ADamagedFileIsRefusedOrCanBeRun) {
  constexpr std::string_view kLetters = "0123456789-.= \n#ex";
  Random random(3);
  int refused = 0;
  for (int trial = 0; trial < 100; ++trial) {
    std::string text(kSample);
    text[random.below(text.size())] = kLetters[random.below(kLetters.size())];
    try {
      Race race(courseFrom(text));
      for (int tick = 0; tick < 20; ++tick) race.tick({}, {});
      EXPECT_TRUE(std::isfinite(glm::length(race.runner().feet()))) << text;
    } catch (const Error& error) {
      EXPECT_NE(std::string(error.what()).find("trial.course"), std::string::npos);
      ++refused;
    }
  }
  EXPECT_GT(refused, 20);
  EXPECT_LT(refused, 100);
}

TEST(CourseFile, ATitleMayHoldANumberSignAndStillEndInAComment) {
  for (const auto& [line, title] :
       {std::pair("Level #2", "Level #2"), {"In C# # mine", "In C#"}, {"One #old name", "One"}}) {
    EXPECT_EQ(courseFrom(std::string("size 20 20\nplatform 40\ntitle ") + line)->title, title);
  }
}

}  // namespace
}  // namespace zygote::obstacles
