#include "render/cave/cave_pass.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMaxLights = 8;  ///< As in tissue.glsl.
constexpr float kDetailFromOutside = 5;
/// A picture of fewer rows gets coarser walls, whose triangles cover as many pixels as they do in this one.
constexpr float kRowsForFullDetail = 720;

/// Villi beyond so many of their own lengths bend in so many segments.
struct VillusDetail {
  float beyond = 0;
  int segments = 0;
};
constexpr std::array<VillusDetail, 3> kVillusDetails{{{12, 2}, {5, 4}, {0, 9}}};

void setTissue(gl::Program& program, const RenderContext& context) {
  const Cave& cave = *context.frame.cave;
  program.set("uFloor", cave.tissue.floor);
  program.set("uCeiling", cave.tissue.ceiling);
  program.set("uVein", cave.tissue.vein);
  program.set("uGlow", cave.tissue.glow);
  program.set("uBeat", static_cast<float>(cave.heartbeats - std::floor(cave.heartbeats)));
  program.set("uLife", context.settings.animateNormal ? 1.0F : 0.0F);
  program.set("uViewer", context.frame.camera.placement().position);

  std::array<Vec4, 2 * kMaxLights> lights{};
  const std::size_t count = std::min(context.frame.lights.size(), kMaxLights);
  for (std::size_t index = 0; index < count; ++index) {
    const PointLight& light = context.frame.lights[index];
    if (!(light.reach > 0)) continue;
    lights[2 * index] = {light.position, 1 / light.reach};
    lights[2 * index + 1] = {light.colour, 0};
  }
  program.set("uLights", lights.data(), static_cast<int>(lights.size()));
}

}  // namespace

void CavePass::prepare(const RenderContext& context) {
  const Frame& frame = context.frame;
  if (!frame.cave) {
    derived_.reset();
    return;
  }
  if (!derived_ || derived_->world != frame.cave->world) {
    derived_.reset();  // First, so that two large worlds are never held at once.
    derived_ = std::make_unique<Derived>(Derived{frame.cave->world});
  }
  const bool inside = !frame.outsideCamera;
  const bool cull = context.settings.frustumCull;
  const float rows = static_cast<float>(context.pixels.y) / static_cast<float>(context.views);
  const float detail = std::clamp(2 * rows / kRowsForFullDetail, 1.0F, 2.0F);
  const WallMesh& mesh = derived_->mesher.build(frame.camera, {cull, inside, inside ? detail : kDetailFromOutside});
  device_.stats.portionsDrawn = derived_->mesher.portionsUsed();
  vertices_.bind();
  vertices_.upload(mesh.vertices);
  gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices);
  indexCount_ = mesh.indices.size();
  derived_->villi.gather(frame.camera, frame.cave->tissue, cull, inside, villi_.records, context.sideShare());
  villi_.upload();
}

void CavePass::drawWalls(const RenderContext& context, Lighting lighting) {
  if (!derived_) return;
  device_.picture("tissue", Load::AsData).bind(gl::Unit::Surface);
  gl::apply(context.opaqueState(lighting));
  const gl::Features features = context.lightingFeatures(lighting) |
                                (context.settings.showTexture ? gl::feature::kTextured : 0) |
                                (context.frame.outsideCamera ? gl::feature::kCutOut : 0);
  gl::Program& program = device_.programs.use("cave.vert", "cave.frag", features);
  setTissue(program, context);
  vertices_.bind();
  device_.drawTriangles(0, indexCount_);
}

void CavePass::drawVilli(const RenderContext& context) {
  if (!derived_ || villi_.records.empty()) return;
  const Cave& cave = *context.frame.cave;
  gl::apply(context.softState());
  gl::Program& program = device_.programs.use("villus.vert", "villus.frag", context.softFeatures());
  setTissue(program, context);
  program.set("uLength", cave.tissue.villusLength);
  program.set("uLean", cave.current * (0.6F / (4 + glm::length(cave.current))));

  auto first = villi_.records.begin();
  for (const VillusDetail& detail : kVillusDetails) {
    const auto end = std::find_if(first, villi_.records.end(), [&](const Villus& villus) {
      return glm::distance(villus.root, context.frame.camera.placement().position) <
             detail.beyond * cave.tissue.villusLength;
    });
    program.set("uSegments", static_cast<float>(detail.segments));
    villi_.bind(static_cast<std::size_t>(first - villi_.records.begin()));
    device_.drawStrips(2 * detail.segments + 2, static_cast<std::size_t>(end - first));
    first = end;
  }
}

}  // namespace zygote
