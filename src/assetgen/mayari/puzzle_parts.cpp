// A platform's top is at the origin, and has a radius of 3. Everything else stands on the origin.
#include "assetgen/mayari/prop.hpp"
#include "assetgen/mayari/solids.hpp"

namespace zygote::assetgen {
namespace {

constexpr Vec3 kLeaf = rgb(0x52c274);
constexpr Vec3 kYoungLeaf = rgb(0x86d660);
constexpr Vec3 kGilt = rgb(0xffcf4d);
constexpr Vec3 kStone = rgb(0xc9c0dc);
constexpr Vec3 kDarkStone = rgb(0x8f86b3);
constexpr Vec3 kWood = rgb(0x8a5a52);
constexpr Vec3 kAxisZ{0, 0, 1};

Surface moonlight() {
  return {"moonlight", rgb(0x6f94c8), {0.22F, 0.38F, 0.42F}};
}

Surface starlight() {
  return {"starlight", rgb(0x806020), {0.85F, 0.72F, 0.36F}};
}

Prop plant() {
  return {"plant",
          {{{"leaves", kLeaf},
            {rosette(raised(leaf(5.4F, 2.3F, 1.2F, 4), 76), 5),
             tube({{0, 0, 0}, {0.1F, 3, 0}, {0, 5.6F, 0}}, 0.3F, 0.2F, 5)}},
           {{"young", kYoungLeaf}, {rosette(raised(leaf(3, 1.7F, 1.2F, 4), 58), 5, 36)}},
           {{"petals", rgb(0xff7592)}, {rosette(raised(leaf(2.3F, 1.7F, -0.9F, 4), 38, {0, 5.4F, 0}), 6)}},
           {{"heart", kGilt}, {ball({0, 6.5F, 0}, {0.55F, 0.75F, 0.55F}, 2)}}}};
}

Prop bramble() {
  Prop::Piece vines{{"vines", rgb(0xa468c0)}};
  Prop::Piece thorns{{"thorns", rgb(0xf3dcf0)}};
  Prop::Piece berries{{"berries", rgb(0xff5f7e)}};
  for (int vine = 0; vine < 3; ++vine) {
    std::vector<Vec3> spine;
    for (int step = 0; step <= 8; ++step) {
      const float angle = 1.05F * static_cast<float>(step) + 2.1F * static_cast<float>(vine);
      const Vec3 outward(std::cos(angle), 0, std::sin(angle));
      spine.push_back(outward * (1.9F - 0.11F * static_cast<float>(step)) + kUp * (0.86F * static_cast<float>(step)));
      const Mat4 pointing = moved(spine.back()) * turnedDegrees(-glm::degrees(angle), kUp) * turnedDegrees(-65, kAxisZ);
      if (step % 2 == 1) thorns.meshes.push_back(transformed(lathe({{0.17F, 0}, {0, 0.85F}}, 4), pointing));
      if (step % 4 == 2) berries.meshes.push_back(ball(spine.back() + outward * 0.3F, Vec3(0.3F), 1));
    }
    vines.meshes.push_back(tube(spine, 0.4F, 0.14F, 4, 2));
  }
  const Prop::Piece thicket{
      {"thicket", rgb(0x4f8090)},
      {lump({0, 1.4F, 0}, {1.7F, 2.2F, 1.6F}, 2, 0.2F), lump({0, 4.3F, 0}, {1.2F, 1.8F, 1.1F}, 2, 0.2F)}};
  return {"bramble", {vines, thorns, berries, thicket}};
}

Prop flowerHead(const std::string& name, Vec3 heart, Vec3 inner, Vec3 outer, int petals) {
  const float width = 16.0F / static_cast<float>(petals);
  const float half = 180.0F / static_cast<float>(petals);
  return {name,
          {{{"heart", heart}, {lathe({{0, -1.2F}, {1.5F, -0.45F}, {1.75F, -0.08F}, {1.3F, 0.02F}, {0, 0.03F}}, 14)}},
           {{"inner", inner}, {rosette(raised(leaf(2.3F, width, 0.15F, 4), 4, {0, -0.14F, 1}), petals)}},
           {{"outer", outer}, {rosette(raised(leaf(2.7F, width, 0.3F, 4), 6, {0, -0.24F, 1}), petals, half)}}}};
}

Prop moonstone() {
  return {"moonstone",
          {{moonlight(), {lathe({{2.8F, -0.5F}, {3.05F, -0.25F}, {2.9F, 0}}, 14)}},
           {{"crystal", rgb(0x7f8fe0), {0.1F, 0.13F, 0.3F}}, {lathe({{0, -3}, {1.3F, -1.6F}, {2.6F, -0.5F}}, 7)}},
           {starlight(), {transformed(crescent(1.3F, 0.5F, 4), scaled({1, 0.2F, 1}) * turnedDegrees(90, kRight))}}}};
}

/// Runs along z, and is 14 long.
Prop door() {
  const Primitive emblem = transformed(crescent(1.3F, 0.5F, 6), moved({0, 3.6F, 0}) * turnedDegrees(90, kUp));
  const Primitive rays =
      transformed(rosette(raised(leaf(0.9F, 0.5F, 0, 4), 0, {0, 0, 2.2F}), 12), turnedDegrees(90, kAxisZ));
  return {"door",
          {{{"stone", kDarkStone}, {slab({0, 3, 0}, {1.8F, 8, 14}), slab({0, 7, 0}, {2.4F, 0.8F, 14})}},
           {{"disc", kStone},
            {transformed(lathe({{2.1F, -1.05F}, {2.1F, 1.05F}}, 18), moved({0, 3.6F, 0}) * turnedDegrees(90, kAxisZ))}},
           {starlight(),
            {transformed(emblem, moved({1.05F, 0, 0})), transformed(emblem, moved({-1.05F, 0, 0})),
             transformed(rays, moved({0.95F, 3.6F, 0})), transformed(rays, moved({-0.95F, 3.6F, 0}))}}}};
}

Prop lantern() {
  return {"lantern",
          {{{"wood", kWood},
            {tube({{0, -0.3F, 0}, {-0.08F, 1.5F, 0}, {0.05F, 2.8F, 0}, {0.55F, 3.2F, 0}, {0.95F, 2.85F, 0}}, 0.13F,
                  0.06F, 5, 2)}},
           {{"roof", rgb(0xe8606a)}, {transformed(lathe({{0.42F, 2.55F}, {0, 2.9F}}, 8), moved({0.95F, 0, 0}))}}}};
}

Prop boulder() {
  Prop::Piece craters{{"craters", kDarkStone}};
  for (const Vertex& vertex : ball(Vec3(0), Vec3(1), 1).vertices) {
    const float size = 0.4F + 0.16F * std::sin(9 * vertex.position.x + 5 * vertex.position.y);
    const Mat4 outward = Placement{vertex.position * 1.6F, facing(vertex.position)}.matrix();
    craters.meshes.push_back(
        transformed(lathe({{size, 0}, {size * 0.8F, 0.12F}}, 8), outward * turnedDegrees(-90, kRight)));
  }
  return {"boulder", {{{"stone", rgb(0xd5cde6)}, {ball(Vec3(0), Vec3(1.7F), 3)}}, craters}};
}

/// Its opening is in the plane z = 0, centred on the origin, with a radius of about 4.
Prop portal() {
  constexpr int kStones = 12;
  Prop::Piece stones{{"stone", rgb(0x806040), {1.2F, 0.46F, 0.12F}}};
  for (int i = 0; i < kStones; ++i) {
    const Primitive stone = lump({4.5F, 0, 0}, {0.45F, 1.2F, 0.55F}, 2, 0.1F);
    stones.meshes.push_back(transformed(stone, turnedDegrees(360.0F * static_cast<float>(i) / kStones, kAxisZ)));
  }
  std::vector<Vec3> whirl;
  for (int i = 0; i <= 18; ++i) {
    const float along = static_cast<float>(i) / 18;
    whirl.push_back(Vec3(std::cos(5 * along), std::sin(5 * along), 0) * (0.3F + 3.5F * along));
  }
  const Primitive arms = rosette(transformed(tube(whirl, 0.3F, 0.2F, 4), turnedDegrees(90, kRight)), 3);
  return {"portal",
          {stones,
           {{"fire", Vec3(0), {2.2F, 0.36F, 0.02F}},
            {transformed(lathe({{4.2F, -0.1F}, {4.2F, 0.1F}}, 24), turnedDegrees(90, kRight))}},
           {{"whirl", Vec3(0), {2.4F, 0.62F, 0.16F}}, {transformed(arms, turnedDegrees(90, kRight))}}}};
}

}  // namespace

std::vector<Prop> makePuzzleParts() {
  return {
      plant(),
      bramble(),
      {"sprout", {{{"leaves", kYoungLeaf}, {rosette(raised(leaf(0.9F, 0.5F, 0.4F, 4), 45), 3)}}}},
      flowerHead("blossom", kGilt, rgb(0xffd0dc), rgb(0xff7fa0), 8),
      flowerHead("sunflower", rgb(0x9a5f45), rgb(0xffd84a), rgb(0xffa63a), 12),
      {"stalk",
       {{{"stalk", kLeaf},
         {transformed(tube({{0, 0, 0}, {0.4F, 3.5F, 0}, {-0.3F, 7, 0}, {0, 10, 0}}, 0.55F, 0.36F, 6, 2),
                      scaled({1, 0.1F, 1}))}}}},
      {"fronds", {{{"leaves", kYoungLeaf}, {rosette(raised(leaf(3.4F, 1.7F, 1.4F), 40), 3)}}}},
      moonstone(),
      {"plank", {{moonlight(), {slab({0, -0.15F, 0}, {1, 0.3F, 1})}}}},
      {"post",
       {{moonlight(), {lathe({{0.13F, -0.3F}, {0.07F, 1.1F}}, 5)}},
        {starlight(), {transformed(star(0.3F), moved({0, 1.3F, 0}))}}}},
      door(),
      {"bowl",
       {{{"stone", kStone}, {lathe({{1.9F, -4}, {1.1F, -2.2F}, {1.3F, -1.2F}, {2.7F, -0.3F}, {3, 0.4F}}, 14, 2)}},
        {{"hollow", kDarkStone}, {lathe({{2.5F, 0.3F}, {2.5F, 0.43F}}, 14)}},
        {starlight(),
         {transformed(star(1.7F), moved({0, 0.43F, 0}) * scaled({1, 0.2F, 1}) * turnedDegrees(90, kRight))}}}},
      lantern(),
      {"lamp", {{{"paper", rgb(0xfff0d0)}, {ball({0.95F, 2.25F, 0}, {0.33F, 0.38F, 0.33F}, 4)}}}},
      boulder(),
      {"moss",
       {{{"moss", kYoungLeaf}, {lathe({{0, -1.1F}, {2.1F, -0.6F}, {2.6F, -0.2F}, {2.2F, 0}, {0, 0.02F}}, 14)}}}},
      {"shard", {{starlight(), {transformed(crescent(0.42F, 0.2F, 6), turnedDegrees(25, kAxisZ))}}}},
      portal(),
  };
}

}  // namespace zygote::assetgen
