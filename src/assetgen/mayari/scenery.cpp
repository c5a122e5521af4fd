// Each stands on the origin. Whatever is strewn by the hundred has a few dozen triangles at most.
#include "assetgen/mayari/prop.hpp"
#include "assetgen/mayari/solids.hpp"

namespace zygote::assetgen {
namespace {

constexpr Vec3 kBark = rgb(0x9a6a58);
constexpr Vec3 kStem = rgb(0x4fa863);
constexpr Vec3 kLeaves = rgb(0x58b868);
constexpr Vec3 kYoungLeaves = rgb(0x8fd46c);
constexpr Vec3 kNeedles = rgb(0x2f9484);
constexpr Vec3 kCherry = rgb(0xf7a3c0);
constexpr Vec3 kPaleCherry = rgb(0xffcbd8);
constexpr Vec3 kAutumn = rgb(0xf5b84e);

Prop broadTree(const std::string& name, Vec3 lower, Vec3 upper, Vec3 fruit) {
  return {name,
          {{{"bark", kBark},
            {tube({{0, -0.6F, 0}, {0.05F, 1.2F, 0}, {-0.25F, 3.2F, 0.1F}, {0, 6, 0}}, 0.62F, 0.28F, 6),
             tube({{-0.2F, 2.9F, 0}, {1, 4, 0.2F}, {1.7F, 5.4F, 0.3F}}, 0.24F, 0.14F, 4)}},
           {{"lower", lower},
            {ball({2, 6.1F, 0.4F}, {2, 1.6F, 2}, 2), ball({-1.7F, 6.3F, 1.1F}, {2.1F, 1.7F, 2}, 2),
             ball({-0.4F, 6.2F, -1.8F}, {2.1F, 1.6F, 2}, 2)}},
           {{"upper", upper}, {ball({0, 7.7F, 0}, {2.6F, 2.1F, 2.6F}, 3)}},
           {{"fruit", fruit},
            {ball({3.1F, 5.6F, 1.8F}, Vec3(0.3F), 1), ball({-1.6F, 5.9F, 3}, Vec3(0.3F), 1),
             ball({-3.6F, 6, 0.4F}, Vec3(0.3F), 1), ball({0.7F, 5.8F, -3.3F}, Vec3(0.3F), 1)}}}};
}

Prop pine() {
  return {"pine",
          {{{"bark", kBark}, {lathe({{0.6F, -0.6F}, {0.35F, 4}}, 6)}},
           {{"needles", kNeedles}, {tier(2.9F, 3.4F, 4, 9), tier(2.3F, 5.6F, 3.7F, 9)}},
           {{"tip", rgb(0x4db394)}, {tier(1.6F, 7.8F, 3.6F, 9)}}}};
}

Prop::Piece farTrunk() {
  return {{"bark", kBark}, {lathe({{0.45F, -1}, {0, 5}}, 3)}};
}

Prop farTree(const std::string& name, Vec3 colour, float width, float height) {
  const Primitive crown = lathe({{0, 0}, {0.78F, 0.14F}, {1, 0.44F}, {0.68F, 0.82F}, {0, 1}}, 7);
  return {name,
          {farTrunk(), {{"crown", colour}, {transformed(crown, moved({0, 2, 0}) * scaled({width, height, width}))}}}};
}

/// One flat sheet, seen only from above: flowers cast no shadow.
Primitive petals(int count, float radius, float height) {
  Primitive petal;
  for (const Vec3 corner : {Vec3(0), Vec3(-0.42F, 0.2F, 0.72F), Vec3(0, 0.26F, 1), Vec3(0.42F, 0.2F, 0.72F)}) {
    petal.vertices.push_back({corner * radius + kUp * height});
  }
  petal.indices = {0, 1, 2, 0, 2, 3};
  return rosette(petal, count);
}

/// Open below, and lit as the ground is.
Primitive spike(float radius, float base, Vec3 tip) {
  Primitive mesh{{{tip}}, {0, 1, 2, 0, 2, 3, 0, 3, 1}};
  for (const float turn : {0.0F, kTau / 3, 2 * kTau / 3}) {
    mesh.vertices.push_back({Vec3(radius * std::sin(turn), base, radius * std::cos(turn))});
  }
  return mesh;
}

Prop flower(const std::string& name, Vec3 colour, Vec3 heart) {
  return {name,
          {{{"stem", kStem}, {spike(0.05F, -0.1F, {0, 0.42F, 0})}},
           {{"petals", colour}, {petals(5, 0.3F, 0.36F)}},
           {{"heart", heart}, {spike(0.12F, 0.4F, {0, 0.49F, 0})}}}};
}

Prop mushroom() {
  return {"mushroom",
          {{{"stalk", rgb(0xfff1d6)},
            {lathe({{0.2F, -0.1F}, {0, 1}}, 5), rosette(ball({0.3F, 0.85F, 0}, {0.1F, 0.06F, 0.1F}, 1), 3)}},
           {{"cap", rgb(0xf0605d)}, {lathe({{0, 0.55F}, {0.55F, 0.55F}, {0.4F, 0.83F}, {0, 0.97F}}, 7)}}}};
}

/// White, for the game to tint. Its wings are half raised.
Prop butterfly() {
  Prop::Piece wings{{"wings", Vec3(1)}};
  for (const float side : {-1.0F, 1.0F}) {
    const Mat4 raised = turnedDegrees(side * 40, -kForward);
    wings.meshes.push_back(transformed(leaf(0.36F, 0.3F, 0, 4), raised * turnedDegrees(side * 115, kUp)));
    wings.meshes.push_back(transformed(leaf(0.26F, 0.22F, 0, 4), raised * turnedDegrees(side * 50, kUp)));
  }
  return {"butterfly", {wings}};
}

/// Of height 1, for the horizon.
Prop peak() {
  return {"peak",
          {{{"rock", rgb(0x9c9ad8)}, {lathe({{1, -0.3F}, {0.62F, 0.25F}, {0.24F, 0.76F}}, 9)}},
           {{"snow", rgb(0xfdf6ff)}, {lathe({{0.27F, 0.73F}, {0.11F, 0.94F}, {0, 1}}, 9)}}}};
}

}  // namespace

std::vector<Prop> makeScenery() {
  const Vec3 gold = rgb(0xffd34d);
  return {
      broadTree("round", kLeaves, kYoungLeaves, rgb(0xff8a4d)),
      broadTree("cherry", kCherry, kPaleCherry, rgb(0xfff6f0)),
      pine(),
      farTree("far_round", kLeaves, 2.6F, 5),
      farTree("far_cherry", kCherry, 2.8F, 4.6F),
      farTree("far_poplar", kAutumn, 1.7F, 6.8F),
      {"far_pine", {farTrunk(), {{"needles", kNeedles}, {tier(2.5F, 1.6F, 4.6F, 6), tier(1.7F, 4.4F, 4.4F, 6)}}}},
      flower("daisy", rgb(0xfffdf5), gold),
      flower("poppy", rgb(0xff8f9e), gold),
      flower("bluebell", rgb(0x9db4ff), rgb(0xfffdf5)),
      flower("buttercup", rgb(0xffe066), rgb(0xff9a3d)),
      {"tuft", {{{"grass", rgb(0x7cc765)}, {rosette(spike(0.16F, -0.05F, {0.34F, 0.6F, 0}), 3)}}}},
      mushroom(),
      {"bush",
       {{{"leaves", rgb(0x46a874)}, {ball({0, 0.5F, 0}, {1.3F, 1.1F, 1.3F}, 2)}},
        {{"young", rgb(0x6cc277)}, {ball({1.2F, 0.25F, 0.4F}, {0.85F, 0.75F, 0.85F}, 2)}}}},
      {"lily",
       {{{"pad", rgb(0x6cc277)}, {lathe({{0.9F, 0.04F}, {0, 0.07F}}, 8)}},
        {{"petals", kPaleCherry}, {petals(6, 0.45F, 0.14F)}}}},
      butterfly(),
      peak(),
  };
}

}  // namespace zygote::assetgen
