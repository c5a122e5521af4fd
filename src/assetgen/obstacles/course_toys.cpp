#include "assetgen/obstacles/models.hpp"
#include "game/obstacles/rules/tuning.hpp"
#include "game/obstacles/view/toy_plans.hpp"
#include "scene/shapes.hpp"

namespace zygote::obstacles {
namespace {

using enum Swatch;

/// The pieces of a unit cube with its edges cut off, for the side that faces +Z. Turned, they make up the whole.
class Bevelled {
 public:
  /// `border` is how far into the texture a face begins.
  Bevelled(float bevel, float border) : inner_(0.5F - bevel), border_(border) {}

  Primitive face() const {
    Primitive mesh;
    const float far = 1 - border_;
    addFace(mesh, {onFront(-1, -1), onFront(1, -1), onFront(1, 1), onFront(-1, 1)},
            {{border_, far}, {far, far}, {far, border_}, {border_, border_}});
    return mesh;
  }

  /// The face's upper edge, and its upper right corner if asked.
  Primitive edge(bool withCorner) const {
    const Vec3 topLeft{-inner_, 0.5F, inner_};
    const Vec3 topRight{inner_, 0.5F, inner_};
    Primitive mesh;
    addFace(mesh, {onFront(-1, 1), onFront(1, 1), topRight, topLeft}, {Vec2(border_)});
    if (withCorner) addFace(mesh, {onFront(1, 1), {0.5F, inner_, inner_}, topRight}, {Vec2(border_)});
    // Each vertex takes the normal of the face that it touches, which makes the cut look round.
    for (Vertex& vertex : mesh.vertices)
      vertex.normal = glm::step(0.5F, glm::abs(vertex.position)) * glm::sign(vertex.position);
    return mesh;
  }

 private:
  Vec3 onFront(float x, float y) const { return {x * inner_, y * inner_, 0.5F}; }

  float inner_;
  float border_;
};

/// The top face, the bevels round it, and those that run down the corners.
void addTop(ToyBuilder& cube, const Bevelled& pieces) {
  cube.add(pieces.face(), turnedDegrees(-90, kRight));
  for (const float degrees : {0.0F, 90.0F, 180.0F, 270.0F}) {
    cube.add(pieces.edge(true), turnedDegrees(degrees, kUp));
    cube.add(pieces.edge(false), turnedDegrees(degrees, kUp) * turnedDegrees(90, kForward));
  }
}

void addWall(ToyBuilder& cube, const Bevelled& pieces, float degrees) {
  cube.add(pieces.face(), turnedDegrees(degrees, kUp));
  cube.add(pieces.edge(true), turnedDegrees(degrees, kUp) * turnedDegrees(180, kForward));
}

}  // namespace

ToyBuilder sculptBlock() {
  const Bevelled pieces(0.11F, 0.035F);
  ToyBuilder block("block");
  block.begin("top");
  addTop(block, pieces);
  block.begin("wall");
  addWall(block, pieces, 0);
  block.begin("bottom");
  block.add(pieces.face(), turnedDegrees(90, kRight));
  return block;
}

ToyBuilder sculptCrate() {
  const Bevelled pieces(0.04F, 0.015F);
  ToyBuilder crate("crate");
  addTop(crate, pieces);
  for (const float degrees : {0.0F, 90.0F, 180.0F, 270.0F}) addWall(crate, pieces, degrees);
  crate.add(pieces.face(), turnedDegrees(90, kRight));
  return crate;
}

ToyBuilder sculptRamp(bool trap) {
  const auto corner = [](float side, float height, float along) { return Vec3(side / 2, height, -along); };
  const std::vector<Vec2> plain{{0.55F, 0.95F}, {0.95F, 0.95F}, {0.95F, 0.05F}, {0.55F, 0.05F}};
  Primitive mesh;
  addFace(mesh, {corner(-1, 0, 0), corner(1, 0, 0), corner(1, 1, 1), corner(-1, 1, 1)},
          {{0.005F, 0.99F}, {0.495F, 0.99F}, {0.495F, 0.01F}, {0.005F, 0.01F}});
  addFace(mesh, {corner(1, 0, 0), corner(1, 0, 1), corner(1, 1, 1)}, plain);
  addFace(mesh, {corner(-1, 0, 1), corner(-1, 0, 0), corner(-1, 1, 1)}, plain);
  addFace(mesh, {corner(1, 0, 1), corner(-1, 0, 1), corner(-1, 1, 1), corner(1, 1, 1)}, plain);
  addFace(mesh, {corner(1, 0, 0), corner(-1, 0, 0), corner(-1, 0, 1), corner(1, 0, 1)}, plain);
  ToyBuilder ramp(trap ? "trap" : "ramp");
  ramp.add(mesh);
  return ramp;
}

ToyBuilder sculptDuck() {
  constexpr Vec3 kHead{0, 1.3F, -0.42F};
  ToyBuilder duck("rubber");
  duck.addBall({0, 0.5F, 0}, {0.8F, 0.56F, 0.98F}, Yellow, 18);
  duck.addLimb({{0, 0.58F, 0.5F}, 0.46F}, {{0, 1.1F, 1.05F}, 0.09F}, Yellow, 12);
  duck.addBall(kHead, {0.54F, 0.52F, 0.52F}, Yellow, 18);
  duck.add(ball(12), moved(kHead + Vec3(0, -0.08F, -0.52F)) * turnedDegrees(10, kRight) * scaled({0.29F, 0.09F, 0.3F}),
           Orange);
  duck.add(ball(10),
           moved(kHead + Vec3(0, -0.19F, -0.46F)) * turnedDegrees(-12, kRight) * scaled({0.23F, 0.07F, 0.25F}), Red);
  duck.addLimb({kHead + kUp * 0.48F, 0.08F}, {kHead + Vec3(0, 0.68F, 0.1F), 0.03F}, Yellow, 6);
  for (const float side : {-1.0F, 1.0F}) {
    duck.add(ball(10), moved({0.72F * side, 0.62F, 0.14F}) * turnedDegrees(-20, kRight) * scaled({0.17F, 0.3F, 0.52F}),
             Yellow);
    const Mat4 eye = moved(kHead) * turnedDegrees(32 * side, kUp) * turnedDegrees(17, kRight) * moved(kForward * 0.5F);
    duck.add(ball(10), eye * scaled({0.085F, 0.115F, 0.05F}), Ink);
    duck.add(ball(6), eye * moved({0.025F, 0.045F, -0.04F}) * scaled({0.03F, 0.034F, 0.016F}), White);
  }
  return duck;
}

ToyBuilder sculptLifebuoy() {
  ToyBuilder buoy("rubber");
  buoy.add(ring(0.3F, 20), scaled(Vec3(1.3F)), Lifebuoy);
  buoy.add(drum(12), moved(-kUp * 0.1F) * scaled({1.2F, 0.2F, 1.2F}), Blue);
  return buoy;
}

ToyBuilder sculptStar() {
  // A ball whose equator is pushed out into five points.
  Primitive star = revolve({{0, -0.36F}, {0.62F, -0.25F}, {1, 0}, {0.62F, 0.25F}, {0, 0.36F}}, 10);
  for (std::size_t i = 0; i < star.vertices.size(); ++i) {
    const float reach = i % 11 % 2 == 0 ? 1 : 0.55F;
    star.vertices[i].position *= Vec3(reach, 1, reach);
  }
  ToyBuilder toy("star");
  toy.add(star, turnedDegrees(-90, kRight), Yellow);
  return toy;
}

ToyBuilder sculptPencil() {
  const Mat4 alongX =
      turnedDegrees(90, kForward) * scaled({1.25F * tuning::kPencilRadius, 1, 1.25F * tuning::kPencilRadius});
  const auto taper = [](float from, float fromRadius, float to, float toRadius) {
    return revolve({{0, from}, {fromRadius, from}, {fromRadius, from}, {toRadius, to}, {toRadius, to}, {0, to + 0.02F}},
                   12);
  };
  ToyBuilder pencil;
  pencil.begin("shaft");
  pencil.add(drum(6), alongX * moved(-kUp) * scaled({1, 2, 1}), Yellow);
  pencil.add(drum(6), alongX * turnedDegrees(30, kUp) * moved(-kUp * 0.999F) * scaled({0.93F, 1.998F, 0.93F}), Ink);
  pencil.begin("point");
  pencil.add(taper(-1, 0.95F, -0.32F, 0.36F), alongX, Wood);
  pencil.add(taper(-0.32F, 0.36F, -0.02F, 0.08F), alongX, Ink);
  pencil.begin("rubber");
  pencil.add(taper(-1, 1.04F, -0.5F, 1.04F), alongX, Steel);
  pencil.add(revolve({{0, -0.5F}, {0.96F, -0.5F}, {0.96F, -0.15F}, {0.7F, -0.02F}, {0, 0}}, 12), alongX, Pink);
  return pencil;
}

ToyBuilder sculptHub() {
  ToyBuilder hub;
  const Primitive reel =
      revolve({{0, 0}, {1.5F, 0}, {1.5F, 0.2F}, {1, 0.3F}, {1, 0.85F}, {1.3F, 0.92F}, {1.2F, 1.05F}, {0, 1.15F}}, 18);
  hub.add(reel, scaled({tuning::kHubRadius, tuning::kHubHeight, tuning::kHubRadius}), Segments);
  hub.addBall(kUp * (tuning::kHubHeight * 1.2F), Vec3(0.2F), White, 10);
  return hub;
}

ToyBuilder sculptBall() {
  ToyBuilder toy("rubber");
  toy.add(ball(24), turnedDegrees(55, {1, 0, 0.5F}) * scaled(Vec3(tuning::kBallRadius)), WarmGores);
  toy.add(drum(6), scaled({0.07F, tuning::kRopeLength, 0.07F}), White);
  toy.addBall(kUp * tuning::kBallRadius, {0.3F, 0.2F, 0.3F}, Blue, 10);
  return toy;
}

ToyBuilder sculptGate() {
  constexpr float kPostHeight = 3.6F;
  constexpr int kBalloons = 13;
  ToyBuilder gate("rubber");
  for (const float side : {-1.0F, 1.0F}) {
    const Mat4 foot = moved(kRight * (kGateReach * side));
    gate.add(revolve({{0, -2}, {0.34F, -2}, {0.34F, kPostHeight}, {0, kPostHeight}}, 12), foot, Candy);
  }
  for (int index = 0; index < kBalloons; ++index) {
    const float angle = kPi * static_cast<float>(index) / (kBalloons - 1);
    const Vec3 centre{kGateReach * std::cos(angle), kPostHeight + 3.6F * std::sin(angle), 0};
    gate.addBall(centre, Vec3(0.68F), static_cast<Swatch>(index % 8), 12);
  }
  for (int index = -4; index < 4; ++index) {
    Primitive flag;
    const auto x = static_cast<float>(index);
    const auto hem = [](float at, float drop) { return Vec3(at * 1.1F, 5.7F - at * at * 0.045F - drop, 0); };
    addFace(flag, {hem(x, 1.1F), hem(x + 1, 1.1F), hem(x + 1, 0), hem(x, 0)}, {{0, 1}, {1, 1}, {1, 0}, {0, 0}});
    addFace(flag, {hem(x, 0), hem(x + 1, 0), hem(x + 1, 1.1F), hem(x, 1.1F)}, {{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    gate.add(flag, Mat4(1), Chequer);
  }
  return gate;
}

ToyBuilder sculptChequer() {
  Primitive square;
  addFace(square, {{0, 0, 1}, {1, 0, 1}, {1, 0, 0}, {0, 0, 0}}, {{0, 1}, {1, 1}, {1, 0}, {0, 0}});
  ToyBuilder chequer;
  chequer.add(square, Mat4(1), Chequer);
  return chequer;
}

ToyBuilder sculptShade() {
  ToyBuilder shade("shade");
  // Faint discs, one on another, make a soft edge.
  for (int disc = 0; disc < 11; ++disc) shade.add(revolve({{1 - 0.045F * static_cast<float>(disc), 0}, {0, 0}}, 20));
  return shade;
}

}  // namespace zygote::obstacles
