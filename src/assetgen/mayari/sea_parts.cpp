// The top of each is at the origin. A shaft, a column and a shadow are 1 deep, for the game to stretch.
#include <algorithm>

#include "assetgen/mayari/prop.hpp"
#include "assetgen/mayari/solids.hpp"

namespace zygote::assetgen {
namespace {

constexpr int kCourses = 7;

Surface sunGold() {
  return {"sun", rgb(0xc08020), {0.6F, 0.4F, 0.05F}};
}

Surface moonSilver() {
  return {"moon", rgb(0x5c64c0), {0.3F, 0.42F, 0.7F}};
}

/// Facing up.
Primitive sunEmblem(float radius) {
  Primitive sun = lathe({{0.55F, -0.12F}, {0.55F, 0.12F}}, 14);
  append(sun, rosette(raised(leaf(0.42F, 0.26F, 0, 4), 0, {0, 0, 0.62F}), 10), Mat4(1));
  return transformed(sun, scaled(Vec3(radius)));
}

Prop raft() {
  Prop::Piece light{{"logs", rgb(0xe0a868)}};
  Prop::Piece dark{{"darker", rgb(0xc4854e)}};
  for (int log = -3; log <= 3; ++log) {
    const float x = 0.92F * static_cast<float>(log);
    const float half = std::sqrt(3.5F * 3.5F - x * x);
    (log % 2 == 0 ? light : dark)
        .meshes.push_back(
            transformed(lathe({{0.5F, -half}, {0.5F, half}}, 6), moved({x, -0.46F, 0}) * turnedDegrees(90, kRight)));
  }
  return {"raft",
          {light,
           dark,
           {{"rope", rgb(0xfff0cc)},
            {slab({0, -0.1F, 1.7F}, {6.3F, 0.26F, 0.2F}), slab({0, -0.1F, -1.7F}, {6.3F, 0.26F, 0.2F}),
             transformed(lathe({{0.08F, 0}, {0.05F, 3.4F}}, 4), moved({2.2F, -0.1F, 1.9F}))}},
           {{"pennant", rgb(0xff5f6e)},
            {transformed(leaf(1.6F, 0.8F, 0, 4), moved({2.2F, 2.9F, 1.9F}) * turnedDegrees(90, kForward))}}}};
}

/// White, for the game to tint. `course` makes a layer from its top, its height and how far it is set in.
template <typename Course>
Prop stack(const std::string& name, const Course& course) {
  Prop::Piece wide{{"stone", Vec3(1)}};
  Prop::Piece narrow{{"band", Vec3(0.8F, 0.72F, 0.76F)}};
  for (int i = 0; i < kCourses; ++i) {
    const float top = -static_cast<float>(i) / kCourses;
    wide.meshes.push_back(course(top, 0.8F / kCourses, 1.0F));
  }
  narrow.meshes.push_back(course(-0.01F, 0.99F, 0.93F));
  return {name, {wide, narrow}};
}

constexpr int kTreads = 16;

/// Flat, and counter-clockwise from the side that shows.
void face(Primitive& mesh, const std::vector<Vec3>& corners) {
  const Vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
  std::vector<std::uint32_t> indices;
  for (const Vec3 corner : corners) {
    indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
    mesh.vertices.push_back({corner, normal});
  }
  addPolygon(mesh, indices);
}

/// Black, for the game to light in any colour.
Surface chalk() {
  return {"chalk", Vec3(0)};
}

/// The slope of a shadow that is not there yet, in outline.
Prop ladder() {
  Primitive lines;
  const auto strip = [&lines](float left, float right, float from, float to) {
    std::vector<Vec3> corners{{left, -from, -from}, {right, -from, -from}, {right, -to, -to}, {left, -to, -to}};
    face(lines, corners);
    std::ranges::reverse(corners);
    face(lines, corners);
  };
  strip(-0.5F, -0.46F, 0, 1);
  strip(0.46F, 0.5F, 0, 1);
  for (int rung = 0; rung < kTreads; rung += 2) {
    const float along = static_cast<float>(rung) / kTreads;
    strip(-0.46F, 0.46F, along, along + 0.004F);
  }
  return {"ladder", {{chalk(), {lines}}}};
}

/// The rim of a platform that is not there yet.
Prop halo() {
  const Primitive dash = slab({0, 0, 2.9F}, {1, 0.14F, 0.2F});
  return {"halo", {{chalk(), {rosette(dash, 10)}}}};
}

/// It falls toward -Z. Paler treads show its slope, and how far she has come.
Prop shadow() {
  Primitive sides;
  face(sides, {{0.5F, 0, 0}, {0.5F, -1, 0}, {0.5F, -1, -1}});
  face(sides, {{-0.5F, 0, 0}, {-0.5F, -1, -1}, {-0.5F, -1, 0}});
  std::array<Primitive, 2> treads;
  for (int i = 0; i < kTreads; ++i) {
    const float from = -static_cast<float>(i) / kTreads;
    const float to = -static_cast<float>(i + 1) / kTreads;
    face(treads[static_cast<std::size_t>(i % 2)],
         {{-0.5F, from, from}, {0.5F, from, from}, {0.5F, to, to}, {-0.5F, to, to}});
  }
  return {"shadow",
          {{{"side", rgb(0x34266c)}, {sides}},
           {{"tread", rgb(0x40308c)}, {treads[0]}},
           {{"paler", rgb(0x4e3c9c)}, {treads[1]}}}};
}

}  // namespace

std::vector<Prop> makeSeaParts() {
  const Mat4 upright = turnedDegrees(90, kRight);
  const Mat4 inlaid = scaled({1, 0.1F, 1});
  const Primitive moonEmblem = crescent(1.6F, 0.75F, 6);
  return {
      raft(),
      {"buoy", {{{"paint", rgb(0xc05050)}, {lathe({{0.5F, -0.1F}, {0.4F, 0.4F}, {0, 0.8F}}, 5)}}}},
      stack("shaft",
            [](float top, float height, float size) {
              return slab({0, top - height / 2, 0}, {size, height, size});
            }),
      stack("column",
            [](float top, float height, float size) {
              return lathe({{3 * size, top - height}, {3 * size, top}}, 10);
            }),
      {"rock_cap", {{{"top", Vec3(1)}, {lathe({{3.05F, -0.6F}, {3.2F, -0.2F}, {2.9F, 0.02F}}, 10)}}}},
      {"pillar_cap",
       {{sunGold(), {transformed(sunEmblem(1.3F), moved({-1.3F, 0.02F, -1.3F}) * inlaid)}},
        {moonSilver(), {transformed(moonEmblem, moved({1.3F, 0, 1.3F}) * inlaid * scaled(Vec3(0.6F)) * upright)}}}},
      {"sun_crest", {{sunGold(), {transformed(sunEmblem(3), moved({0, 2.6F, 0}) * upright)}}}},
      {"moon_crest",
       {{moonSilver(),
         {transformed(moonEmblem, moved({0, 2.2F, 0}) * scaled(Vec3(1.2F)) * turnedDegrees(-60, kForward))}}}},
      {"dial_cap",
       {{{"face", rgb(0x3f8c8c)}, {lathe({{3.1F, -0.4F}, {3.1F, 0.01F}}, 20)}},
        {{"hours", rgb(0x607020), {0.6F, 0.8F, 0.25F}},
         {transformed(rosette(raised(leaf(1.2F, 0.4F, 0, 4), 0, {0, 0, 1.6F}), 12), moved({0, 0.02F, 0})),
          transformed(star(1), moved({0, 0.02F, 0}) * inlaid * upright)}}}},
      shadow(),
      ladder(),
      halo(),
      {"shadow_block", {{{"side", rgb(0x34266c)}, {slab({0, -0.5F, -0.5F}, Vec3(1))}}}},
  };
}

}  // namespace zygote::assetgen
