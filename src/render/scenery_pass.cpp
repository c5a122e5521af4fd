#include "render/scenery_pass.hpp"

namespace zygote {
namespace {

constexpr Colour kFrustumColour{1, 0.95F, 0.55F, 1};

/// Swimmers in this band of depths have tails of so many segments.
struct CrowdDetail {
  float from = 0;
  float to = 0;
  int segments = 0;
};
constexpr std::array<CrowdDetail, 3> kSwimmerDetails{{{60, INFINITY, 5}, {22, 60, 9}, {-INFINITY, 22, 20}}};

}  // namespace

void SceneryPass::drawBackdrop(const RenderContext& context) {
  const Frame& frame = context.frame;
  const bool hasSky = context.settings.skybox && !frame.cave && !frame.background;
  if (hasSky) device_.picture("sky", Load::AsCube).bind(gl::Unit::Sky);
  gl::apply({.depth = gl::Depth::Test});
  gl::Program& program = device_.programs.use("backdrop.vert", "backdrop.frag", hasSky ? gl::feature::kTextured : 0);
  program.set("uScreenToRay", context.screenToRay());
  program.set("uClouds", frame.sky.clouds);
  program.set("uStars", frame.sky.stars);
  program.set("uDiscRadius", frame.sky.discRadius);
  device_.drawScreen();
}

void SceneryPass::drawPools(const RenderContext& context) {
  pools_.records.clear();
  for (const Pool& pool : context.frame.pools) {
    const Vec4 rises = pool.cornerRises.value_or(Vec4(0));
    if (context.isCulled({pool.centre, (pool.cornerRises ? 2.0F : 1.0F) * pool.radius + glm::length(rises)})) continue;
    pools_.records.push_back({Vec4(pool.centre, pool.radius), Vec4(pool.colour, pool.cornerRises ? 0 : 1), rises});
  }
  if (pools_.records.empty()) return;
  gl::apply(context.softState());
  device_.programs.use("pool.vert", "pool.frag", context.softFeatures());
  pools_.upload();
  pools_.bind();
  device_.drawStrips(4, pools_.records.size());
}

void SceneryPass::drawCrowd(const RenderContext& context) {
  for (const CrowdDetail& detail : kSwimmerDetails) {
    crowd_.records.clear();
    for (const CrowdCell& swimmer : context.frame.crowd) {
      const float depth = context.depthOf(swimmer.position);
      if (depth < detail.from || depth >= detail.to || context.isCulled({swimmer.position, swimmer.length})) continue;
      crowd_.records.push_back(
          {Vec4(swimmer.position, swimmer.length), Vec4(swimmer.forward, glm::fract(swimmer.phase)), swimmer.colour});
    }
    if (crowd_.records.empty()) continue;
    gl::apply(context.softState());
    device_.programs.use("swimmer.vert", "swimmer.frag", context.softFeatures())
        .set("uSegments", static_cast<float>(detail.segments));
    crowd_.upload();
    crowd_.bind();
    device_.drawStrips(8 + 2 * detail.segments, crowd_.records.size());
  }
}

void SceneryPass::drawLines(const RenderContext& context, const std::vector<DebugLine>& others) {
  lineEnds_.records.clear();
  const auto add = [&](const DebugLine& line) {
    for (const Vec3 end : {line.from, line.to}) lineEnds_.records.push_back({Vec4(end, line.onTop), line.colour});
  };
  for (const DebugLine& line : context.frame.lines) add(line);
  for (const DebugLine& line : others) add(line);
  if (context.frame.outsideCamera) {
    const std::array<Vec3, 8> corners = context.frame.camera.corners();
    for (std::size_t corner = 0; corner < 4; ++corner) {
      const std::size_t next = (corner + 1) % 4;
      add({corners[corner], corners[next], kFrustumColour, true});
      add({corners[corner + 4], corners[next + 4], kFrustumColour, true});
      add({corners[corner], corners[corner + 4], kFrustumColour, true});
    }
  }
  if (lineEnds_.records.empty()) return;
  gl::apply({.depth = gl::Depth::Test, .blend = gl::Blend::Over});
  device_.programs.use("line.vert", "line.frag");
  lineEnds_.upload();
  lineEnds_.bind();
  device_.drawArrays(GL_LINES, lineEnds_.records.size());
}

}  // namespace zygote
