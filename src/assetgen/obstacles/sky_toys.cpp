#include <algorithm>

#include "assetgen/obstacles/models.hpp"
#include "core/random.hpp"
#include "game/obstacles/view/toy_plans.hpp"
#include "scene/shapes.hpp"

namespace zygote::obstacles {

using enum Swatch;

ToyBuilder sculptCloud(int variety) {
  constexpr int kLumps = 5;
  Random random(static_cast<std::uint64_t>(variety) + 11);
  // A geodesic sphere has no pole and no seam, which would hold the renderer back from simplifying it.
  Primitive lump = makeBlob(4, [](Vec3 /*direction*/) { return 1.0F; });
  for (Vertex& vertex : lump.vertices) {
    vertex.uv = Vec2(0);
    if (vertex.position.y < 0) vertex.position.y *= 0.55F;
    // Normals that lean upward blur the creases between lumps.
    vertex.normal = glm::normalize(vertex.normal + kUp * 0.2F);
  }
  ToyBuilder cloud("cloud");
  cloud.add(lump, scaled({0.56F, 0.52F, 0.5F}));
  for (int index = 0; index < kLumps; ++index) {
    const float angle = kTau * (static_cast<float>(index) + random.between(-0.25F, 0.25F)) / kLumps;
    const float radius = random.between(0.28F, 0.42F);
    const Vec3 centre = Vec3(std::cos(angle), 0, 0.62F * std::sin(angle)) * (0.98F - radius);
    cloud.add(lump, moved(centre + kUp * (radius / 2 - 0.24F)) * scaled(radius * Vec3(1.1F, 0.95F, 1.05F)));
  }
  return cloud;
}

ToyBuilder sculptBalloon(Swatch gores) {
  ToyBuilder balloon("paper");
  const std::vector<Vec2> envelope{{0, 1.4F},     {0.45F, 1.4F}, {0.8F, 2},     {1.5F, 2.8F}, {1.9F, 3.6F},
                                   {1.95F, 4.3F}, {1.65F, 5.1F}, {0.95F, 5.7F}, {0, 5.9F}};
  balloon.add(revolve(envelope, 18), Mat4(1), gores);
  balloon.add(revolve({{0, 0}, {0.4F, 0}, {0.52F, 0.6F}, {0.52F, 0.6F}, {0, 0.6F}}, 8), Mat4(1), Hair);
  for (const float degrees : {45.0F, 135.0F, 225.0F, 315.0F}) {
    balloon.add(drum(3), turnedDegrees(degrees, kUp) * moved({0.43F, 0.5F, 0}) * scaled({0.035F, 1, 0.035F}), Wood);
  }
  return balloon;
}

ToyBuilder sculptRoof(Swatch paint) {
  ToyBuilder roof;
  roof.add(revolve({{0, 0}, {1, 0}, {1, 0}, {0.5F, 0.7F}, {0.04F, 1.7F}, {0.03F, 2.4F}, {0, 2.42F}}, 14), Mat4(1),
           paint);
  roof.add(revolve({{0, 0}, {1, 0}, {0, 1}}, 4),
           moved(kUp * 2.2F) * turnedDegrees(90, kForward) * scaled({0.2F, 0.7F, 0.03F}), Yellow);
  return roof;
}

ToyBuilder sculptStacker() {
  ToyBuilder stacker("rubber");
  float height = 0;
  float radius = 1.7F;
  for (const Swatch paint : {Blue, Green, Yellow, Orange, Red}) {
    const float thickness = 0.25F + radius * 0.2F;
    stacker.add(ring(thickness / radius, 16), moved(kUp * (height + thickness)) * scaled(Vec3(radius)), paint);
    height += 1.8F * thickness;
    radius -= 0.28F;
  }
  stacker.addBall(kUp * (height + 0.45F), Vec3(0.62F), Violet);
  return stacker;
}

ToyBuilder sculptPinwheel() {
  ToyBuilder pinwheel("paper");
  pinwheel.begin("stick");
  pinwheel.add(revolve({{0, 0}, {0.11F, 0}, {0.11F, kPinwheelHeight}, {0, kPinwheelHeight}}, 6), moved(kForward * 0.2F),
               Candy);
  pinwheel.begin("wheel");
  pinwheel.addBall({0, 0, 0.3F}, Vec3(0.22F), White, 8);
  const std::array<Vec3, 4> corners{{{0, 0, 0}, {1.05F, 0.35F, 0}, {0.9F, 1.85F, 0}, {0.1F, 0.95F, 0.45F}}};
  Primitive sail;
  for (const auto& face : {std::array{0U, 1U, 3U}, {1U, 2U, 3U}, {2U, 0U, 3U}, {0U, 2U, 1U}}) {
    addFace(sail, {corners[face[0]], corners[face[1]], corners[face[2]]}, {Vec2(0)});
  }
  float degrees = 0;
  for (const Swatch paint : {Red, Yellow, Teal, Pink, Orange, Blue})
    pinwheel.add(sail, turnedDegrees(degrees += 60, kForward), paint);
  return pinwheel;
}

ToyBuilder sculptRainbow() {
  constexpr int kSides = 48;
  constexpr float kBand = 0.045F;
  ToyBuilder rainbow("paper");
  float radius = 1;
  for (const Swatch paint : {Red, Orange, Yellow, Green, Blue, Violet}) {
    const float inner = radius - kBand;
    const float middle = radius - kBand / 2;
    Primitive band = revolve({{inner, -0.02F},
                              {middle, -0.035F},
                              {radius, -0.02F},
                              {radius, 0.02F},
                              {middle, 0.035F},
                              {inner, 0.02F},
                              {inner, -0.02F}},
                             kSides);
    // Flatter normals keep the stripes bright, and only the upper half of the ring is kept.
    for (Vertex& vertex : band.vertices) vertex.normal = glm::normalize(vertex.normal + kUp * (vertex.position.y * 60));
    std::vector<std::uint32_t> upper;
    for (std::size_t i = 0; i < band.indices.size(); i += 3) {
      const auto first = band.indices.begin() + static_cast<std::ptrdiff_t>(i);
      const auto isUpper = [&](std::uint32_t index) { return band.vertices[index].position.z > -1e-3F; };
      if (std::all_of(first, first + 3, isUpper)) upper.insert(upper.end(), first, first + 3);
    }
    band.indices = upper;
    rainbow.add(band, turnedDegrees(-90, kRight), paint);
    radius = inner;
  }
  return rainbow;
}

ToyBuilder sculptPaperPlane() {
  constexpr Vec3 kNose{0, 0, -1.3F};
  constexpr Vec3 kKeel{0, -0.4F, 0.9F};
  Primitive paper;
  for (const float side : {-1.0F, 1.0F}) {
    const Vec3 fold{0.1F * side, 0, 1};
    for (const Vec3 edge : {Vec3(0.95F * side, 0.14F, 1), kKeel}) {
      addFace(paper, {kNose, fold, edge}, {Vec2(0)});
      addFace(paper, {kNose, edge, fold}, {Vec2(0)});
    }
  }
  ToyBuilder plane("paper");
  plane.add(paper, Mat4(1), White);
  return plane;
}

ToyBuilder sculptLantern() {
  ToyBuilder lantern("lit");
  lantern.addBall(Vec3(0), {0.5F, 0.44F, 0.5F}, White, 10);
  for (const float height : {-0.47F, 0.38F})
    lantern.add(drum(6), moved(kUp * height) * scaled({0.22F, 0.09F, 0.22F}), Hair);
  return lantern;
}

}  // namespace zygote::obstacles
