#include <gmock/gmock.h>

#include "core/random.hpp"
#include "support/files.hpp"
#include "timeline_rig.hpp"

namespace zygote {
namespace {

class Timeline : public testing::Test {
 protected:
  Track tail() const { return rig.state.animator.keys().trackOf("tail1"); }
  /// Undoes all of them.
  int countSteps() {
    int steps = 0;
    for (; !animator.document().history().undoName().empty(); animator.undo()) ++steps;
    return steps;
  }
  /// Its heart only stretches and slides, and its lobes don't turn about y.
  void openGland() {
    rig.state.open(Document(test::sourceRoot() / "model/gland.lua", test::sourceRoot() / "model/gland.key", {}));
    rig.settle();
  }

  test::TempFolder folder;
  test::TimelineRig rig{Document(test::sourceRoot() / "tests/scene/models/tadpole.lua",
                                 folder.write("a.key",
                                              "key 0\ntail1 5 20\ntail2 1 2\nkey 8\ntail1 -5 -20\n"
                                              "key 20\ntail1 10 30\ntail2 3 4\nkey 23\n"),
                                 {})};
  Animator& animator = rig.state.animator;
};

TEST_F(Timeline, DraggingAPointChangesOneAxisAndMovesTheWholeKeyInOneStep) {
  rig.drag(rig.onCurves(8, -20), rig.onCurves(11, -10));
  ASSERT_TRUE(tail().contains(11));
  EXPECT_FALSE(tail().contains(8));
  EXPECT_EQ(tail().find(11)->values.angles.x, -5);
  EXPECT_NEAR(tail().find(11)->values.angles.y, -10, 0.5F);
  EXPECT_EQ(countSteps(), 1);
}

TEST_F(Timeline, APointDraggedPastTheTopOrBottomStaysInView) {
  for (const float beyond : {44.0F, -44.0F}) {
    const Vec2 from = rig.onCurves(8, -20);
    const Vec2 to = rig.onCurves(8, beyond);
    ASSERT_GT(std::abs(rig.onCurves(8, 0).y - to.y), 1.4F * std::abs(rig.onCurves(8, 0).y - rig.onCurves(8, 30).y));
    const Area body = CurveEditor::axisOf(rig.state, rig.layout.curves).body();
    ASSERT_FALSE(body.contains(to));
    rig.frame(from);
    for (const Vec2 pointer : {from, to, to, to}) rig.frame(pointer, ImGuiMouseButton_Left);
    EXPECT_NEAR(tail().find(8)->values.angles.y, beyond, 0.5F);
    EXPECT_TRUE(body.contains(rig.onCurves(8, beyond)));
    rig.frame(to);
    animator.undo();
    rig.settle();
  }
}

TEST_F(Timeline, AWaveSkipsJointsThatCannotTurnAndSaysSo) {
  openGland();
  const KeyFile original = animator.keys();
  animator.selectJoints({0});
  rig.state.openWave();
  EXPECT_FALSE(rig.state.wave);
  EXPECT_THAT(rig.state.message, testing::HasSubstr("heart, which can't turn"));

  animator.selectJoints({1});
  rig.state.openWave();
  ASSERT_TRUE(rig.state.wave);
  EXPECT_EQ(rig.state.wave->wave.plane, 90);
  rig.state.wave->wave.plane = 0;
  rig.state.previewWave();
  EXPECT_THAT(rig.state.message, testing::HasSubstr("try a plane of 90"));
  rig.state.closeWave(true);
  EXPECT_EQ(animator.keys(), original);

  animator.selectAllJoints();
  rig.state.openWave();
  rig.state.closeWave(true);
  EXPECT_THAT(rig.state.message, testing::HasSubstr("skips heart,"));
  EXPECT_EQ(animator.keys().trackOf("heart"), original.trackOf("heart"));
  EXPECT_NE(animator.keys().trackOf("lobe1_1"), original.trackOf("lobe1_1"));
  EXPECT_EQ(countSteps(), 1);
}

TEST_F(Timeline, CancellingAWaveGivesTheSelectionBackUnlessItWasChanged) {
  rig.state.open(Document(test::sourceRoot() / "tests/scene/models/jelly.lua", "", {}));
  for (const JointSet& chosen : {JointSet{1, 7}, JointSet{}}) {
    animator.selectJoints(chosen);
    rig.state.openWave();
    EXPECT_GT(animator.selectedJoints().size(), 2U);
    rig.state.closeWave(false);
    EXPECT_EQ(animator.selectedJoints(), chosen);
  }
  rig.state.openWave();
  animator.selectJoints({2, 3});
  rig.state.closeWave(false);
  EXPECT_EQ(animator.selectedJoints(), (JointSet{2, 3}));
}

TEST_F(Timeline, NoOtherAxisHasItsFieldInTheColumnForY) {
  openGland();
  animator.setAnimating(true);
  const Area tree = rig.layout.joints;
  const auto editsByDraggingAt = [&](float x) {
    for (int row = 2; row < 12; ++row) {
      const float y = tree.min.y + 20 * static_cast<float>(row);
      rig.drag({x, y}, {x + 20, y});
    }
    return countSteps();
  };
  EXPECT_EQ(editsByDraggingAt(tree.max.x - 50), 0);
  EXPECT_GE(editsByDraggingAt(tree.min.x + 60), 4);
}

TEST_F(Timeline, ABoxTakesThePointsInsideItAndTheyStopAtTheRange) {
  rig.drag(rig.onCurves(22, 33), rig.onCurves(-1, 15) + Vec2(8, 0));
  EXPECT_EQ(animator.selectedKeys(), (KeySet{{"tail1", 0, axesNamed("y")}, {"tail1", 20, axesNamed("y")}}));
  rig.drag(rig.onCurves(0, 20), rig.onCurves(0, 70));
  EXPECT_EQ(tail(), (Track{{0, {5, 45}}, {8, {-5, -20}}, {20, {10, 45}}}));
  EXPECT_EQ(countSteps(), 1);
}

TEST_F(Timeline, AWholeLoopDraggedBySixFramesWrapsRound) {
  rig.drag(rig.onDopeSheet(4, 22), rig.onDopeSheet(1, 0) - Vec2(10, 0));
  rig.drag(rig.onDopeSheet(1, 8), rig.onDopeSheet(1, 14));
  EXPECT_EQ(tail(), (Track{{2, {10, 30}}, {6, {5, 20}}, {14, {-5, -20}}}));
  EXPECT_EQ(animator.keys().trackOf("tail2"), (Track{{2, {3, 4}}, {6, {1, 2}}}));
  EXPECT_EQ(countSteps(), 1);
}

TEST_F(Timeline, AJointThatCannotTurnShowsItsStretchToBeDragged) {
  rig.state.open(Document(folder.write("bell.lua", R"(
    local root, bell = gr.joint('root', {-9, 0, 9}, {-9, 0, 9}), gr.joint('bell', {0, 0, 0}, {0, 0, 0})
    bell:set_range('stretch_y', {0.5, 1, 2}) root:add_child(bell)
    return root)"),
                          folder.write("bell.key", "key 4\nbell 0 0 stretch_y=1.4\nkey 9"), {}));
  animator.selectJoints({1});
  rig.settle();
  rig.drag(rig.onCurves(4, 1.4F), rig.onCurves(4, 0.8F));
  EXPECT_NEAR(animator.poseAt(4)[1].stretch.y, 0.8F, 0.01F);
  EXPECT_EQ(countSteps(), 1);
}

TEST_F(Timeline, ARightClickSelectsWhatIsUnderItAndAsksForItsMenu) {
  rig.click(rig.onDopeSheet(0, 20), ImGuiMouseButton_Right);
  const KeySet wholeFrame{{"tail1", 20}, {"tail2", 20}};
  EXPECT_EQ(animator.selectedKeys(), wholeFrame);
  EXPECT_EQ(rig.state.wantedMenu, ContextMenu::Keys);
  rig.click(rig.onDopeSheet(1, 20), ImGuiMouseButton_Right);
  EXPECT_EQ(animator.selectedKeys(), wholeFrame);

  rig.click({40, rig.onDopeSheet(3, 0).y}, ImGuiMouseButton_Right);
  EXPECT_EQ(animator.selectedJoints(), JointSet{2});
  EXPECT_EQ(rig.state.wantedMenu, ContextMenu::Joints);
  EXPECT_EQ(countSteps(), 0);
}

TEST_F(Timeline, ASeamFollowsTheMouseButNoPaneIsSqueezedOut) {
  const auto dragSeam = [&](float x) {
    rig.drag(rig.layout.curves.min + Vec2(0, 60), {x, rig.layout.curves.min.y + 60});
    return rig.layout.curves.min.x;
  };
  EXPECT_EQ(dragSeam(500), 500);
  EXPECT_GE(dragSeam(-50), 150);
  EXPECT_LE(dragSeam(1279), 1100);

  const Path file = folder / "config/keyedit.json";
  savePaneSizes(file, rig.state.panes);
  EXPECT_EQ(loadPaneSizes(file), rig.state.panes);
  for (const char* damaged : {"{", "[1]", R"({"joints": "wide", "wave": 7, "timeline": -1e300})"})
    EXPECT_EQ(loadPaneSizes(folder.write("bad.json", damaged)), PaneSizes{}) << damaged;
}

TEST_F(Timeline, OnionSkinsShowAStrandTwoAndFourFramesEachWay) {
  rig.state.onionSkins = true;
  animator.seek(1);
  Frame frame;
  fillFrame(rig.state, frame);
  ASSERT_EQ(frame.actors.size(), 5U);
  const Model& model = animator.model();
  const std::size_t tip = tipBelow(model, 0);
  for (std::size_t actor = 0; const float time : {1.0F, 21.0F, 5.0F, 23.0F, 3.0F}) {
    EXPECT_EQ(frame.placedNodes.at(frame.actors[actor++].firstNode + tip),
              model.placed(model.poseOf(animator.poseAt(time)))[tip]);
  }
}

TEST_F(Timeline, AnyDragIsAtMostOneStepAndLeavesKeysThatCanBeSaved) {
  Random random;
  const auto pointIn = [&](const Area& area) {
    return glm::mix(area.min + 8.0F, area.max - 8.0F, Vec2(random.unit(), random.unit()));
  };
  const KeyFile original = animator.keys();
  int edits = 0;
  for (int drag = 0; drag < 150; ++drag) {
    const KeyFile before = animator.keys();
    const Track track = before.trackOf("tail1");
    const auto& [frame, key] = track.begin()[random.below(track.size())];
    const bool onCurves = random.chance(0.5F);
    const Area pane = onCurves ? rig.layout.curves : rig.layout.dopeSheet;
    const Vec2 onKey = onCurves ? rig.onCurves(frame, key.values.angles.y) : rig.onDopeSheet(1, frame);
    rig.drag(random.chance(0.5F) ? onKey : pointIn(pane), pointIn(pane));
    ASSERT_FALSE(animator.isInGesture());
    ASSERT_EQ(parseKeys(writeKeys(animator.keys(), animator.model()), "", animator.model(), {}), animator.keys());
    edits += animator.keys() == before ? 0 : 1;
  }
  EXPECT_GT(edits, 20);
  EXPECT_EQ(countSteps(), edits);
  EXPECT_EQ(animator.keys(), original);
}

TEST_F(Timeline, TheSwimmerAndItsCameraStayInTheWaterForAWholeLapAtTheStrokeRate) {
  rig.state.toggleWater();
  ASSERT_TRUE(rig.state.slowJob && !rig.state.water);
  EXPECT_THAT(rig.state.slowJob->label, testing::StartsWith("Loading"));
  rig.state.slowJob->run();
  for (int press = 0; press < 2; ++press) rig.state.toggleWater();
  ASSERT_TRUE(rig.state.water) << "only the first time is slow";
  WaterPreview& water = *rig.state.water;
  water.setStrokeRate(2);
  rig.state.advance(0.125F);
  EXPECT_FLOAT_EQ(animator.time(), 6) << "a quarter of the loop";

  const Vec3 start = water.swimmer().position;
  float furthest = 0;
  float nearestSince = 200;
  water.approach(-5);
  for (int step = 0; step < 400; ++step) {
    const Placement before = water.swimmer();
    rig.state.advance(0.25F);
    water.orbit({0.3F, step % 40 < 20 ? 0.2F : -0.2F});
    const Vec3 position = water.swimmer().position;
    ASSERT_GT(glm::dot(glm::normalize(position - before.position), before.forward()), 0.99F);
    for (const Vec3 side : {kUp, -kUp, before.right(), -before.right()})
      ASSERT_TRUE(water.world().isWater(position + side * 5.0F)) << step;
    ASSERT_TRUE(water.world().isWater(water.camera(2).placement().position)) << step;
    const float away = glm::distance(position, start);
    if (furthest > 200) nearestSince = std::min(nearestSince, away);
    furthest = std::max(furthest, away);
  }
  EXPECT_LT(nearestSince, 5);
}

}  // namespace
}  // namespace zygote
