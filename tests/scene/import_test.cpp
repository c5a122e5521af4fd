#include "scene/import.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/file.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Where Debian's assimp-testmodels puts them.
Path testModels() {
  return "/usr/share/assimp/models";
}

constexpr std::string_view kTwoTriangles =
    "mtllib tile.mtl\r\nv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nv 1 1 0\r\nvt 0 0\r\nvt 1 0\r\nvt 0 1\r\n"
    "usemtl painted\r\nf 1/1 2/2 3/3\r\nusemtl red\r\nf 2 4 3";
constexpr std::string_view kTwoMaterials =
    "\xef\xbb\xbfnewmtl painted\nKd 1 1 1\nmap_Kd tile.png\nnewmtl red\nKd 0.9 0.1 0.2\nKs 0.5 0.5 0.5\nNs 40\nKe 0 0 "
    "0.25";

void ignore(const std::string& /*warning*/) {}

std::vector<SceneNode> shapesOf(const Model& model) {
  std::vector<SceneNode> shapes = model.nodes;
  std::erase_if(shapes, [](const SceneNode& node) { return !node.primitive; });
  return shapes;
}

std::vector<Vec3> verticesAt(const Model& rig, const Clip& clip, double time) {
  Pose pose = rig.restPose();
  clip.blendInto(pose, time);
  const std::vector<Mat4> placed = rig.placed(pose);
  std::vector<Vec3> all;
  for (std::size_t node = 0; node < placed.size(); ++node) {
    const std::vector<Vec3> some = rig.placedVertices(node, placed);
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

TEST(Import, ReadsAnObjWithItsMaterialsAndTexture) {
  const test::TempFolder folder;
  test::Warnings warnings;
  const Image picture(2, 3, {10, 20, 30});
  folder.write("tile.png", encodePng(picture));
  folder.write("tile.mtl", kTwoMaterials);
  const std::vector<SceneNode> shapes = shapesOf(importModel(folder.write("tile.obj", kTwoTriangles), warnings.sink()));

  EXPECT_THAT(warnings.messages, ElementsAre());
  ASSERT_EQ(shapes.size(), 2);
  ASSERT_TRUE(shapes[0].material.texture);
  EXPECT_EQ(*shapes[0].material.texture, picture);
  for (const Vertex& vertex : shapes[0].primitive->vertices) {
    EXPECT_EQ(vertex.uv, Vec2(vertex.position.x, 1 - vertex.position.y));
    EXPECT_EQ(vertex.normal, Vec3(0, 0, 1));
  }
  EXPECT_LT(glm::distance(shapes[1].material.diffuse, Vec3(0.9F, 0.1F, 0.2F)), 1e-6F);
  EXPECT_EQ(shapes[1].material.glow, Vec3(0, 0, 0.25F));
  EXPECT_EQ(shapes[1].material.shininess, 40);
}

TEST(Import, WarnsOnceOfWhatIsMissingAndStandsIn) {
  const test::TempFolder folder;
  const Path file = folder.write("tile.obj", kTwoTriangles);
  test::Warnings noMaterials;
  EXPECT_FALSE(shapesOf(importModel(file, noMaterials.sink())).empty());
  EXPECT_THAT(noMaterials.messages, ElementsAre(HasSubstr("tile.mtl")));

  folder.write("tile.mtl", kTwoMaterials);
  test::Warnings noTexture;
  EXPECT_TRUE(shapesOf(importModel(file, noTexture.sink()))[0].material.texture);
  EXPECT_THAT(noTexture.messages, ElementsAre(AllOf(HasSubstr("tile.obj"), HasSubstr("tile.png"))));
}

TEST(Import, RefusesABadFileWithItsNameAndTheCause) {
  const test::TempFolder folder;
  test::Warnings warnings;
  const auto errorOf = [&](const Path& file) { return test::errorFrom([&] { importModel(file, warnings.sink()); }); };
  EXPECT_THAT(errorOf(folder / "absent.glb"), HasSubstr("absent.glb: cannot"));
  EXPECT_THAT(errorOf(folder.write("empty.dae", "")), HasSubstr("empty.dae: is empty"));
  EXPECT_THAT(errorOf(folder.write("notes.txt", "hello")), HasSubstr("notes.txt: is not a kind of model"));
  EXPECT_THAT(errorOf(folder.write("cut.gltf", "{\"asset\": ")), HasSubstr("cut.gltf: is not a usable model"));
  EXPECT_THAT(errorOf(folder.write("nan.obj", "v 0 0 0\nv 0 nan 0\n")), HasSubstr("nan.obj:2: 'nan' is not"));
  EXPECT_THAT(errorOf(folder.write("uv.obj", "v 0 0 0\nf 1/1 1/1 1/1\n")), HasSubstr("uv.obj:2: a face refers"));
}

/// A model of one triangle, beside a picture called "my skin.png".
class OrdinaryFile : public testing::Test {
 protected:
  OrdinaryFile() { folder.write("my skin.png", encodePng(picture)); }

  SceneNode shapeOf(const Path& file) { return shapesOf(importModel(file, warnings.sink())).at(0); }

  SceneNode objWith(const std::string& material) {
    folder.write("a.mtl", "newmtl Material #25\n" + material);
    return shapeOf(
        folder.write("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nusemtl Material #25\nf 1/1 2/1 3/1"));
  }

  Material gltfWith(const std::string& material) {
    const std::array<Vec3, 3> corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};
    folder.write("my mesh.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
    return shapeOf(folder.write("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
      "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
      "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "my%20mesh.bin", "byteLength": 36}],
      "images": [{"uri": "my%20skin.png"}], "textures": [{"source": 0}], "materials": [{)" +
                                              material + "}]}"))
        .material;
  }

  Image picture{2, 3, {10, 20, 30}};
  test::TempFolder folder;
  test::Warnings warnings;
};

TEST_F(OrdinaryFile, AnObjLineIsContinuedByABackslash) {
  const SceneNode shape =
      shapeOf(folder.write("a.obj", "v 0 0 0\r\nv 2 0 \\ \r\n  5\r\nv 1 2 0\r\nf 1 \\\r\n2 \\\r\n3"));
  EXPECT_EQ(shape.primitive->vertices.at(1).position, Vec3(2, 0, 5));
  EXPECT_THAT(test::errorFrom([&] { shapeOf(folder.write("b.obj", "v 0 \\\n0 0\nv x")); }), HasSubstr("b.obj:3:"));
}

TEST_F(OrdinaryFile, ATextureIsAllOfTheColourWhereKdIsBlackOrAbsent) {
  EXPECT_EQ(objWith("map_Kd my skin.png").material.diffuse, Vec3(1));
  EXPECT_EQ(objWith("Kd 0 0 0\nmap_Kd my skin.png").material.diffuse, Vec3(1));
  EXPECT_EQ(objWith("Kd 1 0.5 0\nmap_Kd my skin.png").material.diffuse, Vec3(1, 0.5F, 0));
  EXPECT_EQ(objWith("Kd 0 0 0").material.diffuse, Vec3(0));
}

TEST_F(OrdinaryFile, ATextureIsScaledAndOffset) {
  const SceneNode shape = objWith("map_Kd -s 4 2 1 -clamp off -o 0.5 0.25 my skin.png");
  EXPECT_EQ(shape.primitive->vertices.at(0).uv, Vec2(4.5F, 1 - 2.25F));
  EXPECT_EQ(*shape.material.texture, picture);
}

TEST_F(OrdinaryFile, AnotherMachinesPathIsLookedForBesideTheModel) {
  for (const std::string path : {R"(C:\Users\me\My Art\my skin.png)", "/Users/me/art/my skin.png"}) {
    EXPECT_EQ(*objWith("map_Kd " + path).material.texture, picture) << path;
  }
  EXPECT_THAT(warnings.messages, ElementsAre());
}

TEST_F(OrdinaryFile, ANormalThatIsNoNumberIsWorkedOutAgain) {
  const SceneNode shape =
      shapeOf(folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nvn nan -nan(ind) 0\nf 1//1 2//1 3//1"));
  EXPECT_EQ(shape.primitive->vertices.at(0).normal, Vec3(0, 0, 1));
  EXPECT_THAT(warnings.messages, ElementsAre(AllOf(HasSubstr("a.obj"), HasSubstr("normals"))));
}

TEST_F(OrdinaryFile, GltfHasEncodedNamesLinearColoursAndAlphaOnlyWhenBlended) {
  const std::string surface =
      R"("pbrMetallicRoughness": {"baseColorFactor": [0.214, 1, 0, 0.3], "baseColorTexture": {"index": 0}})";
  const Material opaque = gltfWith(surface);
  EXPECT_EQ(*opaque.texture, picture);
  EXPECT_LT(glm::distance(opaque.diffuse, Vec3(0.5F, 1, 0)), 0.01F);  // sRGB's middle grey.
  EXPECT_EQ(opaque.opacity, 1);
  EXPECT_EQ(gltfWith(surface + R"(, "alphaMode": "BLEND")").opacity, 0.3F);
  EXPECT_THAT(warnings.messages, ElementsAre());
}

TEST(Clip, InterpolatesLoopsAndBlendsOnlyWhatAClipKeys) {
  const Quat quarter = glm::angleAxis(kPi / 2, kUp);
  const Clip turn{"Armature|Turn", 2, {{.node = 0, .rotations = {{0, Quat(1, 0, 0, 0)}, {2, quarter}}}}};
  const Clip slide{"slide", 1, {{.node = 1, .translations = {{0, {3, 0, 0}}}}}};
  const Model rig{.nodes = {{.rest = NodePose{}}, {.parent = 0, .rest = NodePose{{1, 0, 0}}}}, .clips = {turn, slide}};
  EXPECT_EQ(rig.findClip("turn"), rig.clips.data());
  EXPECT_EQ(rig.findClip("walk"), nullptr);

  for (const double time : {1.0, 7.0, -1.0}) {
    Pose pose = rig.restPose();
    turn.blendInto(pose, time, 0.5F);
    slide.blendInto(pose, time, 0.5F);
    const Vec3 expected = 2.0F * Vec3(std::cos(kPi / 8), 0, -std::sin(kPi / 8));
    EXPECT_LT(glm::distance(Vec3(rig.placed(pose)[1][3]), expected), 1e-5F) << time;
  }
}

TEST(Import, ABadModelInAFolderSpoilsOnlyItself) {
  const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  const test::TempFolder folder;
  folder.write("good.obj", triangle);
  folder.write("bad.obj", "v 0 0\n");
  folder.write("odd.obj", "mtllib odd.mtl\n" + triangle);
  // Some properties come before any material.
  for (const char* materials : {"newmtl a\n", "map_Kd a.png\nKd 1 0 0\nd 1\nillum 2\nmap_Kd -clamp on a.png\n"}) {
    folder.write("odd.mtl", materials);
    EXPECT_GT(importModel(folder / "good.obj", ignore).bounds.radius, 0.5F);
    EXPECT_THAT(test::errorFrom([&] { importModel(folder / "bad.obj", ignore); }), HasSubstr("bad.obj:1: "));
    EXPECT_THAT(test::errorFrom([&] { importModel(folder / "odd.obj", ignore); }),
                testing::AnyOf("no error", HasSubstr("odd.obj: ")));
    EXPECT_THAT(test::errorFrom([&] { importModel(folder / "absent.obj", ignore); }), HasSubstr("absent.obj: "));
  }
}

TEST(Import, AModelThatIsDamagedOrAddedLaterDoesNotCrash) {
  const std::string model = "mtllib odd.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  for (const bool wasThere : {true, false}) {
    const test::TempFolder folder;
    if (wasThere) folder.write("odd.obj", model);
    if (wasThere) folder.write("odd.mtl", "newmtl a\n");
    if (!wasThere) folder.write("odd.obj", model);
    folder.write("odd.mtl", "map_Kd a.png\nKd 1 0 0\nd 1\nillum 2\nmap_Kd -clamp on a.png\n");
    EXPECT_THAT(test::errorFrom([&] { importModel(folder / "odd.obj", ignore); }),
                testing::AnyOf("no error", HasSubstr("odd.obj: ")));
  }
}

TEST(Import, MaterialsThatArriveLaterDoNotCrash) {
  const test::TempFolder folder;
  folder.write("odd.obj", "mtllib odd.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  folder.write("odd.mtl", "map_Kd a.png\nKd 1 0 0\nd 1\nillum 2\nmap_Kd -clamp on a.png\n");
  EXPECT_THAT(test::errorFrom([&] { importModel(folder / "odd.obj", ignore); }),
              testing::AnyOf("no error", HasSubstr("odd.obj: ")));
}

TEST(Import, AModelCutOffAnywhereLoadsOrIsRefusedByName) {
  const std::string whole = R"(MD5Version 10
commandline ""
numJoints 1
numMeshes 1
joints {
"root" -1 ( 0 0 0 ) ( 0 0 0 )
}
mesh {
numverts 3
vert 0 ( 0 0 ) 0 1
vert 1 ( 1 0 ) 1 1
vert 2 ( 0 1 ) 2 1
numtris 1
tri 0 0 1 2
numweights 3
weight 0 0 1 ( 0 0 0 )
weight 1 0 1 ( 1 0 0 )
weight 2 0 1 ( 0 1 0 )
}
)";
  const test::TempFolder folder;
  const auto outcome = [&](const std::string& text) {
    return test::errorFrom(
        [&] { importModel(folder.write("cut.md5mesh", text), [](const std::string& /*message*/) {}); });
  };
  EXPECT_EQ(outcome(whole), "no error");
  for (std::size_t end = whole.find('\n'); end != std::string::npos; end = whole.find('\n', end + 1)) {
    EXPECT_THAT(outcome(whole.substr(0, end + 1)), testing::AnyOf("no error", HasSubstr("cut.md5mesh: "))) << end;
  }
}

TEST(AssimpTestModels, SkinnedOnesLoadAndMove) {
  if (!std::filesystem::exists(testModels())) GTEST_SKIP() << "assimp-testmodels is not installed";
  for (const char* name :
       {"glTF2/simple_skin/simple_skin.gltf", "Collada/library_animation_clips.dae", "Collada/box_nested_animation.dae",
        "FBX/huesitos.fbx", "FBX/animation_with_skeleton.fbx", "X/Testwuson.X", "X/BCN_Epileptic.X"}) {
    SCOPED_TRACE(name);
    test::Warnings warnings;
    std::optional<Model> rig;
    EXPECT_EQ(test::errorFrom([&] { rig = importModel(testModels() / name, warnings.sink()); }), "no error");
    if (!rig) continue;
    bool skinned = false;
    for (const SceneNode& node : shapesOf(*rig)) skinned |= !node.bones.empty();
    EXPECT_TRUE(skinned);
    float farthest = 0;
    for (const Clip& clip : rig->clips) {
      const std::vector<Vec3> before = verticesAt(*rig, clip, 0);
      const std::vector<Vec3> after = verticesAt(*rig, clip, clip.seconds * 0.3);
      for (std::size_t i = 0; i < before.size(); ++i) farthest = std::max(farthest, glm::distance(before[i], after[i]));
    }
    EXPECT_GT(farthest, rig->bounds.radius * 0.01F);
    EXPECT_LT(farthest, rig->bounds.radius * 10);
  }
  EXPECT_THAT(
      test::errorFrom([] { importModel(testModels() / "X/anim_test.x", [](const std::string& /*message*/) {}); }),
      HasSubstr("anim_test.x: has no node for its bone 'joint3'"));
}

TEST(AssimpTestModels, EveryOneLoadsWholeOrIsRefusedByName) {
  if (!std::filesystem::exists(testModels())) GTEST_SKIP() << "assimp-testmodels is not installed";
  int loaded = 0;
  for (const char* folder : {"glTF2", "Collada", "OBJ", "MD5", "invalid"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(testModels() / folder)) {
      if (!entry.is_regular_file() || entry.file_size() > kMebibyte / 4) continue;
      SCOPED_TRACE(entry.path());
      test::Warnings warnings;
      try {
        for (const SceneNode& node : shapesOf(importModel(entry.path(), warnings.sink()))) {
          for (const std::uint32_t index : node.primitive->indices) ASSERT_LT(index, node.primitive->vertices.size());
          for (const Vertex& vertex : node.primitive->vertices) {
            ASSERT_NEAR(glm::length(vertex.normal), 1, 1e-3F);
            ASSERT_NEAR(glm::dot(vertex.weights, Vec4(1)), 1, 1e-3F);
          }
        }
        ++loaded;
      } catch (const Error& error) {
        EXPECT_THAT(error.what(), HasSubstr(entry.path().string() + ":"));
      }
    }
  }
  EXPECT_GT(loaded, 50);
}

}  // namespace
}  // namespace zygote
