#include "render/effects/light_shafts.hpp"

namespace zygote {

void addLightShafts(Device& device, const RenderContext& context, const gl::Texture& depth, const gl::Target& glow) {
  glow.bind();
  depth.bind(gl::Unit::Depth);
  gl::apply({.blend = gl::Blend::Add});
  gl::Program& program = device.programs.use("light_shafts.vert", "light_shafts.frag");
  program.set("uScreenToRay", context.screenToRay());
  program.set("uPlanes", Vec2(context.eye().lens().nearPlane, context.eye().lens().farPlane));
  program.set("uLife", context.settings.animateNormal ? 1.0F : 0.0F);
  device.drawScreen();
}

}  // namespace zygote
