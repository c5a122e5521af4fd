#include "scene/key_file.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/file.hpp"
#include "core/random.hpp"
#include "scene/key_clip.hpp"
#include "scene/lua_model.hpp"
#include "scene/wave.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

using testing::HasSubstr;

/// A chain of joints that turn 40 degrees each way, and start at 5 about x.
Model chainOf(const std::vector<std::string>& names) {
  Model model;
  for (const std::string& name : names) {
    const std::size_t index = model.nodes.size();
    model.nodes.push_back({.name = name, .joint = index});
    if (index > 0) model.nodes.back().parent = index - 1;
    model.joints.push_back(
        {name, index, fromKeyUnits({{-40, -40, 0}}), fromKeyUnits({{5, 0, 0}}), fromKeyUnits({{40, 40, 0}})});
  }
  return model;
}

Path samplePath(const char* name) {
  return test::sourceRoot() / "tests/scene/models" / name;
}

std::string bakedText(const KeyFile& keys, const Model& model) {
  std::string text;
  bake(keys, model, [&](std::string_view chunk) { text += chunk; });
  return text;
}

class Keys : public testing::Test {
 protected:
  KeyFile parse(std::string_view text) { return parseKeys(text, "a.key", model, warnings.sink()); }

  /// As the game plays it.
  JointPose played(const KeyFile& keys, std::size_t joint, double frame) const {
    Pose pose = model.restPose();
    makeClip(keys, model).blendInto(pose, frame / kClipFramesPerSecond);
    return toKeyUnits(poseOfJoint(pose, model.joints.at(joint)));
  }
  Vec2 degreesAt(const KeyFile& keys, std::size_t joint, float frame) const {
    return played(keys, joint, frame).angles;
  }

  KeyFile randomKeys(std::uint64_t seed) const {
    Random random(seed);
    KeyFile keys{1 + static_cast<int>(random.below(30)), {}, {"# a note"}};
    for (std::size_t count = random.below(20); count > 0; --count) {
      const std::string name = random.chance(0.1F) ? "stranger" : model.joints[random.below(model.joints.size())].name;
      const auto frame = static_cast<int>(random.below(static_cast<std::size_t>(keys.frames)));
      const JointPose values{
          {random.between(-60, 60), std::pow(10.0F, random.between(-30, 30)), random.between(-99, 99)},
          1.0F + random.inBall(),
          random.inBall()};
      keys.tracks[name].set(frame, {values, JointAxes(random.next()), static_cast<Interpolation>(random.below(3))});
    }
    return keys;
  }

  Model model = chainOf({"tail1", "left fin", "key", "7 8"});
  test::Warnings warnings;
};

TEST_F(Keys, ReadsTheFormat) {
  const KeyFile expected{24, {{"tail1", {{0, {0, 25}}, {12, {0, -25}}}}, {"left fin", {{0, {10.5, 0}}}}}};
  EXPECT_EQ(parse("key 0\n  tail1 0 25\n  left fin 10.5 0\nkey 12\n  tail1 0 -25\nkey 23\n"), expected);
  EXPECT_EQ(parse("KEY 23\n\nKey\t12 \ntail1 0 -25\nkey 0\n\tleft\t fin 10,5 0\nkey 0\ntail1 0 +25\ntail1 0 25"),
            expected);
  EXPECT_THAT(warnings.messages, testing::IsEmpty());

  const test::TempFolder folder;
  EXPECT_EQ(loadKeys(folder.write("a.key", "\xef\xbb\xbf# a\r\nkey 3\r\n"), model, {}), (KeyFile{4, {}, {"# a"}}));
}

TEST_F(Keys, WhatIsUnclearIsAnErrorWithItsLine) {
  for (const char* line : {"tail1 0 26", "tail1 0", "tail1 a b", "left fin 0 nan", "left fin inf 0", "left fin 1e39 0",
                           "key", "key -1", "key 1.5", "key 100000", "key 3 # note", "left fin 1 2 # note"}) {
    EXPECT_THAT(test::errorFrom([&] { parse(std::string("key 0\ntail1 0 25\n") + line); }), HasSubstr("a.key:3: "))
        << line;
  }
  EXPECT_THAT(test::errorFrom([&] { parse("tail1 0 0"); }), HasSubstr("a.key:1: the angles of 'tail1' come before"));
  EXPECT_THAT(test::errorFrom([&] { parse(""); }), HasSubstr("there are no frames"));
  EXPECT_EQ(parse("key 99999").frames, 100'000);
  model = chainOf({"tail1"});
  EXPECT_THAT(test::errorFrom([&] { parse("key 0\nkey 1 2"); }), HasSubstr("a.key:2: "));
}

TEST_F(Keys, AnUnknownJointIsKeptWithOneWarning) {
  EXPECT_EQ(parse("key 0\ntial1 1 2\nkey 1\ntial1 3 4").tracks.at("tial1").size(), 2U);
  EXPECT_THAT(warnings.messages,
              testing::ElementsAre("a.key:2: the model has no joint 'tial1'; did you mean 'tail1'?"));
}

TEST_F(Keys, AreClampedThenInterpolatedAcrossTheWrap) {
  const KeyFile keys = parse("key 2\ntail1 0 400\nleft fin 1 2\nkey 6\ntail1 8 0\nkey 9");
  EXPECT_EQ(degreesAt(keys, 0, 4), Vec2(4, 20));
  EXPECT_EQ(degreesAt(keys, 0, 2.5F), Vec2(1, 35));
  EXPECT_EQ(degreesAt(keys, 0, 9), Vec2(4, 20));
  EXPECT_EQ(degreesAt(keys, 0, 0.5F), Vec2(2, 30));
  EXPECT_EQ(degreesAt(keys, 0, -16), Vec2(4, 20));
  EXPECT_EQ(degreesAt(keys, 0, 1004), Vec2(4, 20));
  EXPECT_EQ(degreesAt(keys, 1, 7), Vec2(1, 2));
  EXPECT_EQ(degreesAt(keys, 2, 7), Vec2(5, 0));
}

TEST_F(Keys, AClipRefusesKeysOutsideIt) {
  EXPECT_THROW(makeClip(KeyFile{0}, model), Error);
  EXPECT_THROW(makeClip(KeyFile{3, {{"tail1", {{3, {0, 0}}}}}}, model), Error);
}

RC_GTEST_FIXTURE_PROP(Keys, WritingThenReadingChangesNothing, (std::uint64_t seed)) {
  const KeyFile keys = randomKeys(seed);
  RC_ASSERT(parse(writeKeys(keys, model)) == keys);
}

RC_GTEST_FIXTURE_PROP(Keys, TheEditorTheGameAndTheBakedFileAgreeAndStayInRange, (std::uint64_t seed)) {
  static const Model kPulser = loadLuaModel(samplePath("pulser.lua"), {});
  model = kPulser;
  const KeyFile keys = randomKeys(seed);
  const KeyFile baked = parse(bakedText(keys, model));
  const float frame = Random(seed).unit() * static_cast<float>(keys.frames);
  for (std::size_t index = 0; index < model.joints.size(); ++index) {
    const Joint& joint = model.joints[index];
    RC_ASSERT(static_cast<int>(baked.tracks.at(joint.name).size()) == keys.frames);
    const JointPose edited = toKeyUnits(poseAt(keys, joint, frame));
    const JointPose between = played(keys, index, frame);
    const JointPose onFrame = played(keys, index, std::floor(frame));
    const JointPose bakedOnFrame = played(baked, index, std::floor(frame));
    for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
      RC_ASSERT(std::abs(between[axis] - edited[axis]) < 1e-3F);
      RC_ASSERT(std::abs(onFrame[axis] - bakedOnFrame[axis]) < 1e-3F);
      RC_ASSERT(edited[axis] >= toKeyUnits(joint.minimum)[axis] && edited[axis] <= toKeyUnits(joint.maximum)[axis]);
    }
  }
}

TEST_F(Keys, AReleasedFileIsBakedAndWrittenToTheSameBytesWhateverItsJointsAreCalled) {
  model = loadLuaModel(samplePath("released.lua"), {});
  const KeyFile keys = loadKeys(samplePath("released.key"), model, warnings.sink());
  EXPECT_THAT(warnings.messages, testing::IsEmpty());
  EXPECT_EQ(bakedText(keys, model), readText(samplePath("released-baked.key")));
  EXPECT_EQ(writeKeys(keys, model), readText(samplePath("released.key")));
  EXPECT_EQ(parse("key 0\ntail 0 25 smooth 1 2 step\nkey 3 4 SMOOTH"),
            (KeyFile{1,
                     {{"tail 0 25 smooth", {{0, {1, 2, Interpolation::Step}}}},
                      {"key", {{0, {3, 4, Interpolation::Smooth}}}}}}));
}

TEST_F(Keys, FurtherAxesFollowTheAnglesAndThoseLeftOutAreInitial) {
  model = loadLuaModel(samplePath("pulser.lua"), {});
  const KeyFile keys = loadKeys(samplePath("pulser.key"), model, warnings.sink());
  EXPECT_THAT(warnings.messages, testing::IsEmpty());
  EXPECT_EQ(writeKeys(keys, model), readText(samplePath("pulser.key")));
  EXPECT_EQ(played(keys, 0, 3), (JointPose{{10, 0, 90}, {0.7F, 0.7F, 1.4F}, {0, 0, -0.5F}}));
  EXPECT_EQ(played(keys, 1, 6.9), (JointPose{{0, 45, 0}, {1, 1.25F, 1}, {-1, 0.5F, 0.5F}}));
  EXPECT_EQ(played(parse("key 0\nbell 0 0 Stretch=1,5 linear"), 0, 0).stretch, Vec3(1.5F));

  EXPECT_EQ(played(parse("key 0\narm1 0 0 z=5\nkey 1\narm1 0 0 z=6"), 2, 0), JointPose{});
  EXPECT_THAT(warnings.messages, testing::ElementsAre("a.key:2: pulser.lua gives 'arm1' no range for z"));
}

TEST_F(Keys, AMistakeAfterTheAnglesIsAnErrorThatSaysWhich) {
  for (const auto& [line, cause] :
       {std::pair("tail1 0 25 smoth", "did you mean 'smooth'?"), std::pair("tail1 0 smooth", "its x and y angles"),
        std::pair("tail1 0 25 smooth step", "'smooth' must be the last word"),
        std::pair("tail1 0 25 strech_x=1", "did you mean 'stretch_x'?"), std::pair("tail1 0 25 z=", "needs a number"),
        std::pair("tail1 0 25 z=nan", "needs a number"), std::pair("tail1 0 25 slide=1 slide_x=2", "twice"),
        std::pair("tail1 0 0 step\ntail1 0 0", "different key at frame 0: 0 0 step"),
        std::pair("key 5 smooth", "one frame number")}) {
    const std::string text = std::string("key 0\n") + line;
    EXPECT_THAT(test::errorFrom([&] { parse(text); }), HasSubstr(cause)) << line;
  }
}

TEST_F(Keys, SmoothEasesBetweenPeaksAndStepHolds) {
  const KeyFile keys =
      parse("key 2\ntail1 0 400 smooth\nleft fin 0 10 step\nkey 6\ntail1 0 0 smooth\nleft fin 0 20 step\nkey 9");
  // From a level start to a level end, a cubic is 3t² - 2t³.
  EXPECT_EQ(degreesAt(keys, 0, 3).y, 33.75F);
  EXPECT_EQ(degreesAt(keys, 0, 9).y, 20);
  for (const auto& [frame, angle] :
       {std::pair(1.99F, 20), std::pair(2.0F, 10), std::pair(5.99F, 10), std::pair(16.0F, 20)})
    EXPECT_EQ(degreesAt(keys, 1, frame).y, static_cast<float>(angle)) << frame;
}

RC_GTEST_FIXTURE_PROP(Keys, ASmoothLoopHasNoKinkEvenAtItsSeamAndNeverOvershoots, (std::uint64_t seed)) {
  constexpr float kMoment = 0.002F;
  Random random(seed);
  KeyFile keys{20};
  Track& track = keys.tracks["tail1"];
  for (const int frame : {0, 3, 9, 13, 18}) track.set(frame, {0, random.between(-40, 40), Interpolation::Smooth});
  const auto at = [&](float frame) {
    return glm::degrees(poseAt(keys, model.joints[0], glm::mod(frame, 20.0F)).angles.y);
  };
  for (const auto* key = track.begin(); key != track.end(); ++key) {
    const auto frame = static_cast<float>(key->first);
    const float kink = (at(frame + kMoment) - at(frame)) / kMoment - (at(frame) - at(frame - kMoment)) / kMoment;
    RC_ASSERT(std::abs(kink) < 0.3F);
    const auto& next = key + 1 == track.end() ? *track.begin() : key[1];
    const float way = next.second.values.angles.y > key->second.values.angles.y ? 1 : -1;
    for (int quarter = 0; quarter < 4 * ((next.first - key->first + 20) % 20); ++quarter) {
      const float from = frame + static_cast<float>(quarter) / 4;
      RC_ASSERT((at(from + 0.25F) - at(from)) * way > -1e-4F);
    }
  }
}

TEST_F(Keys, EachLimbGetsItsOwnWaveAPhaseBehindTheOneBefore) {
  model = loadLuaModel(samplePath("jelly.lua"), {});
  const auto chain = [&](const char* root) { return chainFrom(model, model.findJoint(root).value_or(99)); };
  KeyFile alone{24};
  applyWave(alone, model, chain("arm_l1"), {});
  KeyFile keys{24};
  const Wave wave{.phase = 90};
  applyWave(keys, model, chain("spin"), wave);
  for (int lag = 0; const char* root : {"arm_l1", "arm_r1", "arm_up1", "arm_down1"}) {
    for (std::size_t link = 0; link < 6; ++link) {
      EXPECT_NEAR(played(keys, chain(root)[link], 4 + lag).angles.y, played(alone, chain("arm_l1")[link], 4).angles.y,
                  0.011F)
          << root;
    }
    lag += 6;
  }
  EXPECT_EQ(recordedWave(keys, model, chain("spin")), wave);
  EXPECT_EQ(recordedWave(keys, model, chain("arm_up1")), Wave{.phase = 180});
}

TEST_F(Keys, AWaveKeepsAJointsStretch) {
  model = loadLuaModel(samplePath("pulser.lua"), {});
  KeyFile keys = parse("key 0\narm2 0 0 stretch_z=2\nkey 4\narm2 0 0\nkey 7");
  applyWave(keys, model, chainFrom(model, 2), {});
  EXPECT_EQ(played(keys, 3, 2).stretch.z, 1.5F);
  EXPECT_NE(played(keys, 3, 2).angles.y, 0);
}

TEST_F(Keys, AWaveGrowsAsItTravelsToTheTipAndLoopsWithNoSeam) {
  KeyFile keys = parse("key 1\ntail1 9 9\nleft fin 9 9\nkey 23");
  const Wave wave{.amplitude = 10, .growth = 3, .wavelength = 2, .spacing = 1};
  applyWave(keys, model, chainFrom(model, 1), wave);
  applyWave(keys, model, chainFrom(model, 1), wave);
  // Each crest comes a quarter of the loop after the one before.
  EXPECT_EQ(degreesAt(keys, 1, 6), Vec2(5, 10));
  EXPECT_EQ(degreesAt(keys, 2, 12), Vec2(5, 20));
  EXPECT_EQ(degreesAt(keys, 3, 18), Vec2(5, 30));
  EXPECT_NEAR(degreesAt(keys, 1, 23).y, -degreesAt(keys, 1, 1).y, 1e-3F);
  EXPECT_EQ(keys.tracks.at("tail1"), (Track{{1, {9, 9}}}));
  EXPECT_THAT(keys.comments, testing::ElementsAre(HasSubstr("--amplitude 10 --growth 3 --wavelength 2")));
  EXPECT_EQ(recordedWave(keys, model, chainFrom(model, 1)), wave);
  EXPECT_FALSE(recordedWave(keys, model, chainFrom(model, 0)));

  applyWave(keys, model, chainFrom(model, 3), {.amplitude = 60, .plane = 90, .spacing = 6});
  EXPECT_EQ(keys.tracks.at("7 8"), (Track{{0, {5, 0}}, {6, {40, 0}}, {12, {5, 0}}, {18, {-40, 0}}}));
}

}  // namespace
}  // namespace zygote
