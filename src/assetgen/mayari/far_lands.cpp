// Each stands on the origin. Whatever is strewn by the hundred has a few dozen triangles at most.
#include "assetgen/mayari/prop.hpp"
#include "assetgen/mayari/solids.hpp"

namespace zygote::assetgen {
namespace {

constexpr Vec3 kPalmBark = rgb(0xc89a6a);
constexpr Vec3 kFrond = rgb(0x2fb878);
constexpr Vec3 kCactusGreen = rgb(0x4fae7c);
constexpr Vec3 kFirNeedles = rgb(0x2f7f94);
constexpr Vec3 kFirBark = rgb(0x7a5a68);
constexpr Vec3 kSnowWhite = rgb(0xf6faff);

/// A sheet of two-sided triangles, for what casts no shadow.
Primitive sheet(const std::vector<Vec3>& corners, const std::vector<std::uint32_t>& indices) {
  Primitive mesh{{}, indices};
  for (const Vec3 corner : corners) mesh.vertices.push_back({corner});
  mesh.indices.insert(mesh.indices.end(), indices.rbegin(), indices.rend());
  return mesh;
}

Prop palm() {
  const Mat4 crown = moved({1.1F, 8, 0});
  return {
      "palm",
      {{{"bark", kPalmBark}, {tube({{0, -0.6F, 0}, {0.1F, 2.5F, 0}, {0.5F, 5.5F, 0}, {1.1F, 8, 0}}, 0.5F, 0.28F, 6)}},
       {{"fronds", kFrond}, {transformed(rosette(raised(leaf(4.4F, 1.5F, 2.6F, 4), 22), 6), crown)}},
       {{"young", rgb(0x7fdc74)}, {transformed(rosette(raised(leaf(3.2F, 1.2F, 1.8F, 4), 52), 4, 30), crown)}},
       {{"nuts", rgb(0x9a6444)}, {transformed(rosette(ball({0.45F, -0.4F, 0}, Vec3(0.36F), 1), 3), crown)}}}};
}

/// Its crown is solid, since a sheet is the first thing that a mesh loses with distance.
Prop farPalm() {
  Primitive crown = transformed(star(4), scaled({1, 0.6F, 1}) * turnedDegrees(90, kRight));
  for (Vertex& vertex : crown.vertices) {
    Vec3& at = vertex.position;
    at.y += 6.6F - 0.12F * (at.x * at.x + at.z * at.z);
  }
  smoothNormals(crown);
  return {"far_palm", {{{"bark", kPalmBark}, {lathe({{0.5F, -1}, {0, 7}}, 3)}}, {{"fronds", kFrond}, {crown}}}};
}

Prop cactus() {
  return {"cactus",
          {{{"flesh", kCactusGreen},
            {tube({{0, -0.6F, 0}, {0, 3, 0}, {0, 6.2F, 0}}, 0.7F, 0.6F, 7),
             tube({{0, 2.3F, 0}, {1.5F, 2.6F, 0}, {1.7F, 4.6F, 0}}, 0.42F, 0.42F, 6, 2),
             tube({{0, 3.3F, 0}, {-1.4F, 3.6F, 0}, {-1.6F, 5.2F, 0}}, 0.4F, 0.4F, 6, 2)}},
           {{"flower", rgb(0xff7fb0)}, {rosette(raised(leaf(0.7F, 0.5F, 0, 4), 35, {0, 6.7F, 0}), 5)}}}};
}

Prop farCactus() {
  const auto finger = [](Vec3 from, float degrees, float length) {
    return transformed(lathe({{0, 0}, {0.55F, 0.8F * length}, {0, length}}, 4),
                       moved(from) * turnedDegrees(degrees, kForward));
  };
  return {
      "far_cactus",
      {{{"flesh", kCactusGreen}, {finger(-kUp * 3.0F, 0, 8.5F), finger(kUp, 32, 3), finger(kUp * 1.8F, -34, 2.8F)}}}};
}

Prop fir() {
  return {"fir",
          {{{"bark", kFirBark}, {lathe({{0.6F, -0.6F}, {0.35F, 4}}, 6)}},
           {{"needles", kFirNeedles}, {tier(2.9F, 3.4F, 3.4F, 8), tier(2.2F, 5.7F, 3.2F, 8)}},
           {{"snow", kSnowWhite}, {tier(2.35F, 4.15F, 3, 8), tier(1.75F, 6.4F, 2.8F, 8), tier(1.3F, 8, 3, 8)}}}};
}

Prop moon() {
  constexpr int kCraters = 46;
  constexpr float kGoldenAngle = 2.39996F;
  Prop::Piece craters{{"craters", rgb(0x302c28), {0.98F, 0.86F, 0.6F}}};
  for (int i = 0; i < kCraters; ++i) {
    const auto own = static_cast<float>(i);
    const float height = 1 - (2 * own + 1) / kCraters;
    const float bearing = kGoldenAngle * own + 0.2F * std::sin(5 * own);
    const Vec3 outward = Vec3(std::cos(bearing), 0, std::sin(bearing)) * std::sqrt(1 - height * height) + kUp * height;
    const float size = 0.04F + 0.15F * std::pow(glm::fract(0.37F * own * own), 3.0F);
    craters.meshes.push_back(transformed(lathe({{size, -0.03F}, {size * 0.9F, 0}}, 12),
                                         Placement{outward, facing(outward)}.matrix() * turnedDegrees(-90, kRight)));
  }
  return {"moon", {{{"rock", rgb(0x403c30), {1.15F, 1.05F, 0.76F}}, {ball(Vec3(0), Vec3(1), 8)}}, craters}};
}

/// Its normals lean upward, so that it is shaded as softly as the cloud that it swells from.
Prop billow() {
  Primitive puffs;
  for (const Vec3 puff : {Vec3(0, 2.5F, 0), Vec3(2.9F, 1.7F, 0.5F), Vec3(-2.7F, 1.4F, 0.7F)}) {
    const Primitive dome = lathe({{0.9F, -0.05F}, {1, 0.3F}, {0.84F, 0.66F}, {0.48F, 0.92F}, {0, 1}}, 8);
    append(puffs, dome, moved({puff.x, 0, puff.z}) * scaled({puff.y, 0.8F * puff.y, puff.y}));
  }
  for (Vertex& vertex : puffs.vertices) vertex.normal = glm::normalize(vertex.normal + 2.0F * kUp);
  return {"billow", {{{"cloud", rgb(0xfff4fa)}, {puffs}}}};
}

}  // namespace

std::vector<Prop> makeFarLands() {
  const Primitive shard = lathe({{0, -0.2F}, {0.13F, 0.4F}, {0, 0.7F}}, 3);
  const Primitive crest =
      sheet({{-2, 0.03F, 0.5F}, {0, 0.03F, 0.15F}, {2, 0.03F, 0.5F}, {0, 0.03F, -0.6F}}, {0, 1, 3, 1, 2, 3});
  return {
      palm(),
      farPalm(),
      cactus(),
      farCactus(),
      fir(),
      {"far_fir",
       {{{"needles", kFirNeedles}, {tier(2.4F, 0, 4.8F, 5)}}, {{"snow", kSnowWhite}, {tier(1.7F, 2.8F, 4.4F, 5)}}}},
      {"starfish",
       {{{"skin", rgb(0xff8a70)}, {transformed(star(0.4F), moved({0, 0.03F, 0}) * turnedDegrees(90, kRight))}}}},
      {"agave",
       {{{"leaves", rgb(0x6cc0a0)},
         {rosette(sheet({{-0.14F, 0, 0}, {0.14F, 0, 0}, {0, 0.55F, 0.5F}}, {0, 1, 2}), 6)}}}},
      {"pebble", {{{"stone", rgb(0xd98a62)}, {lathe({{0.3F, -0.05F}, {0.2F, 0.15F}, {0, 0.2F}}, 4)}}}},
      {"crystal",
       {{{"ice", rgb(0x9ce4f8)}, {shard, transformed(shard, moved({0.15F, -0.1F, 0}) * turnedDegrees(30, kForward))}}}},
      {"ripple",
       {{{"foam", rgb(0xeafffa)}, {crest, transformed(crest, moved({0.9F, 0, 1.1F}) * scaled({0.6F, 1, 0.6F}))}}}},
      billow(),
      moon(),
  };
}

}  // namespace zygote::assetgen
