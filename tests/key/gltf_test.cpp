#include "export/gltf_writer.hpp"

#include <assimp/scene.h>
#include <gtest/gtest.h>

#include <assimp/Importer.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>

#include "core/random.hpp"
#include "export/decompose.hpp"
#include "scene/import.hpp"
#include "scene/lua_model.hpp"
#include "scene/wave.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

using Matrices = std::map<std::string, Mat4>;

Mat4 toMatrix(const aiMatrix4x4& rows) {
  Mat4 matrix;
  for (unsigned i = 0; i < 16; ++i) glm::value_ptr(matrix)[i] = rows[i % 4][i / 4];
  return matrix;
}

Vec3 toVector(const aiVector3D& vector) {
  return {vector.x, vector.y, vector.z};
}

/// Poses the scene as any player of Assimp's data would, with none of the project's code.
void place(const aiNode& node, const aiAnimation& animation, int frame, const Mat4& above, Matrices& placed) {
  Mat4 local = toMatrix(node.mTransformation);
  for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
    if (channel->mNodeName != node.mName) continue;
    const aiQuatKey& key = channel->mRotationKeys[frame];
    EXPECT_NEAR(key.mTime / animation.mTicksPerSecond, frame / 30.0, 1e-5);
    const Placement rigid{toVector(channel->mPositionKeys[0].mValue),
                          Quat(key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z)};
    local = glm::scale(rigid.matrix(), toVector(channel->mScalingKeys[0].mValue));
  }
  EXPECT_TRUE(placed.emplace(node.mName.C_Str(), above * local).second) << "a repeated name";
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
    place(*child, animation, frame, above * local, placed);
  }
}

/// Every corner of every triangle, depth first.
void collect(const aiScene& scene, const aiNode& node, const Matrices& placed, std::vector<Vec3>& corners) {
  for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
    const aiMesh& mesh = *scene.mMeshes[index];
    std::vector<Mat4> moves(mesh.mNumVertices, mesh.HasBones() ? Mat4(0) : placed.at(node.mName.C_Str()));
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
      const Mat4 move = placed.at(bone->mName.C_Str()) * toMatrix(bone->mOffsetMatrix);
      for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
        moves[weight.mVertexId] += move * weight.mWeight;
      }
    }
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
      for (const unsigned vertex : std::span(face.mIndices, face.mNumIndices)) {
        corners.emplace_back(moves[vertex] * Vec4(toVector(mesh.mVertices[vertex]), 1));
      }
    }
  }
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) collect(scene, *child, placed, corners);
}

void expectSamePoses(const char* name) {
  const Model model = loadLuaModel(test::sourceRoot() / "tests/scene/models" / name, {});
  KeyFile keys{12};
  applyWave(keys, model, std::vector<std::size_t>{0, 1, 2, 3, 4}, {.amplitude = 20, .roundness = 0.7F, .spacing = 3});
  const Clip clip = makeClip(keys, model);
  const std::string bytes = encodeGlb(model, {clip});
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, "glb");
  ASSERT_TRUE(scene) << importer.GetErrorString();
  ASSERT_EQ(scene->mNumAnimations, 1U);

  for (const int frame : {0, 5, 12}) {
    Matrices matrices;
    place(*scene->mRootNode, *scene->mAnimations[0], frame, Mat4(1), matrices);
    std::vector<Vec3> corners;
    collect(*scene, *scene->mRootNode, matrices, corners);

    Pose pose = model.restPose();
    clip.blendInto(pose, frame / double{kClipFramesPerSecond});
    std::size_t count = 0;
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
      if (!model.nodes[node].primitive) continue;
      const std::vector<Vec3> expected = model.placedVertices(node, model.placed(pose));
      for (const std::uint32_t index : model.nodes[node].primitive->indices) {
        ASSERT_LT(glm::distance(corners.at(count++), expected[index]), 1e-4F)
            << model.nodes[node].name << " at " << frame;
      }
    }
    EXPECT_EQ(count, corners.size());
  }
}

TEST(Gltf, AShearedMirroredAndFlattenedPuppetReadsBackInTheSamePoses) {
  expectSamePoses("oddities.lua");
}

TEST(Gltf, ASkinnedTailReadsBackInTheSamePoses) {
  expectSamePoses("tadpole.lua");
}

TEST(Gltf, AnExportComesBackInTheSameColours) {
  const test::TempFolder folder;
  const Model model = loadLuaModel(test::sourceRoot() / "model/sperm.lua", {});
  const Model imported = importModel(folder.write("a.glb", encodeGlb(model, {})), {});
  for (const SceneNode& shape : model.nodes) {
    EXPECT_TRUE(!shape.primitive || std::ranges::any_of(imported.nodes, [&](const SceneNode& other) {
      return other.primitive && glm::distance(other.material.diffuse, shape.material.diffuse) < 1e-3F;
    })) << shape.name;
  }
}

TEST(Decompose, ThePartsOfAnyAffineMatrixMultiplyBackToIt) {
  Random random(5);
  for (int trial = 0; trial < 3000; ++trial) {
    Mat4 matrix(1);
    for (int step = 0; step <= trial % 3; ++step) {
      Vec3 scale = random.inBall() * 3.0F;
      while (random.chance(0.3F)) scale[static_cast<int>(random.below(3))] = 0;
      matrix = glm::scale(matrix * Placement{random.inBall(), facing(random.direction())}.matrix(), scale);
    }
    const Decomposition parts = decompose(matrix);
    const Mat4 product = glm::scale(Placement{parts.translation, parts.outerTurn}.matrix(), parts.scale) *
                         glm::mat4_cast(parts.innerTurn);
    for (int column = 0; column < 4; ++column)
      ASSERT_LT(glm::distance(product[column], matrix[column]), 1e-4F) << trial;
    if (trial % 3 == 0) {
      ASSERT_EQ(parts.innerTurn, Quat(1, 0, 0, 0)) << trial;
    }
  }
}

}  // namespace
}  // namespace zygote
