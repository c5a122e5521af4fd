// The vertex shader's skinning of real rigs, against the same sum made on the CPU.
#include "scene/import.hpp"
#include "studio.hpp"

namespace zygote::test {
namespace {

class Skinning : public Studio {
 protected:
  /// A model with no bones, whose vertices and normals are already where the pose puts them.
  static std::shared_ptr<Model> baked(const Model& model, const std::vector<Mat4>& matrices) {
    auto result = std::make_shared<Model>();
    for (const SceneNode& node : model.nodes) {
      if (node.bones.empty()) continue;
      Primitive mesh = *node.primitive;
      for (Vertex& vertex : mesh.vertices) {
        Mat4 blended(0);
        for (int slot = 0; slot < 4; ++slot) {
          const Bone& bone = node.bones[vertex.bones[static_cast<std::size_t>(slot)]];
          blended += matrices[bone.node] * bone.inverseBind * vertex.weights[slot];
        }
        vertex.position = blended * Vec4(vertex.position, 1);
        vertex.normal = glm::normalize(glm::transpose(glm::inverse(Mat3(blended))) * vertex.normal);
      }
      result->nodes.push_back({.primitive = std::make_shared<Primitive>(std::move(mesh)), .material = node.material});
    }
    return result;
  }

  void expectToMatchTheCpu(const Path& file) {
    const Model rig = importModel(file, warnings.sink());
    const Sphere bounds = rig.bounds;
    const Mat4 fit = placed(-bounds.centre / bounds.radius, Vec3(1 / bounds.radius));
    frame.atmosphere.ambient = Vec3(0.2F);
    frame.atmosphere.light = Vec3(0.6F);
    frame.atmosphere.towardLight = glm::normalize(Vec3(1, 1, 1));
    lookFrom({1, 0.5F, 1.7F});
    const auto shootAlone = [&](const std::shared_ptr<const Model>& model, const std::vector<Mat4>& matrices) {
      frame.actors = {{.model = model, .transform = fit, .keepDetail = true}};
      frame.placedNodes = matrices;
      return shoot();
    };
    const Image atRest = shootAlone(std::make_shared<Model>(rig), rig.placed(rig.restPose()));

    ASSERT_FALSE(rig.clips.empty());
    Pose pose = rig.restPose();
    for (const Clip& clip : rig.clips) {
      SCOPED_TRACE(clip.name);
      clip.blendInto(pose, 0.3 * clip.seconds, 0.8F);
      const Image onGpu = shootAlone(std::make_shared<Model>(rig), rig.placed(pose));
      const std::shared_ptr<Model> reference = baked(rig, rig.placed(pose));
      EXPECT_LE(differing(onGpu, shootAlone(reference, reference->placed())), 4);
      EXPECT_GT(differing(onGpu, atRest), 40);
    }
  }
};

TEST_F(Skinning, OfMayariMatchesTheCpuAsHerClipsAreBlendedIn) {
  expectToMatchTheCpu(sourceRoot() / "model/mayari/mayari.glb");
}

TEST_F(Skinning, OfAColladaRigMatchesTheCpu) {
  const Path file = "/usr/share/assimp/models/Collada/library_animation_clips.dae";
  if (!exists(file)) GTEST_SKIP() << "assimp-testmodels is not installed";
  expectToMatchTheCpu(file);
}

}  // namespace
}  // namespace zygote::test
