#include "front/staging.hpp"

namespace zygote {
namespace {

constexpr Vec3 kBackground{0.045F, 0.06F, 0.09F};
constexpr Vec3 kSelection{1.05F, 0.6F, 0.12F};
constexpr Colour kEarlierSkin{0.35F, 0.55F, 1, 0.34F};
constexpr Colour kLaterSkin{0.4F, 1, 0.5F, 0.34F};

/// A disc of squares under the model, fading toward its rim.
void addGrid(const EditorState& state, Frame& frame) {
  constexpr int kCells = 8;
  constexpr float kReach = 1.5F;
  const Sphere& bounds = state.viewpoint.bounds();
  const Mat4 transform = state.viewpoint.modelTransform();
  const auto at = [&](Vec2 cell) {
    const Vec2 offset = cell * (bounds.radius * kReach / kCells);
    return Vec3(transform * Vec4(bounds.centre.x + offset.x, state.viewpoint.floor(), bounds.centre.z + offset.y, 1));
  };
  for (int across = -kCells; across <= kCells; ++across) {
    for (int along = -kCells; along < kCells; ++along) {
      const Vec2 from(along, across);
      const Vec2 to(along + 1, across);
      // A line is one pixel wide at any render scale.
      const float opacity = 0.25F * state.render.renderScale * (1 - glm::length(from + to) / (2 * kCells));
      if (opacity <= 0) continue;
      const Colour colour{0.5F, 0.65F, 0.85F, opacity};
      frame.lines.push_back({at(from), at(to), colour});
      frame.lines.push_back({at({from.y, from.x}), at({to.y, to.x}), colour});
    }
  }
}

void addOnionSkins(const EditorState& state, Frame& frame) {
  constexpr float kFramesApart = 2;
  const std::shared_ptr<const Model>& model = state.picker.onionSkin();
  for (const float step : {-2.0F, 2.0F, -1.0F, 1.0F}) {
    const JointPoses pose = state.animator.poseAt(state.animator.time() + step * kFramesApart);
    Actor& skin = frame.addActor(model, state.viewpoint.modelTransform(), model->poseOf(pose));
    skin.tint = faded(step < 0 ? kEarlierSkin : kLaterSkin, 1 / std::abs(step));
  }
}

}  // namespace

void fillStudio(const Viewpoint& viewpoint, const std::shared_ptr<const Model>& model, const JointPoses& poses,
                Frame& frame) {
  frame.clear();
  frame.camera = viewpoint.camera();
  frame.background = kBackground;
  frame.atmosphere.ambient = Vec3(0.3F);
  frame.atmosphere.towardLight = glm::normalize(Vec3(-0.4F, 0.7F, 0.6F));
  frame.atmosphere.light = Vec3(0.7F);
  frame.atmosphere.cameraLight = Vec3(0.2F);
  frame.addActor(model, viewpoint.modelTransform(), model->poseOf(poses));
}

void fillFrame(const EditorState& state, Frame& frame) {
  fillStudio(state.viewpoint, state.picker.model(), state.animator.pose(), frame);
  for (std::size_t node = 0; node < state.picker.model()->nodes.size(); ++node) {
    const std::optional<std::size_t> joint = state.picker.jointOf(node);
    // Taking away most of the part's own colour makes a selection look alike on any model.
    const Material& material = state.picker.model()->nodes[node].material;
    const Vec3 highlight = kSelection - material.diffuse * 0.7F - material.glow;
    frame.highlights.push_back(joint && state.animator.selectedJoints().contains(*joint) ? highlight : Vec3(0));
  }
  if (state.onionSkins) addOnionSkins(state, frame);
  if (state.grid) addGrid(state, frame);
}

}  // namespace zygote
