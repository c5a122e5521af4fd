#include "render/cave/cave_pass.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMaxLights = 8;  ///< As in tissue.glsl.
constexpr float kDetailFromOutside = 5;
constexpr float kFineDetail = 2.5F;
constexpr float kFarWallsFrom = 0.68F;  ///< Of the way through the fog, as in cave.vert.
/// A picture of fewer rows gets coarser walls, whose triangles cover as many pixels as they do in this one.
constexpr float kRowsForFullDetail = 720;

/// Villi beyond so many of their own lengths bend in so many segments.
struct VillusDetail {
  float beyond = 0;
  int segments = 0;
};
constexpr std::array<VillusDetail, 3> kVillusDetails{{{12, 2}, {5, 4}, {0, 9}}};

/// Whether cave_fast.frag, with its one texture read, can stand in for cave.frag.
bool hasFastWalls(const RenderContext& context) {
  const RenderSettings& settings = context.settings;
  return settings.showTexture && !settings.fineWalls && !settings.subsurface && !settings.caustics && !settings.toon &&
         settings.shadows == Shadows::Off && !context.frame.outsideCamera;
}

/// The range from which so little of the walls' texture shows through the fog that it is not read.
float farWallsFrom(const RenderContext& context) {
  if (!hasFastWalls(context) || !context.isFoggy() || context.settings.mipmap == Mipmap::Off) return INFINITY;
  const Vec2 fog = context.fogRange();
  return glm::mix(fog.x, fog.y, kFarWallsFrom);
}

float meshDetail(const RenderContext& context) {
  if (context.frame.outsideCamera) return kDetailFromOutside;
  const float rows = static_cast<float>(context.pixels.y) / static_cast<float>(context.views);
  return std::clamp(2 * rows / kRowsForFullDetail, 1.0F, 2.0F) * (context.settings.fineWalls ? kFineDetail : 1);
}

gl::Features swelling(const RenderContext& context) {
  return context.settings.fineWalls ? gl::feature::kSwelling : 0;
}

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
  const float detail = meshDetail(context);
  const WallMesh& mesh = derived_->mesher.build(frame.camera, {.cull = cull,
                                                               .withCeiling = inside,
                                                               .detail = detail,
                                                               .horizon = context.horizon,
                                                               .farFrom = farWallsFrom(context)});
  device_.stats.portionsDrawn = derived_->mesher.portionsUsed();
  vertices_.bind();
  vertices_.upload(mesh.vertices);
  gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices);
  indexCount_ = mesh.indices.size();
  firstFarIndex_ = mesh.firstFarIndex;
  derived_->villi.gather(frame.camera, frame.cave->tissue, cull, inside, villi_.records, context.sideShare());
  if (context.horizon) {
    std::erase_if(villi_.records,
                  [&](const Villus& villus) { return context.horizon->hides(villus.bounds(frame.cave->tissue)); });
  }
  villi_.upload();
}

void CavePass::drawWalls(const RenderContext& context, Lighting lighting) {
  if (!derived_) return;
  device_.picture("tissue", Load::AsData).bind(gl::Unit::Surface);
  gl::apply(context.opaqueState(lighting));
  vertices_.bind();
  const auto draw = [&](std::string_view shader, gl::Features features, std::size_t first, std::size_t end) {
    setTissue(device_.programs.use("cave.vert", shader, features), context);
    device_.drawTriangles(first, end - first);
  };
  if (hasFastWalls(context)) {
    draw("cave_fast.frag", 0, 0, firstFarIndex_);
    draw("cave_far.frag", 0, firstFarIndex_, indexCount_);
    return;
  }
  const RenderSettings& settings = context.settings;
  const gl::Features features =
      context.lightingFeatures(lighting) | swelling(context) | (settings.showTexture ? gl::feature::kTextured : 0) |
      (settings.subsurface ? gl::feature::kSubsurface : 0) | (settings.caustics ? gl::feature::kCaustics : 0) |
      (context.frame.outsideCamera ? gl::feature::kCutOut : 0);
  draw("cave.frag", features, 0, indexCount_);
}

void CavePass::drawShadowCasters(const RenderContext& context) {
  if (!derived_) return;
  gl::Program& program = device_.programs.use("cave_shadow.vert", "shadow_map.frag", swelling(context));
  setTissue(program, context);
  program.set("uDensity", 1.0F);
  vertices_.bind();
  device_.drawTriangles(0, indexCount_);
}

void CavePass::drawVilli(const RenderContext& context) {
  if (!derived_ || villi_.records.empty()) return;
  const Cave& cave = *context.frame.cave;
  gl::apply(context.softState());
  gl::Program& program = device_.programs.use("villus.vert", "villus.frag", context.softFeatures() | swelling(context));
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
