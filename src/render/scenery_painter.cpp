#include "render/scenery_painter.hpp"

namespace zygote {
namespace {

constexpr Colour kFrustumColour{1, 0.95F, 0.55F, 1};

/// Swimmers in this band of depths have tails of so many segments.
struct SwimmerDetail {
  float from = 0;
  float to = 0;
  int segments = 0;
};
constexpr std::array<SwimmerDetail, 3> kSwimmerDetails{{{60, INFINITY, 5}, {22, 60, 9}, {-INFINITY, 22, 20}}};

}  // namespace

void SceneryPainter::drawBackdrop(const Shot& shot) {
  const Frame& frame = shot.frame;
  const bool hasSky = shot.settings.skybox && !frame.cave && !frame.background;
  if (hasSky) device_.picture("sky", Load::AsCube).bind(gl::Unit::Sky);
  gl::apply({.depth = gl::Depth::Test});
  gl::Program& program = device_.programs.use("backdrop.vert", "backdrop.frag", hasSky ? gl::feature::kTextured : 0);
  program.set("uScreenToRay", shot.screenToRay());
  program.set("uClouds", frame.sky.clouds);
  program.set("uStars", frame.sky.stars);
  program.set("uDiscRadius", frame.sky.discRadius);
  device_.drawScreen();
}

void SceneryPainter::drawPools(const Shot& shot) {
  pools_.records.clear();
  for (const Pool& pool : shot.frame.pools) {
    if (shot.isCulled({pool.centre, pool.radius})) continue;
    pools_.records.push_back({Vec4(pool.centre, pool.radius), Vec4(pool.colour, 1)});
  }
  if (pools_.records.empty()) return;
  gl::apply(shot.softState());
  device_.programs.use("pool.vert", "pool.frag", shot.softFeatures());
  pools_.upload();
  pools_.bind();
  device_.drawStrips(4, pools_.records.size());
}

void SceneryPainter::drawSwimmers(const Shot& shot) {
  for (const SwimmerDetail& detail : kSwimmerDetails) {
    swimmers_.records.clear();
    for (const Swimmer& swimmer : shot.frame.swimmers) {
      const float depth = shot.depthOf(swimmer.position);
      if (depth < detail.from || depth >= detail.to || shot.isCulled({swimmer.position, swimmer.length})) continue;
      swimmers_.records.push_back(
          {Vec4(swimmer.position, swimmer.length), Vec4(swimmer.forward, glm::fract(swimmer.phase)), swimmer.colour});
    }
    if (swimmers_.records.empty()) continue;
    gl::apply(shot.softState());
    device_.programs.use("swimmer.vert", "swimmer.frag", shot.softFeatures())
        .set("uSegments", static_cast<float>(detail.segments));
    swimmers_.upload();
    swimmers_.bind();
    device_.drawStrips(8 + 2 * detail.segments, swimmers_.records.size());
  }
}

void SceneryPainter::drawLines(const Shot& shot, const std::vector<Line>& others) {
  lineEnds_.records.clear();
  const auto add = [&](const Line& line) {
    for (const Vec3 end : {line.from, line.to}) lineEnds_.records.push_back({Vec4(end, line.onTop), line.colour});
  };
  for (const Line& line : shot.frame.lines) add(line);
  for (const Line& line : others) add(line);
  if (shot.frame.outsideCamera) {
    const std::array<Vec3, 8> corners = shot.frame.camera.corners();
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
