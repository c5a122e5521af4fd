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

aiVector3D mixed(const aiVector3D& from, const aiVector3D& to, float share) {
  return from + (to - from) * share;
}

aiQuaternion mixed(const aiQuaternion& from, const aiQuaternion& to, float share) {
  aiQuaternion result;
  aiQuaternion::Interpolate(result, from, to, share);
  return result.Normalize();
}

/// As glTF's LINEAR samplers are played.
template <typename Key>
auto valueAt(const Key* keys, unsigned count, double ticks) {
  if (count == 1) return keys->mValue;
  const Key* next = std::find_if(keys + 1, keys + count - 1, [ticks](const Key& key) { return key.mTime > ticks; });
  const Key* last = next - 1;
  return mixed(last->mValue, next->mValue, static_cast<float>((ticks - last->mTime) / (next->mTime - last->mTime)));
}

/// Poses the scene as any player of Assimp's data would, with none of the project's code.
void place(const aiNode& node, const aiAnimation& animation, double seconds, const Mat4& above, Matrices& placed) {
  Mat4 local = toMatrix(node.mTransformation);
  for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
    if (channel->mNodeName != node.mName) continue;
    const double ticks = seconds * animation.mTicksPerSecond;
    const aiQuaternion turn = valueAt(channel->mRotationKeys, channel->mNumRotationKeys, ticks);
    const Placement rigid{toVector(valueAt(channel->mPositionKeys, channel->mNumPositionKeys, ticks)),
                          Quat(turn.w, turn.x, turn.y, turn.z)};
    local = glm::scale(rigid.matrix(), toVector(valueAt(channel->mScalingKeys, channel->mNumScalingKeys, ticks)));
  }
  EXPECT_TRUE(placed.emplace(node.mName.C_Str(), above * local).second) << "a repeated name";
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
    place(*child, animation, seconds, above * local, placed);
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

Model sampleModel(const char* name) {
  return loadLuaModel(test::sourceRoot() / "tests/scene/models" / name, {});
}

KeyFile waveOn(const Model& model) {
  KeyFile keys{12};
  applyWave(keys, model, std::vector<std::size_t>{0, 1, 2, 3, 4}, {.amplitude = 20, .roundness = 0.7F, .spacing = 3});
  return keys;
}

void expectSamePoses(const Model& model, const KeyFile& keys, std::initializer_list<double> frames) {
  const Clip clip = makeClip(keys, model);
  const std::string bytes = encodeGlb(model, {clip});
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, "glb");
  ASSERT_TRUE(scene) << importer.GetErrorString();
  ASSERT_EQ(scene->mNumAnimations, 1U);

  for (const double frame : frames) {
    Matrices matrices;
    place(*scene->mRootNode, *scene->mAnimations[0], frame / 30, Mat4(1), matrices);
    std::vector<Vec3> corners;
    collect(*scene, *scene->mRootNode, matrices, corners);

    Pose pose = model.restPose();
    clip.blendInto(pose, frame / double{kClipFramesPerSecond});
    std::size_t count = 0;
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
      if (!model.nodes[node].primitive) continue;
      const std::vector<Vec3> expected = model.placedVertices(node, model.placed(pose));
      for (const std::uint32_t index : model.nodes[node].primitive->indices) {
        ASSERT_LT(glm::distance(corners.at(count++), expected[index]), 1e-3F)
            << model.nodes[node].name << " at " << frame;
      }
    }
    EXPECT_EQ(count, corners.size());
  }
}

TEST(Gltf, AShearedMirroredAndFlattenedPuppetReadsBackInTheSamePoses) {
  const Model model = sampleModel("oddities.lua");
  expectSamePoses(model, waveOn(model), {0, 5, 12});
}

TEST(Gltf, ASkinnedTailReadsBackInTheSamePoses) {
  const Model model = sampleModel("tadpole.lua");
  expectSamePoses(model, waveOn(model), {0, 5, 12});
}

TEST(Gltf, SmoothKeysStepsTwistsStretchesAndSlidesReadBackInTheSamePoses) {
  const Model model = sampleModel("pulser.lua");
  KeyFile keys = loadKeys(test::sourceRoot() / "tests/scene/models/pulser.key", model, {});
  expectSamePoses(model, keys, {0, 1, 2, 5, 6, 7, 9, 11, 12});
  // A step holds until its last moment, and does not slope through its last frame.
  keys.tracks = {{"the step", keys.trackOf("the step")}};
  expectSamePoses(model, keys, {6.5, 6.9, 7.1, 11.9});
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
