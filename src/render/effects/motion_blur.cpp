#include "render/effects/motion_blur.hpp"

namespace zygote {
namespace {

/// The eye as it was when the shutter opened.
Cam earlierEye(const Frame& frame) {
  if (frame.outsideCamera) return *frame.outsideCamera;
  const float shutter = frame.effects.shutter;
  const Placement& now = frame.camera.placement();
  const Quat turn = glm::angleAxis(-glm::length(frame.cameraSpin) * shutter, directionOr(frame.cameraSpin, kUp));
  return {{now.position - frame.cameraVelocity * shutter, turn * now.orientation}, frame.camera.lens()};
}

}  // namespace

void MotionBlur::draw(Device& device, DrawList& drawList, const RenderContext& context, const gl::Texture& scene,
                      const gl::Target& result) const {
  const Mat4 earlier = earlierEye(context.frame).viewProjection();
  velocity_.bind();
  glClear(GL_COLOR_BUFFER_BIT);
  gl::apply({.depth = gl::Depth::Test, .cull = gl::Cull::Back});
  for (const DrawItem& item : drawList.items()) {
    // What is opaque and at rest needs only its depth.
    if (!item.visible || (item.actor->velocity == Vec3(0) && item.opacity() >= 1)) continue;
    gl::Program& program = drawList.pose(item, "velocity.vert", "velocity.frag");
    program.set("uEarlierViewProjection", earlier);
    program.set("uTravel", item.actor->velocity * context.frame.effects.shutter);
    program.set("uCentre", item.bounds.centre);
    drawList.draw(item, context);
  }

  result.bind();
  scene.bind(gl::Unit::Texels);
  depth_.bind(gl::Unit::Depth);
  velocity_.texture().bind(gl::Unit::Velocity);
  gl::apply({});
  const glm::dmat4 reprojection = glm::dmat4(earlier) * glm::inverse(glm::dmat4(context.eye().viewProjection()));
  device.programs.use("motion_blur.vert", "motion_blur.frag").set("uReprojection", Mat4(reprojection));
  device.drawScreen();
}

}  // namespace zygote
