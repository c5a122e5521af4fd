#include "scene/key_file.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/random.hpp"
#include "scene/key_clip.hpp"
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
    model.joints.push_back({name, index, glm::radians(Vec2(-40)), glm::radians(Vec2(5, 0)), glm::radians(Vec2(40))});
  }
  return model;
}

class Keys : public testing::Test {
 protected:
  KeyFile parse(std::string_view text) { return parseKeys(text, "a.key", model, warnings.sink()); }

  Vec2 degreesAt(const KeyFile& keys, std::size_t joint, float frame) const {
    Pose pose = model.restPose();
    makeClip(keys, model).blendInto(pose, frame / double{kClipFramesPerSecond});
    return toKeyAngles(pose.at(model.joints.at(joint).node).angles);
  }

  KeyFile randomKeys(std::uint64_t seed) const {
    Random random(seed);
    KeyFile keys{1 + static_cast<int>(random.below(30)), {}, {"# a note"}};
    for (std::size_t count = random.below(20); count > 0; --count) {
      const std::string name = random.chance(0.1F) ? "stranger" : model.joints[random.below(model.joints.size())].name;
      const auto frame = static_cast<int>(random.below(static_cast<std::size_t>(keys.frames)));
      keys.tracks[name][frame] = {random.between(-60, 60), std::pow(10.0F, random.between(-30, 30))};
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
  EXPECT_THROW(makeClip(KeyFile{3, {{"tail1", {{3, Vec2(0)}}}}}, model), Error);
}

RC_GTEST_FIXTURE_PROP(Keys, WritingThenReadingChangesNothing, (std::uint64_t seed)) {
  const KeyFile keys = randomKeys(seed);
  RC_ASSERT(parse(writeKeys(keys, model)) == keys);
}

RC_GTEST_FIXTURE_PROP(Keys, TheEditorTheGameAndTheBakedFileAgree, (std::uint64_t seed)) {
  const KeyFile keys = randomKeys(seed);
  std::string text;
  bake(keys, model, [&](std::string_view chunk) { text += chunk; });
  const KeyFile baked = parse(text);
  const float frame = Random(seed).unit() * static_cast<float>(keys.frames);
  for (std::size_t joint = 0; joint < model.joints.size(); ++joint) {
    RC_ASSERT(static_cast<int>(baked.tracks.at(model.joints[joint].name).size()) == keys.frames);
    const Vec2 played = degreesAt(keys, joint, frame);
    RC_ASSERT(glm::distance(played, glm::degrees(anglesAt(keys, model.joints[joint], frame))) < 1e-3F);
    RC_ASSERT(glm::distance(played, degreesAt(baked, joint, frame)) < 1e-3F);
  }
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
  EXPECT_EQ(recordedWave(keys, model.joints[1]), wave);
  EXPECT_FALSE(recordedWave(keys, model.joints[0]));

  applyWave(keys, model, chainFrom(model, 3), {.amplitude = 60, .plane = 90, .spacing = 6});
  EXPECT_EQ(keys.tracks.at("7 8"), (Track{{0, {5, 0}}, {6, {40, 0}}, {12, {5, 0}}, {18, {-40, 0}}}));
}

}  // namespace
}  // namespace zygote
