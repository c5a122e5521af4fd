#include "document/viewpoint.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "document/mirror.hpp"
#include "scene/lua_model.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

Model sample(const char* name) {
  return loadLuaModel(test::sourceRoot() / "tests/scene/models" / name, {});
}

TEST(Viewpoint, AModelOfAnySizeOpensFramedToFit) {
  for (const char* name : {"oddities.lua", "tadpole.lua"}) {
    for (const float scale : {1e-4F, 1.0F, 1e5F}) {
      Model model = sample(name);
      model.nodes[0].transform = Mat4(Mat3(scale));
      Viewpoint viewpoint(model, std::array{model.initialPoses()});
      viewpoint.setAspect(scale < 1 ? 0.5F : 2);
      float reach = 0;
      for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        for (const Vec3 vertex : model.placedVertices(node, model.placed())) {
          const Vec4 clip = viewpoint.camera().viewProjection() * viewpoint.modelTransform() * Vec4(vertex, 1);
          ASSERT_LT(std::abs(clip.z), clip.w);
          reach = std::max({reach, std::abs(clip.x) / clip.w, std::abs(clip.y) / clip.w});
        }
      }
      EXPECT_NEAR(reach, 0.8F, 0.15F) << name << " times " << scale;
    }
  }
}

TEST(Viewpoint, TheModelFollowsTheDragAndResetsBringItBack) {
  const Model model = sample("oddities.lua");
  Viewpoint viewpoint(model, std::array{model.initialPoses()});
  const Mat4 home = viewpoint.modelTransform();
  viewpoint.approach(0.5F);
  viewpoint.slide({0.3F, -0.2F});
  viewpoint.turn({0, 0}, {0.4F, 0.1F});
  EXPECT_LT(glm::distance(*viewpoint.pointOf(viewpoint.bounds().centre), Vec2(0.3F, -0.2F)), 1e-5F);
  viewpoint.resetPosition();
  EXPECT_NE(viewpoint.modelTransform(), home);
  viewpoint.resetOrientation();
  EXPECT_EQ(viewpoint.modelTransform(), home);
}

TEST(JointPicker, AClickOnABentStrandPicksTheJointOfThatLink) {
  const Model model = sample("tadpole.lua");
  const JointPoses pose(model.joints.size(), {{0.02F, 0.15F, 0}});
  const std::vector<Mat4> placed = model.placed(model.poseOf(pose));
  Viewpoint viewpoint(model, std::array{model.initialPoses()});
  viewpoint.slide({0.1F, 0.2F});
  viewpoint.turn({0, 0}, {0.1F, -0.2F});
  const JointPicker picker(model);
  const auto pickAt = [&](Vec3 position) {
    return picker.pick(pose, viewpoint.rayThrough(*viewpoint.pointOf(position)));
  };
  for (std::size_t joint = 0; joint < model.joints.size(); ++joint) {
    const std::size_t node = model.joints[joint].node;
    EXPECT_EQ(pickAt((placed[node][3] + placed[node + 1][3]) / 2.0F), joint);
  }
  EXPECT_FALSE(pickAt(Vec3(0))) << "the head has no joint";
  EXPECT_FALSE(pickAt(Vec3(-3, 0, 0)));
  EXPECT_EQ(model.nodes[tipBelow(model, 0)].name, "tip");
}

TEST(Mirror, PutsEachPartWhereAMirrorShowsItsOpposite) {
  // The legs are alike only in position, and the second is turned round, so that its axes run the other way.
  const test::TempFolder folder;
  const Model model = loadLuaModel(folder.write("model.lua", R"(
    local root = gr.node('root')
    for i, leg in ipairs{{-1, 0}, {1, 180}} do
      local joint, foot = gr.joint('leg' .. i, {-90, 0, 90}, {-90, 0, 90}), gr.node('foot')
      joint:translate(leg[1], 0, 0) joint:rotate('y', leg[2]) foot:translate(-1, -2, 0)
      joint:set_range('z', {-90, 0, 90}) joint:set_range('stretch', {0.1, 1, 3}) joint:set_range('slide', {-1, 0, 1})
      joint:add_child(foot) root:add_child(joint)
    end
    root:add_child(gr.sphere('body'))
    return root)"),
                                   {});
  Random random;
  JointPoses pose(2);
  for (JointPose& joint : pose) joint = {random.inBall(), 2.0F + random.inBall(), random.inBall()};
  const std::vector<Mat4> before = model.placed(model.poseOf(pose));
  const std::vector<Mat4> after = model.placed(model.poseOf(mirrored(model, pose)));
  EXPECT_LT(glm::distance(after[2][3], before[4][3] * Vec4(-1, 1, 1, 1)), 1e-5F);
  EXPECT_LT(glm::distance(after[4][3], before[2][3] * Vec4(-1, 1, 1, 1)), 1e-5F);
}

}  // namespace
}  // namespace zygote
