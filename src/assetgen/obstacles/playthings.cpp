// The parts of the toys that Bullet moves, and the furniture of gates and forks. A part that is stretched to its toy's
// size is a unit across, about the origin. The game takes their colours into their vertices, so none has a pattern.
#include <array>
#include <utility>

#include "assetgen/obstacles/models.hpp"
#include "scene/shapes.hpp"

namespace zygote::obstacles {
namespace {

using enum Swatch;

/// Paint lies this far above a part that is a unit deep, and the next coat as far again.
constexpr float kCoat = 0.05F;

Swatch rainbow(int index) {
  return static_cast<Swatch>(index % 8);
}

void addBox(ToyBuilder& toy, Vec3 centre, Vec3 size, Swatch swatch) {
  toy.add(makeCube(), moved(centre) * scaled(size), swatch);
}

/// A flat convex patch that faces up. Its corners are (x, z), counter-clockwise from above.
void addPatch(ToyBuilder& toy, const std::vector<Vec2>& corners, const Mat4& transform, Swatch swatch) {
  std::vector<Vec3> points;
  points.reserve(corners.size());
  for (const Vec2 corner : corners) points.emplace_back(corner.x, 0, corner.y);
  Primitive patch;
  addFace(patch, points, {Vec2(0)});
  toy.add(patch, transform, swatch);
}

void addStripe(ToyBuilder& toy, Vec3 centre, Vec2 size, Swatch swatch) {
  addPatch(toy, {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}, moved(centre) * scaled({size.x / 2, 1, size.y / 2}), swatch);
}

/// It points to -Z, and is 2 across.
void addChevron(ToyBuilder& toy, const Mat4& transform, Swatch swatch) {
  addPatch(toy, {{0, -1}, {-1, 0.2F}, {-1, 1}, {0, -0.2F}}, transform, swatch);
  addPatch(toy, {{0, -1}, {0, -0.2F}, {1, 1}, {1, 0.2F}}, transform, swatch);
}

/// A patch that stands upright and is seen from both sides, with its corners' second numbers running down.
void addPennant(ToyBuilder& toy, const std::vector<Vec2>& corners, Vec3 place, float thickness, Swatch swatch) {
  for (const float side : {-1.0F, 1.0F}) {
    addPatch(toy, corners, moved(place) * scaled({1, 1, side}) * moved({0, 0, thickness}) * turnedDegrees(90, kRight),
             swatch);
  }
}

Primitive annulus(float inner, float outer, int sides) {
  return revolve({{outer, 0}, {inner, 0}}, sides);
}

void addSpring(ToyBuilder& toy) {
  constexpr int kLinks = 21;
  constexpr int kLinksATurn = 6;
  toy.begin("pad");
  addBox(toy, Vec3(0), Vec3(1), Red);
  addStripe(toy, kUp * (0.5F + kCoat), Vec2(0.88F), Denim);
  toy.begin("target");  // Of radius 1, on the origin.
  toy.add(annulus(0.72F, 1, 20), moved(kUp * 0.04F), Yellow);
  toy.add(annulus(0.28F, 0.54F, 20), moved(kUp * 0.04F), White);
  toy.begin("coil");  // Of radius 1, from y = 0 to 1.
  Primitive ribbon;
  const auto on = [](int link, float lift) {
    const float angle = kTau * static_cast<float>(link) / kLinksATurn;
    return Vec3(std::sin(angle), static_cast<float>(link) / kLinks * 0.88F + lift, std::cos(angle));
  };
  for (int link = 0; link < kLinks; ++link) {
    addFace(ribbon, {on(link, 0), on(link + 1, 0), on(link + 1, 0.12F), on(link, 0.12F)}, {Vec2(0)});
    addFace(ribbon, {on(link, 0.12F), on(link + 1, 0.12F), on(link + 1, 0), on(link, 0)}, {Vec2(0)});
  }
  toy.add(ribbon, Mat4(1), Steel);
}

void addSeesaws(ToyBuilder& toy) {
  constexpr int kTicks = 20;
  constexpr float kTop = 0.5F + kCoat;
  toy.begin("ruler");
  addBox(toy, {0, 0, 0.25F}, {1, 1, 0.5F}, Yellow);
  addBox(toy, {0, 0, -0.25F}, {1, 1, 0.5F}, Green);
  for (int tick = 1; tick < kTicks; ++tick) {
    const float length = tick % 2 == 0 ? 0.2F : 0.1F;
    for (const float side : {-0.5F, 0.5F}) {
      addStripe(toy, {side * (1 - length), kTop, static_cast<float>(tick) / kTicks - 0.5F}, {length, 0.008F}, Ink);
    }
  }
  for (const float z : {-0.1F, -0.24F, -0.38F})
    addChevron(toy, moved({0, kTop, z}) * scaled({0.24F, 1, 0.055F}), White);

  toy.begin("rocker");
  addBox(toy, Vec3(0), Vec3(1), Orange);
  addStripe(toy, kUp * kTop, {0.24F, 1}, White);
  for (int tick = 0; tick < kTicks; tick += 2) {
    for (const float side : {-0.41F, 0.41F}) {
      addStripe(toy, {side, kTop, (static_cast<float>(tick) + 1) / kTicks - 0.5F}, {0.18F, 1.0F / kTicks}, Red);
    }
  }
  toy.begin("fulcrum");  // A roller along X, which hangs from the origin.
  const Mat4 alongX = moved(-kUp / 2.0F) * turnedDegrees(90, kForward);
  toy.add(drum(12), alongX * moved(-kUp / 2.0F) * scaled({0.5F, 1, 0.5F}), Red);
  toy.add(drum(8), alongX * moved(-kUp * 0.54F) * scaled({0.22F, 1.08F, 0.22F}), White);
}

/// Of radius 1. Its arrows run counter-clockwise.
void addRecord(ToyBuilder& toy) {
  constexpr int kSides = 40;
  constexpr int kArrows = 8;
  toy.begin("record");
  toy.add(revolve({{0, -0.5F}, {1, -0.5F}, {1, -0.5F}, {1, 0.5F}}, kSides), Mat4(1), Red);
  const std::vector<std::pair<float, Swatch>> bands{{0.96F, Red},  {0.8F, Denim},  {0.79F, Blue},   {0.45F, Denim},
                                                    {0.44F, Blue}, {0.32F, Denim}, {0.05F, Yellow}, {0.001F, White}};
  float outer = 1;
  for (const auto& [inner, swatch] : bands) {
    toy.add(annulus(inner, outer, kSides), moved(kUp / 2.0F), swatch);
    outer = inner;
  }
  for (int arrow = 0; arrow < kArrows; ++arrow) {
    const Mat4 turn = turned(kTau * static_cast<float>(arrow) / kArrows, kUp);
    addChevron(toy, turn * moved({0.62F, 0.5F + kCoat, 0}) * scaled({0.14F, 1, 0.12F}), arrow % 2 == 0 ? White : Green);
    if (arrow % 2 == 0) toy.add(annulus(0.001F, 0.05F, 8), turn * moved({0.2F, 0.5F + kCoat, 0}), Red);
  }
}

/// Both are of radius 1, and blow along +Y.
void addFan(ToyBuilder& toy) {
  constexpr int kBlades = 5;
  toy.begin("rotor");
  toy.addBall(Vec3(0), {0.2F, 0.14F, 0.2F}, White, 8);
  for (int blade = 0; blade < kBlades; ++blade) {
    const Mat4 turn = turned(kTau * static_cast<float>(blade) / kBlades, kUp);
    toy.add(ball(8), turn * moved(kRight * 0.53F) * turnedDegrees(22, kRight) * scaled({0.42F, 0.025F, 0.21F}),
            std::array{Red, Yellow, Green, Blue, Pink}.at(static_cast<std::size_t>(blade)));
  }
  toy.begin("cage");
  toy.add(revolve({{1, -0.15F}, {1.1F, -0.15F}, {1.13F, 0}, {1.1F, 0.15F}, {1, 0.15F}, {1, -0.15F}}, 20), Mat4(1),
          Teal);
  for (const float degrees : {45.0F, 135.0F}) {
    toy.add(makeCube(), turnedDegrees(degrees, kUp) * moved(-kUp * 0.16F) * scaled({2.1F, 0.04F, 0.08F}), White);
  }
}

/// Of radius 1, in gores, so that it is seen to roll.
void addMarble(ToyBuilder& toy) {
  constexpr int kSides = 12;
  toy.begin("marble");
  const Primitive whole = ball(kSides);
  for (int gore = 0; gore < kSides / 2; ++gore) {
    Primitive slice;
    for (std::size_t first = 0; first < whole.indices.size(); first += 3) {
      const auto corner = [&](std::size_t index) { return whole.vertices[whole.indices[first + index]]; };
      const float around = (corner(0).uv.x + corner(1).uv.x + corner(2).uv.x) / 3;
      if (static_cast<int>(around * kSides / 2) != gore) continue;
      for (const std::size_t index : {0U, 1U, 2U}) {
        slice.indices.push_back(static_cast<std::uint32_t>(slice.vertices.size()));
        slice.vertices.push_back(corner(index));
      }
    }
    toy.add(slice, turnedDegrees(50, {1, 0, 1}), gore % 2 == 0 ? White : gore == 1 ? Red : gore == 3 ? Blue : Orange);
  }
}

void addSkateboard(ToyBuilder& toy) {
  toy.begin("deck");
  addBox(toy, Vec3(0), {1, 1, 0.76F}, Red);
  for (const float end : {-0.38F, 0.38F})
    toy.add(drum(14), moved({0, -0.49F, end}) * scaled({0.5F, 0.98F, 0.14F}), Red);
  addStripe(toy, kUp * (0.5F + kCoat), {0.78F, 0.78F}, Ink);
  for (const float z : {-0.24F, 0.0F, 0.24F}) {
    addChevron(toy, moved({0, 0.5F + 2 * kCoat, z}) * scaled({0.3F, 1, 0.09F}), Yellow);
  }
  toy.begin("wheel");  // Of radius 1, on an axle along X.
  toy.add(drum(10), turnedDegrees(90, kForward) * moved(-kUp * 0.7F) * scaled({1, 1.4F, 1}), Yellow);
  toy.begin("rail");  // A unit long, with its top at the origin.
  addBox(toy, -kUp * 0.2F, {0.5F, 0.4F, 1}, Orange);
  toy.begin("buffer");  // A unit wide.
  addBox(toy, {0, -0.5F, -0.5F}, {1, 1.4F, 0.6F}, White);
  for (const float x : {-0.4F, 0.0F, 0.4F}) addBox(toy, {x, -0.5F, -0.5F}, {0.21F, 1.5F, 0.7F}, Red);
}

void addFurniture(ToyBuilder& toy) {
  constexpr int kFlags = 9;
  constexpr float kFlagWidth = 1.0F / kFlags;
  toy.begin("post");
  toy.add(drum(8), moved(-kUp * 2.0F) * scaled({0.22F, kBuntingHeight + 2, 0.22F}), White);
  toy.addBall(kUp * (kBuntingHeight + 0.4F), Vec3(0.55F), Yellow, 8);
  toy.begin("bunting");
  const auto sag = [](float x) { return 0.9F * (1 - 4 * x * x); };
  for (int flag = 0; flag < kFlags; ++flag) {
    const float left = static_cast<float>(flag) * kFlagWidth - 0.5F;
    const float middle = left + kFlagWidth / 2;
    const float right = left + kFlagWidth;
    addPennant(toy, {{left, sag(left)}, {middle, sag(middle) + 1.3F}, {right, sag(right)}}, kUp * kBuntingHeight, 0,
               rainbow(flag));
  }
  toy.begin("line");
  addStripe(toy, kUp * 0.05F, {1, 0.7F}, White);
  toy.begin("flag");  // It flies to +X.
  toy.add(drum(6), moved(-kUp) * scaled({0.08F, 5, 0.08F}), White);
  addPennant(toy, {{0, 0}, {0, 1.5F}, {1.3F, 1.5F}, {1.3F, 0}}, kUp * 4.0F, 0, Red);
  addPennant(toy, {{0.85F, 0.12F}, {0.28F, 0.85F}, {0.72F, 0.85F}}, kUp * 4.0F, 0.03F, Yellow);
  addPennant(toy, {{0.58F, 0.65F}, {0.45F, 1.38F}, {1.02F, 0.65F}}, kUp * 4.0F, 0.03F, Yellow);
}

}  // namespace

ToyBuilder sculptRing() {
  ToyBuilder toy("cloud");
  toy.add(annulus(0.86F, 1, 28));
  return toy;
}

ToyBuilder sculptPlaythings() {
  ToyBuilder toy;
  addSpring(toy);
  addSeesaws(toy);
  addRecord(toy);
  addFan(toy);
  addMarble(toy);
  addSkateboard(toy);
  addFurniture(toy);
  return toy;
}

}  // namespace zygote::obstacles
