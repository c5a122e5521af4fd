#include "document/animator.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/random.hpp"
#include "document/autosave.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

using testing::HasSubstr;

constexpr std::string_view kModel = R"(
local root = gr.node('root')
for _, limb in ipairs{{'tail', 0}, {'left fin', -1}, {'right fin', 1}} do
  local joint = gr.joint(limb[1], {-40, 0, 40}, {-40, 0, 40})
  joint:translate(limb[2], 0, 0)
  joint:set_range('stretch_z', {0.5, 1, 2})
  root:add_child(joint)
end
return root)";

constexpr std::size_t kStretchZ = 5;
constexpr std::string_view kKeys = "# mine\nkey 0\n tail 0 20\n stranger 1 2\nkey 4\n tail 0 -20\nkey 9\n";

class Editing : public testing::Test {
 protected:
  const Track& track(const std::string& name) const { return animator.keys().tracks.at(name); }
  JointKey keyOf(const std::string& name, int frame) const {
    const JointKey* key = track(name).find(frame);
    return key ? *key : throw std::out_of_range("no key");
  }
  Vec2 shown(std::size_t joint) const { return toKeyUnits(animator.pose()[joint]).angles; }
  Document& document() { return animator.document(); }

  /// Anything that the front can ask for, with gestures sometimes left open.
  void doSomething(Random& random) {
    const auto number = [&](std::size_t count) { return static_cast<int>(random.below(count)); };
    const Vec2 degrees = random.inBall() * 60.0F;
    const std::vector<std::function<void()>> edits{
        [&] { animator.toggleJoint(random.below(3)); },
        [&] { animator.setAnimating(random.chance(0.8F)); },
        [&] { animator.seek(number(40) - 20); },
        [&] { animator.turnSelectedJoints(degrees); },
        [&] { animator.setAxis(random.below(3), random.below(kAxisCount), degrees.x); },
        [&] { animator.setInterpolation(static_cast<Interpolation>(number(3))); },
        [&] {
          animator.selectKeys({{"tail", 0}, {"tail", number(10)}, {"left fin", number(10)}});
        },
        [&] { animator.dragSelectedKeys(number(60) - 30, JointAxes(random.next()), degrees.y); },
        [&] { animator.previewWave({.amplitude = std::abs(degrees.x)}, 1 + number(20)); },
        [&] { animator.adjustTimeline(1 + number(20), degrees.x < 0 ? Retiming::Rescale : Retiming::KeepFrames); }};
    const std::array steps{&Animator::finishGesture,     &Animator::cancelGesture,      &Animator::key,
                           &Animator::deleteKey,         &Animator::deleteSelectedKeys, &Animator::copySelectedKeys,
                           &Animator::pasteKeys,         &Animator::copyPose,           &Animator::pastePose,
                           &Animator::mirrorPose,        &Animator::resetJoints,        &Animator::resetSelectedJoints,
                           &Animator::selectKeysOfJoints};
    if (random.chance(0.6F)) return edits[random.below(edits.size())]();
    (animator.*steps[random.below(steps.size())])();
  }

  test::TempFolder folder;
  Path modelFile = folder.write("model.lua", kModel);
  Path keyFile = folder.write("swim.key", kKeys);
  Animator animator{Document(modelFile, keyFile, {})};
};

RC_GTEST_FIXTURE_PROP(Editing, AnyEditsUndoneRestoreTheDocumentAndRedoneRestoreTheEdits, (std::uint64_t seed)) {
  Random random(seed);
  const KeyFile original = animator.keys();
  for (int i = 0; i < 60; ++i) {
    doSomething(random);
    if (random.chance(0.1F)) animator.undo();
    RC_ASSERT(animator.frame() < animator.keys().frames);
  }
  animator.finishGesture();
  std::vector<KeyFile> undone;
  for (; !document().history().undoName().empty(); animator.undo()) undone.push_back(animator.keys());
  RC_ASSERT(animator.keys() == original);
  RC_ASSERT(!document().isModified());
  for (; !undone.empty(); undone.pop_back()) {
    animator.redo();
    RC_ASSERT(animator.keys() == undone.back());
  }
}

RC_GTEST_FIXTURE_PROP(Editing, SavingThenLoadingChangesNothing, (std::uint64_t seed)) {
  Random random(seed);
  for (int i = 0; i < 60; ++i) doSomething(random);
  document().saveKeys(folder / "saved.key");
  RC_ASSERT(!document().isModified());
  RC_ASSERT(Document(modelFile, folder / "saved.key", {}).keys() == animator.keys());
}

TEST_F(Editing, ADragKeysTheSelectionWithinItsLimitsAsOneStep) {
  animator.setAnimating(true);
  animator.selectJoints({0, 1});
  for (int i = 0; i < 30; ++i) animator.turnSelectedJoints({0.5F, 1});
  animator.finishGesture();
  EXPECT_EQ(keyOf("tail", 0), JointKey(15, 40));
  EXPECT_EQ(keyOf("left fin", 0), JointKey(15, 30));
  EXPECT_TRUE(document().isModified());
  animator.seek(7);
  animator.undo();
  EXPECT_EQ(keyOf("tail", 0), JointKey(0, 20));
  EXPECT_EQ(animator.frame(), 0);
  EXPECT_FALSE(document().isModified());
}

TEST_F(Editing, WithAnimateOffAPoseShowsButIsNotKeyed) {
  const KeyFile before = animator.keys();
  animator.selectJoints({0});
  animator.deleteKey();
  animator.seek(2);
  animator.turnSelectedJoints({7, 0});
  animator.finishGesture();
  animator.key();
  EXPECT_EQ(animator.keys(), before);
  EXPECT_EQ(shown(0), Vec2(7, 0));
  EXPECT_TRUE(document().isModified());
  EXPECT_FALSE(animator.frameHasKey());

  animator.seek(4);
  EXPECT_EQ(shown(0), Vec2(0, -20));
  animator.undo();
  animator.redo();
  animator.setAnimating(true);
  animator.key();
  EXPECT_EQ(keyOf("tail", 2), JointKey(7, 0));
  EXPECT_TRUE(animator.frameHasKey());
  animator.deleteKey();
  EXPECT_EQ(animator.keys(), before);
}

TEST_F(Editing, TimeWrapsAndPlaysAtThirtyFramesASecond) {
  animator.seek(-1);
  EXPECT_EQ(animator.frame(), 9);
  animator.seekKey(1);
  EXPECT_EQ(animator.frame(), 0);
  animator.seekKey(-1);
  EXPECT_EQ(animator.frame(), 4);
  animator.setPlaying(true);
  animator.advance(0.25F);
  EXPECT_FLOAT_EQ(animator.time(), 1.5F);
  animator.changeSpeed(2);
  animator.advance(0.125F);
  EXPECT_FLOAT_EQ(animator.time(), 9);
}

TEST_F(Editing, ShorteningCutsOrRescales) {
  animator.adjustTimeline(4, Retiming::KeepFrames);
  EXPECT_EQ(track("tail"), (Track{{0, {0, 20}}}));
  animator.undo();
  animator.adjustTimeline(5, Retiming::Rescale);
  EXPECT_EQ(track("tail"), (Track{{0, {0, 20}}, {2, {0, -20}}}));
  EXPECT_EQ(animator.keys().frames, 5);
}

TEST_F(Editing, ADraggedKeyOverwritesOnlyWhereItIsDropped) {
  animator.selectKeys({{"tail", 0}});
  animator.dragSelectedKeys(4);
  EXPECT_EQ(track("tail"), (Track{{4, {0, 20}}}));
  animator.dragSelectedKeys(-21);
  animator.finishGesture();
  EXPECT_EQ(track("tail"), (Track{{4, {0, -20}}, {9, {0, 20}}}));

  animator.selectKeys({{"tail", 4}, {"tail", 9}});
  animator.copySelectedKeys();
  animator.seek(6);
  animator.pasteKeys();
  EXPECT_EQ(track("tail"), (Track{{1, {0, 20}}, {4, {0, -20}}, {6, {0, -20}}, {9, {0, 20}}}));
  animator.deleteSelectedKeys();
  EXPECT_EQ(track("tail").size(), 2U);
}

TEST_F(Editing, EveryEditIsExactlyOneStep) {
  const std::vector<std::pair<std::string, std::function<void()>>> edits{
      {"Turn Joints",
       [&] {
         for (int move = 0; move < 3; ++move) animator.turnSelectedJoints({1, 2});
       }},
      {"Pose Joint",
       [&] {
         for (const float value : {1.1F, 1.5F}) animator.setAxis(0, kStretchZ, value);
       }},
      {"Move Keys",
       [&] {
         for (const int offset : {1, 7}) animator.dragSelectedKeys(offset, kAllAxes, 0.25F);
       }},
      {"Wave",
       [&] {
         for (const float phase : {0.0F, 90.0F}) animator.previewWave({.phase = phase}, 12);
       }},
      {"Set Interpolation", [&] { animator.setInterpolation(Interpolation::Smooth); }},
      {"Key", [&] { animator.key(); }},
      {"Delete Key", [&] { animator.deleteKey(); }},
      {"Delete Keys", [&] { animator.deleteSelectedKeys(); }},
      {"Paste Keys", [&] { animator.pasteKeys(); }},
      {"Paste Pose", [&] { animator.pastePose(); }},
      {"Mirror Pose", [&] { animator.mirrorPose(); }},
      {"Reset Joints", [&] { animator.resetSelectedJoints(); }},
      {"Adjust Timeline", [&] { animator.adjustTimeline(7, Retiming::Rescale); }}};
  const KeyFile original = animator.keys();
  animator.setAnimating(true);
  animator.selectAllJoints();
  animator.copyPose();
  for (const auto& [name, edit] : edits) {
    animator.seek(4);
    animator.selectKeysOfJoints();
    animator.copySelectedKeys();
    edit();
    animator.finishGesture();
    EXPECT_NE(animator.keys(), original) << name;
    EXPECT_EQ(document().history().undoName(), name);
    animator.undo();
    EXPECT_EQ(animator.keys(), original) << name;
    EXPECT_EQ(document().history().undoName(), "") << name;
  }
}

TEST_F(Editing, ANewKeyGoesOnAsTheOneBeforeItAndGivesOnlyWhatIsNotInitial) {
  animator.selectKeys({{"tail", 4}});
  animator.setInterpolation(Interpolation::Step);
  EXPECT_EQ(animator.selectedInterpolation(), Interpolation::Step);
  animator.setAnimating(true);
  animator.seek(6);
  animator.setAxis(0, 0, 3);
  animator.seek(2);
  animator.setAxis(0, kStretchZ, 9);
  EXPECT_EQ(writeKeys(animator.keys(), animator.model()),
            "# mine\nkey 0\n  tail 0 20\n  stranger 1 2\nkey 2\n  tail 0 0 stretch_z=2\nkey 4\n  tail 0 -20 step\n"
            "key 6\n  tail 3 -20 step\nkey 9\n");
  animator.selectKeysOfJoints();
  EXPECT_FALSE(animator.selectedInterpolation());
}

TEST_F(Editing, ACancelledDragPutsBackTheKeysAndTheSelection) {
  const KeyFile before = animator.keys();
  animator.selectKeys({{"tail", 0}});
  animator.dragSelectedKeys(4, kBasicAxes, 5);
  animator.cancelGesture();
  EXPECT_EQ(animator.keys(), before);
  EXPECT_EQ(animator.selectedKeys(), (KeySet{{"tail", 0}}));
  EXPECT_EQ(document().history().undoName(), "");
}

TEST_F(Editing, UndoAndRedoKeepTheSelectionOnTheKeysThatMoved) {
  animator.selectKeys({{"tail", 0}});
  animator.dragSelectedKeys(-1);
  animator.undo();
  EXPECT_EQ(animator.selectedKeys(), (KeySet{{"tail", 0}}));
  animator.redo();
  EXPECT_EQ(animator.selectedKeys(), (KeySet{{"tail", 9}}));
  animator.deleteSelectedKeys();
  animator.undo();
  EXPECT_EQ(animator.selectedKeys(), (KeySet{{"tail", 9}}));
}

TEST_F(Editing, APoseIsCopiedPastedMirroredAndReset) {
  animator.setAnimating(true);
  animator.setAxis(1, 0, 10);
  animator.setAxis(1, 1, 30);
  animator.copyPose();
  animator.seek(5);
  animator.pastePose();
  EXPECT_EQ(keyOf("tail", 5), JointKey(0, 20));
  animator.mirrorPose();
  EXPECT_EQ(shown(0), Vec2(0, -20));
  EXPECT_EQ(shown(1), Vec2(0, 0));
  EXPECT_EQ(shown(2), Vec2(10, -30));
  animator.resetJoints();
  EXPECT_EQ(animator.pose(), animator.model().initialPoses());
}

TEST_F(Editing, AFailedSaveOrLoadKeepsTheWork) {
  animator.adjustTimeline(50, Retiming::Rescale);
  const Work before = document().work();
  EXPECT_THAT(test::errorFrom([&] { document().saveKeys(folder / "missing/a.key"); }), HasSubstr("cannot write"));
  EXPECT_THAT(test::errorFrom([&] { document().loadKeys(folder.write("bad.key", "key 0\n?"), {}); }),
              HasSubstr("bad.key:2:"));
  EXPECT_EQ(document().work(), before);
  EXPECT_EQ(document().keyFile(), keyFile);
  EXPECT_TRUE(document().isModified());
}

TEST_F(Editing, AChangedModelIsReloadedAndABrokenOneIsNot) {
  animator.selectJoints({0, 2});
  EXPECT_FALSE(animator.reloadModelIfChanged({}));
  folder.write("model.lua", "\nreturn oops(");
  EXPECT_THAT(test::errorFrom([&] { animator.reloadModelIfChanged({}); }), HasSubstr("model.lua:2:"));
  EXPECT_EQ(animator.model().joints.size(), 3U);

  folder.write("model.lua", "return gr.joint('right fin', {0, 0, 0}, {0, 0, 0})");
  EXPECT_TRUE(animator.reloadModelIfChanged({}));
  EXPECT_EQ(animator.selectedJoints(), JointSet{0});
  EXPECT_EQ(track("tail").size(), 2U);
}

TEST_F(Editing, OnlyADeadEditorsUnsavedWorkIsOfferedForRecovery) {
  const Autosave other(folder / "autosave", modelFile);
  animator.adjustTimeline(50, Retiming::Rescale);
  {
    Autosave living(folder / "autosave", modelFile);
    living.update(document());
    EXPECT_FALSE(other.findRecovery(animator.model()));
  }
  EXPECT_FALSE(Autosave(folder / "autosave", folder / "another.lua").findRecovery(animator.model()));
  const std::optional<Recovery> recovery = other.findRecovery(animator.model());
  ASSERT_TRUE(recovery);
  EXPECT_EQ(recovery->keys, animator.keys());
  EXPECT_TRUE(std::filesystem::equivalent(recovery->keyFile, keyFile));
  Autosave::forget(*recovery);

  Autosave tidy(folder / "autosave", modelFile);
  tidy.update(document());
  document().saveKeys(keyFile);
  tidy.update(document());
  EXPECT_TRUE(std::filesystem::is_empty(folder / "autosave"));
}

}  // namespace
}  // namespace zygote
