#include "assetgen/mayari/rigged_figure.hpp"

#include "scene/transforms.hpp"

namespace zygote::assetgen {

Model RiggedFigure::model() const {
  Model model;
  SceneNode skin{.name = "skin", .primitive = std::make_shared<Primitive>(mesh), .material = {.diffuse = Vec3(1)}};
  for (const Bone& bone : bones) {
    skin.bones.push_back({model.nodes.size(), moved(-bone.at)});
    model.nodes.push_back({bone.name, bone.parent, moved(bone.parent ? bone.at - bones[*bone.parent].at : bone.at)});
  }
  model.nodes.push_back(skin);
  for (const Animation& animation : animations) {
    Clip& clip = model.clips.emplace_back(Clip{animation.name, animation.seconds});
    for (const Motion& motion : animation.motions) {
      Clip::Channel& channel = clip.channels.emplace_back(Clip::Channel{motion.bone});
      for (int key = 0; key <= animation.keys; ++key) {
        const double seconds = clip.seconds * key / animation.keys;
        const NodePose pose =
            motion.poseAt(static_cast<float>(key % animation.keys) / static_cast<float>(animation.keys));
        channel.translations.push_back({seconds, Vec3(model.nodes[motion.bone].transform[3]) + pose.translation});
        channel.rotations.push_back({seconds, pose.rotation});
        channel.scales.push_back({seconds, pose.scale});
      }
    }
  }
  return model;
}

}  // namespace zygote::assetgen
