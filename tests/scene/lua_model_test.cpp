#include "scene/lua_model.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "support/files.hpp"

namespace zygote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

MATCHER_P(IsAt, expected, "") {
  return glm::distance(Vec3(arg), expected) < 1e-4F;
}

class LuaModel : public testing::Test {
 protected:
  Model load(const std::string& source) { return loadLuaModel(folder.write("model.lua", source), warnings.sink()); }
  std::string errorOf(const std::string& source) {
    return test::errorFrom([&] { load(source); });
  }
  Model sample(const char* name) {
    return loadLuaModel(test::sourceRoot() / "tests/scene/models" / name, warnings.sink());
  }

  static std::vector<std::string> jointNames(const Model& model) {
    std::vector<std::string> names(model.joints.size());
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = model.joints[i].name;
    return names;
  }

  test::TempFolder folder;
  test::Warnings warnings;
};

TEST_F(LuaModel, ACallOfMeshAnywhereReversesTheOrderOfTransforms) {
  const std::string ball = "local s = gr.sphere('s') s:translate(1, 0, 0) s:rotate('z', 90) s:scale(2, 2, 2) ";
  EXPECT_THAT(load(ball + "return s").placed()[0][3], IsAt(Vec3(1, 0, 0)));
  EXPECT_THAT(load(ball + "gr.mesh('cube', 'unused') return s").placed()[0][3], IsAt(Vec3(0, 2, 0)));
  EXPECT_THAT(load(ball + "if false then gr.mesh('cube', 'never') end return s").placed()[0][3], IsAt(Vec3(1, 0, 0)));
  EXPECT_THAT(load(ball + "gr.blob('b', 1) return s").placed()[0][3], IsAt(Vec3(1, 0, 0)));
}

TEST_F(LuaModel, AJointTurnsAboutXThenYWithinItsRange) {
  const Model model = load(
      "local j = gr.joint('j', {-30, 100, 30}, {-45, 10, 45}) j:scale(1, 2, 3) "
      "local s = gr.sphere('s') s:translate(1, 2, 3) j:add_child(s) return j");
  const auto expected = [](float x, float y) {
    const Mat4 turned = glm::rotate(glm::scale(Mat4(1), Vec3(1, 2, 3)), glm::radians(x), kRight);
    return Vec3(glm::rotate(turned, glm::radians(y), kUp) * Vec4(1, 2, 3, 1));
  };
  EXPECT_THAT(model.placed()[1][3], IsAt(expected(30, 10)));
  EXPECT_THAT(model.placed(model.poseOf({{glm::radians(Vec3(-20, -90, 50)), Vec3(2), Vec3(3)}}))[1][3],
              IsAt(expected(-20, -45)));
}

TEST_F(LuaModel, AJointThatIsGivenTheRangesSlidesThenTurnsAboutXYAndZThenStretches) {
  const Model model = load(
      "local j = gr.joint('j', {-30, 20, 30}, {-45, 10, 45}) j:scale(1, 2, 3) j:set_range('Z', {-90, 30, 90}) "
      "j:set_range('stretch', {0.5, 1, 2}) j:set_range('slide_y', {-1, 0.5, 1}) "
      "local s = gr.sphere('s') s:translate(1, 2, 3) j:add_child(s) return j");
  const auto expected = [](float z, Vec3 stretch, float slide) {
    Mat4 matrix = glm::translate(glm::scale(Mat4(1), Vec3(1, 2, 3)), kUp * slide);
    for (const auto& [degrees, axis] : {std::pair(20.0F, kRight), std::pair(10.0F, kUp), std::pair(z, -kForward)})
      matrix = glm::rotate(matrix, glm::radians(degrees), axis);
    return Vec3(glm::scale(matrix, stretch) * Vec4(1, 2, 3, 1));
  };
  EXPECT_THAT(model.placed()[1][3], IsAt(expected(30, Vec3(1), 0.5F)));
  const JointPose pose{glm::radians(Vec3(20, 10, -120)), {0.1F, 1.5F, 2}, Vec3(-3)};
  EXPECT_THAT(model.placed(model.poseOf({pose}))[1][3], IsAt(expected(-90, {0.5F, 1.5F, 2}, -1)));
}

TEST_F(LuaModel, AFourthRangeIsStillSurplusAndABadSetRangeIsAnError) {
  EXPECT_EQ(load("return gr.joint('j', {0, 0, 0}, {0, 0, 0}, {-9, 5, 9})").joints[0].initial, JointPose{});
  const std::string joint = "local j = gr.joint('j', {0, 0, 0}, {0, 0, 0})\n";
  for (const auto& [call, cause] : {std::pair("j:set_range('w', {0, 0, 0})", "the axis must be"),
                                    std::pair("j:set_range('stretch_x', {0, 1, 2})", "must be above 0"),
                                    std::pair("j:set_range('z', 5)", "the range must be"),
                                    std::pair("gr.node('n'):set_range('z', {0, 0, 0})", "is not a gr.joint")}) {
    EXPECT_THAT(errorOf(joint + call + " return j"), testing::AllOf(HasSubstr("model.lua:2:"), HasSubstr(cause)));
  }
  EXPECT_THAT(errorOf(joint + "for i = 1, 9 do local p = gr.joint('p', {0, 0, 0}, {0, 0, 0}) "
                              "p:set_range('stretch', {1, 1, 1e6}) p:add_child(j) j = p end return j"),
              HasSubstr("beyond all measure"));
}

TEST_F(LuaModel, EveryOddityOfThePublicPuppetsLoads) {
  const Model model = sample("oddities.lua");
  EXPECT_THAT(warnings.messages, testing::IsEmpty());
  EXPECT_THAT(jointNames(model), ElementsAre("left arm", "hand", "right arm", "hand@2", "@1"));
  EXPECT_FLOAT_EQ(model.joints[1].initial.angles.x, glm::radians(60.0F));
  EXPECT_EQ(model.nodes[1].material.diffuse, Vec3(1, 0.4F, 0.2F));
  EXPECT_EQ(model.nodes[3].material.diffuse, Material{}.diffuse);
  // The torso's turn and then its scale reach the arm that hangs on it.
  const Vec3 shoulder = Vec3(2, 3, 1) * (glm::angleAxis(glm::radians(10.0F), -kForward) * Vec3(-0.7F, 0.4F, 0));
  EXPECT_THAT(model.placed()[model.joints[0].node][3], IsAt(shoulder));
  for (std::size_t node = 0; node < model.nodes.size(); ++node) {
    for (const Vec3 vertex : model.placedVertices(node, model.placed())) {
      ASSERT_LE(glm::distance(vertex, model.bounds.centre), model.bounds.radius);
    }
  }
}

TEST_F(LuaModel, EveryJointGetsANameThatAKeyFileCanHold) {
  const Model model = load(
      "local r = gr.node('r') for _, name in ipairs{'a', 'a@2', 'a', '', '', ' b\\t c\\n', '#d'} do "
      "r:add_child(gr.joint(name, {0, 0, 0}, {0, 0, 0})) end return r");
  EXPECT_THAT(jointNames(model), ElementsAre("a", "a@2", "a@3", "@1", "@2", "b c", "@#d"));
}

TEST_F(LuaModel, AnotherShapeIsAnObjFileOrElseAStandIn) {
  folder.write("fin.obj", "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nf 1 2 3 4\n");
  EXPECT_EQ(load("return gr.mesh('fin', 'f')").nodes[0].primitive->indices.size(), 6U);
  EXPECT_THAT(warnings.messages, testing::IsEmpty());
  EXPECT_TRUE(load("\nreturn gr.mesh('suzanne', 's')").nodes[0].primitive);
  EXPECT_THAT(warnings.messages, ElementsAre(HasSubstr("model.lua:2: there is no 'suzanne.obj'")));
  folder.write("fin.obj", "v 0 0 0\nv 2 nan 0\n");
  folder.write("parts/fin.obj", "not read, since it is not beside the model");
  for (const char* slash : {"/", "\\"})
    EXPECT_EQ(errorOf(std::string("return gr.mesh([[parts") + slash + "fin]], 'f')"), "no error");
  EXPECT_THAT(errorOf("return gr.mesh('fin', 'f')"), HasSubstr("fin.obj:2:"));
}

TEST_F(LuaModel, ABadModelIsRefusedWithItsLine) {
  const std::string start = "local a, b = gr.node('a'), gr.sphere('b') a:add_child(b)\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"b:add_child(a) return a", "this makes a cycle"},
      {"a:add_child(nil)", "the child must be a node, not nil"},
      {"a.translate(1, 2, 3)", "what comes before ':translate' must be a node"},
      {"a:translate(1, 2)", "z must be a number, not nil"},
      {"a:scale(1, math.huge, 1)", "y must be a finite number"},
      {"a:rotate('w', 1)", "the axis must be 'x', 'y' or 'z'"},
      {"b:set_material(a)", "the argument of set_material must be a material"},
      {"gr.membrane{opacty = 1}", "membrane has no field 'opacty'; did you mean 'opacity'?"},
      {"gr.blob('c', function() return -1 end)", "a blob's radius must be above 0"},
      {"gr.lathe('c', {{1, 0}})", "a profile needs"},
      {"a:add_child(gr.strand('c', {a, gr.node('d')}, 1)) return a", "'c' runs through 'd', which is not in the model"},
      {"local c = gr.node('c') for i = 1, 9 do c:scale(1e9, 1, 1) end return c", "'c' is moved or scaled beyond"},
      {"a = nil", "the file must end by returning its root node"},
      {"pcall(function() while true do gr.node('') end end)", "the model has more than 10000 nodes"},
      {"a = gr.node('') for i = 1, 60 do local c = gr.node('') c:add_child(a) c:add_child(a) a = c end return a",
       "the model has more than 10000 nodes"},
      {"for i = 1, 600 do local c = gr.node('') c:add_child(a) a = c end return a", "nodes are nested more than 500"}};
  for (const auto& [source, cause] : cases) EXPECT_THAT(errorOf(start + source), HasSubstr("model.lua:2: " + cause));
}

TEST_F(LuaModel, AFusedNodeIsOneMeshWithItsPartsInPlace) {
  const Model model = sample("tadpole.lua");
  ASSERT_EQ(model.nodes[3].name, "eyes");
  EXPECT_EQ(model.nodes[4].name, "tail1");
  EXPECT_EQ(model.nodes[3].material.glow, Vec3(0.4F, 0.3F, 0.1F));
  EXPECT_EQ(model.nodes[3].primitive->indices.size(), 2U * 80 * 3);
  for (const Vec3 vertex : model.placedVertices(3, model.placed())) {
    EXPECT_NEAR(glm::distance(vertex, Vec3(std::copysign(0.22F, vertex.x), 0.22F, -0.3F)), 0.1F, 1e-5F);
  }
}

TEST_F(LuaModel, AStrandFollowsItsJoints) {
  const Model model = sample("tadpole.lua");
  const std::size_t tail = model.nodes.size() - 1;
  const std::vector<Mat4> placed = model.placed(model.poseOf(JointPoses(model.joints.size(), {{0.1F, 0.2F, 0}})));
  const std::vector<Vec3> vertices = model.placedVertices(tail, placed);
  EXPECT_LT(glm::distance(vertices.back(), Vec3(placed[tail - 1][3])), 0.02F);
  for (const Joint& joint : model.joints) {
    const auto isRound = [&](Vec3 vertex) { return glm::distance(vertex, Vec3(placed[joint.node][3])) < 0.17F; };
    EXPECT_GE(std::count_if(vertices.begin(), vertices.end(), isRound), 8) << joint.name;
  }
}

TEST_F(LuaModel, ALimbAddedTwiceIsSkinnedToItsOwnJointsInEachPlace) {
  const Model model = load(
      "local limb, j, tip = gr.node('limb'), gr.joint('j', {-90, 0, 90}, {0, 0, 0}), gr.node('tip') "
      "tip:translate(0, 0, 1) j:add_child(tip) limb:add_child(j) limb:add_child(gr.strand('s', {j, tip}, 0.1)) "
      "local root = gr.node('root') root:add_child(limb) root:add_child(limb) return root");
  ASSERT_THAT(jointNames(model), ElementsAre("j", "j@2"));
  EXPECT_EQ(model.nodes[4].bones.at(0).node, model.joints[0].node);
  EXPECT_EQ(model.nodes[8].bones.at(0).node, model.joints[1].node);
}

}  // namespace
}  // namespace zygote
