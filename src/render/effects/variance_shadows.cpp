#include "render/effects/variance_shadows.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "render/effects/blur.hpp"
#include "render/effects/shadow_focus.hpp"

namespace zygote {

namespace {

constexpr float kWholeMapSide = 512;
constexpr float kFloodlightMapSide = 1024;
/// The power of its opacity that is a caster's density. Even a clear cell bends a lamp's light aside, as a lens does.
constexpr float kFloodlightStopping = 0.1F;
constexpr float kLanternSpread = 2.4F;  ///< The tangent of the angle between straight down and the map's edge.

Mat4 lanternMatrix(const PointLight& lantern) {
  const float across = 0.5F / kLanternSpread;
  const Mat4 rows{{across, -0.5F, 0, 0}, {0, -0.5F, across, 0}, {0, -1 / lantern.reach, 0, 0}, {0, -1, 0, 0}};
  return glm::translate(glm::transpose(rows), -lantern.position);
}

Mat4 floodlightMatrix(const Cam& lamp) {
  const Mat4 clip = glm::transpose(lamp.viewProjection());
  return glm::transpose(
      Mat4((clip[0] + clip[3]) / 2.0F, (clip[1] + clip[3]) / 2.0F, clip[3] / lamp.lens().farPlane, clip[3]));
}

}  // namespace

int VarianceShadows::sideFor(const RenderContext& context) {
  return static_cast<int>((floodlight(context) ? kFloodlightMapSide : kWholeMapSide) * context.sideShare());
}

Mat4 VarianceShadows::matrix(const RenderContext& context) {
  const Frame& frame = context.frame;
  if (frame.atmosphere.lantern) return lanternMatrix(*frame.atmosphere.lantern);
  if (const std::optional<Cam> lamp = floodlight(context)) return floodlightMatrix(*lamp);
  const Sphere focus = shadowFocus(frame);
  const Mat4 turn = glm::mat4_cast(glm::conjugate(facing(-towardKeyLight(frame))));
  // The map moves by whole texels, or shadows' edges would crawl as the focus moves.
  const float texel = 2 * focus.radius / static_cast<float>(sideFor(context));
  const Vec3 centre = glm::round(Vec3(turn * Vec4(focus.centre, 1)) / texel) * texel;
  const Mat4 toCube = glm::scale(glm::translate(Mat4(1), Vec3(0.5F)), Vec3(0.5F, 0.5F, -0.25F) / focus.radius);
  return glm::translate(toCube, -centre) * turn;
}

void VarianceShadows::draw(Device& device, DrawList& drawList, CavePass& cave, const RenderContext& context) const {
  moments_.bind();
  gl::apply({.depth = gl::Depth::TestAndWrite});
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  const std::optional<Cam> lamp = floodlight(context);
  for (const DrawItem& item : drawList.items()) {
    const bool isLit =
        lamp ? lamp->classify(item.bounds) != Containment::Outside : shadowsTheFocus(item, context.frame);
    if (!isLit || !item.actor->castsShadow) continue;
    drawList.pose(item, "shadow_map.vert", "shadow_map.frag")
        .set("uDensity",
             std::pow(std::clamp(item.node->material.opacity, 0.0F, 1.0F), lamp ? kFloodlightStopping : 0.5F) *
                 std::sqrt(std::clamp(item.actor->tint.a, 0.0F, 1.0F)));
    drawList.draw(item, context);
  }
  if (lamp) {
    gl::apply({.depth = gl::Depth::TestAndWrite, .cull = gl::Cull::Back});  // The lamp may dip into a wall.
    cave.drawShadowCasters(context);
  }
  gaussianBlur(device, moments_, spare_);
  moments_.texture().bind(gl::Unit::Shadow);
}

}  // namespace zygote
