// A child in dungarees, boots, a scarf and a propeller cap, and the heads of the children from the album.
#include <array>

#include "assetgen/obstacles/models.hpp"
#include "game/obstacles/view/toy_plans.hpp"

namespace zygote::obstacles {
namespace {

using enum Swatch;

constexpr Vec3 kHead{0, 1.5F, -0.01F};
constexpr Vec3 kHeadRadii{0.39F, 0.35F, 0.36F};

/// Sets a shape on the face, so many degrees to the right and up, with its own -Z looking outward.
Mat4 onFace(float right, float up, float lift = 0) {
  const Mat4 turn = turnedDegrees(-right, kUp) * turnedDegrees(up, kRight);
  return moved(kHead + Vec3(turn * Vec4(kForward, 0)) * (kHeadRadii + lift)) * turn;
}

void addFeatures(ToyBuilder& child) {
  for (const float side : {-1.0F, 1.0F}) {
    child.add(ball(10), onFace(23 * side, -4, -0.012F) * scaled({0.052F, 0.075F, 0.03F}), Ink);
    child.add(ball(6), onFace(23 * side - 2.5F, 1, 0.012F) * scaled({0.019F, 0.022F, 0.01F}), White);
    child.add(ball(8), onFace(40 * side, -21, -0.014F) * scaled({0.07F, 0.048F, 0.022F}), Blush);
    child.add(ball(8), onFace(88 * side, -10) * scaled({0.055F, 0.075F, 0.05F}), Skin);
  }
  child.add(ball(8), onFace(0, -14) * scaled({0.035F, 0.027F, 0.03F}), Skin);
  const Primitive grin = revolve({{0, -1}, {0.5F, -0.87F}, {0.87F, -0.5F}, {1, 0}, {1, 0}, {0, 0}}, 10);
  child.add(grin, onFace(0, -23, -0.012F) * turnedDegrees(-8, kRight) * scaled({0.085F, 0.085F, 0.028F}), Ink);
  child.add(ball(6), onFace(0, -32.5F) * scaled({0.042F, 0.022F, 0.012F}), Red);
}

void addHead(ToyBuilder& child) {
  child.begin("head");
  child.addBall(kHead, kHeadRadii, Skin, 20);
  addFeatures(child);
  child.addBall(kHead + Vec3(0, 0.045F, 0.075F), kHeadRadii + Vec3(0.022F, 0.015F, 0), Hair, 18);
  for (const float right : {-54.0F, -28.0F, 0.0F, 28.0F, 54.0F}) {
    const Mat4 lock = onFace(right, 30 - std::abs(right) / 6, -0.02F) * turnedDegrees(right / 2.5F, -kForward);
    child.add(ball(8), lock * scaled({0.115F, 0.125F, 0.06F}), Hair);
  }

  const Mat4 cap = moved({0, 1.7F, 0.05F}) * turnedDegrees(8, kRight);
  const Primitive crown = revolve({{0, 0}, {1, 0}, {1, 0}, {0.92F, 0.36F}, {0.7F, 0.72F}, {0.38F, 0.93F}, {0, 1}}, 18);
  child.add(crown, cap * scaled({0.375F, 0.245F, 0.36F}), Segments);
  child.add(ball(12), cap * moved({0, 0.025F, -0.3F}) * scaled({0.24F, 0.026F, 0.22F}), Green);
  child.addLimb({joint::kPropeller - kUp * 0.1F, 0.025F}, {joint::kPropeller, 0.016F}, Steel, 6);

  child.begin("propeller");
  child.addBall(joint::kPropeller, Vec3(0.04F), Red, 8);
  for (const float degrees : {0.0F, 180.0F}) {
    const Mat4 blade = turnedDegrees(degrees, kUp) * moved(kRight * 0.15F) * turnedDegrees(22, kRight);
    child.add(ball(8), moved(joint::kPropeller) * blade * scaled({0.14F, 0.014F, 0.055F}), White);
  }

  child.begin("pigtail");
  const Vec3 bulge = joint::kPigtail + Vec3(0.15F, -0.03F, 0.04F);
  child.addBall(joint::kPigtail + Vec3(0.02F, 0, 0.01F), {0.045F, 0.085F, 0.085F}, Yellow, 8);
  child.addLimb({bulge, 0.12F}, {bulge + Vec3(0.11F, -0.2F, 0.03F), 0.03F}, Hair);
}

void addBody(ToyBuilder& child) {
  child.begin("body");
  const Mat4 flattened = scaled({1, 1, 0.82F});
  child.add(revolve({{0, 0.8F}, {0.245F, 0.82F}, {0.24F, 0.96F}, {0.21F, 1.09F}, {0.13F, 1.17F}, {0, 1.2F}}, 14),
            flattened, Stripes);
  child.add(revolve({{0, 0.56F}, {0.16F, 0.58F}, {0.255F, 0.67F}, {0.272F, 0.78F}, {0.26F, 0.9F}, {0, 0.91F}}, 14),
            flattened, Denim);
  child.addBall({0, 0.93F, -0.17F}, {0.15F, 0.12F, 0.05F}, Denim, 10);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec3 shoulder{0.13F * side, 1.11F, 0.11F};
    child.addLimb({{-0.09F * side, 0.9F, 0.2F}, 0.033F}, {{0.04F * side, 1.02F, 0.18F}, 0.033F}, Denim, 6);
    child.addLimb({{0.04F * side, 1.02F, 0.18F}, 0.033F}, {shoulder, 0.033F}, Denim, 6);
    child.addLimb({{0.1F * side, 0.98F, -0.18F}, 0.03F}, {shoulder * Vec3(1, 1, -1), 0.03F}, Denim, 6);
    child.addBall({0.095F * side, 0.99F, -0.21F}, Vec3(0.028F), Yellow, 6);
    child.addBall({0.095F * side, 0.87F, 0.215F}, Vec3(0.028F), Yellow, 6);
  }
  child.add(ring(0.42F, 14), moved(joint::kNeck) * scaled({0.165F, 0.15F, 0.15F}), Yellow);

  child.begin("scarf");
  const Primitive link = revolve({{0, -0.15F}, {0.9F, -0.1F}, {1, 0.1F}, {1, 0.9F}, {0.9F, 1.1F}, {0, 1.15F}}, 8);
  child.add(link, turnedDegrees(90, kRight) * scaled({0.085F, joint::kScarfLink, 0.022F}), Knit);
}

void addLimbs(ToyBuilder& child) {
  child.begin("arm");
  child.addLimb({joint::kShoulder, 0.088F}, {joint::kElbow, 0.076F}, Stripes);
  child.begin("forearm");
  const Vec3 hand = joint::kElbow + Vec3(0.01F, -0.2F, 0);
  child.addLimb({joint::kElbow, 0.062F}, {hand, 0.055F}, Skin, 8);
  child.addBall(hand, Vec3(0.083F), Skin, 10);

  child.begin("thigh");
  child.addLimb({joint::kHip, 0.125F}, {glm::mix(joint::kHip, joint::kKnee, 0.62F), 0.115F}, Denim);
  child.begin("shin");
  const Vec3 sole = joint::kKnee * Vec3(1, 0, 1);
  child.addLimb({joint::kKnee, 0.078F}, {sole + kUp * 0.2F, 0.07F}, Skin, 8);
  child.add(revolve({{0, 0.03F}, {0.095F, 0.03F}, {0.092F, 0.18F}, {0.108F, 0.27F}, {0.108F, 0.27F}, {0, 0.27F}}, 10),
            moved(sole), Red);
  child.addBall(sole + Vec3(0, 0.09F, -0.07F), {0.105F, 0.085F, 0.17F}, Red, 10);
  child.add(drum(12), moved(sole + kForward * 0.06F) * scaled({0.11F, 0.045F, 0.185F}), White);
}

/// A lock of hair that lies on the head.
void addLock(ToyBuilder& child, float right, float up, Vec3 radii, float slant = 0) {
  child.add(ball(6), onFace(right, up, -0.01F) * turnedDegrees(slant, -kForward) * scaled(radii), Hair);
}

Vec3 pointOnFace(float right, float up, float lift) {
  return onFace(right, up, lift)[3];
}

void addHairStyles(ToyBuilder& child) {
  child.begin("scalp");
  child.addBall(kHead + Vec3(0, 0.055F, 0.065F), kHeadRadii + Vec3(0.022F, 0.015F, 0), Hair, 16);
  child.begin("wisp");
  const std::array curl{pointOnFace(0, 75, -0.02F), pointOnFace(30, 72, 0.13F), pointOnFace(-40, 74, 0.2F),
                        pointOnFace(-50, 66, 0.11F)};
  for (std::size_t link = 1; link < curl.size(); ++link)
    child.addLimb({curl[link - 1], 0.035F}, {curl[link], 0.03F}, Hair, 6);
  child.begin("curls");
  for (const auto& [up, count] : {std::pair(38.0F, 9), {72.0F, 4}}) {
    for (int curlIndex = 0; curlIndex < count; ++curlIndex) {
      addLock(child, 360.0F * static_cast<float>(curlIndex) / static_cast<float>(count), up, Vec3(0.155F));
    }
  }
  for (const float right : {105.0F, 142.0F, 180.0F, 218.0F, 255.0F}) addLock(child, right, 2, Vec3(0.155F));
  child.begin("fringe");
  for (const float right : {-48.0F, -24.0F, 0.0F, 24.0F, 48.0F}) addLock(child, right, 36, {0.11F, 0.16F, 0.06F});
  child.addBall(kHead + Vec3(0, -0.1F, 0.13F), {0.45F, 0.27F, 0.32F}, Hair, 12);
  child.begin("tufts");
  for (const float right : {-90.0F, 0.0F, 90.0F, 180.0F}) {
    child.addLimb({pointOnFace(right, 68, 0), 0.11F}, {pointOnFace(right, 62, 0.27F), 0.015F}, Hair, 6);
  }
  for (const float right : {-28.0F, 0.0F, 28.0F}) addLock(child, right, 40, {0.07F, 0.13F, 0.05F}, 15);
  child.begin("swept");
  addLock(child, 18, 40, {0.3F, 0.13F, 0.09F}, 20);
  addLock(child, -44, 34, {0.16F, 0.1F, 0.07F}, -35);
  child.begin("topknot");
  child.addBall(pointOnFace(180, 58, 0.19F), Vec3(0.15F), Hair, 8);
  child.addBall(pointOnFace(180, 58, 0.07F), {0.13F, 0.07F, 0.12F}, Stripes, 8);
  for (const float side : {-1.0F, 1.0F}) addLock(child, 28 * side, 38, {0.19F, 0.1F, 0.07F}, 25 * side);
}

void addTraits(ToyBuilder& child) {
  child.begin("freckles");
  for (const float side : {-1.0F, 1.0F}) {
    for (const Vec2 spot : {Vec2(33, -17), Vec2(43, -15), Vec2(39, -25)}) {
      child.add(ball(4), onFace(spot.x * side, spot.y, 0.006F) * scaled(Vec3(0.013F)), Hair);
    }
  }
  child.begin("spectacles");
  for (const float side : {-1.0F, 1.0F}) {
    child.add(ring(0.16F, 10), onFace(22 * side, -4, 0.03F) * turnedDegrees(90, kRight) * scaled(Vec3(0.125F)), Ink);
  }
  child.begin("horns");
  for (const float side : {-1.0F, 1.0F}) {
    const Vec3 root = pointOnFace(70 * side, 42, 0);
    const std::array bends{Sphere{root, 0.1F}, Sphere{root + Vec3(0.2F * side, 0.13F, 0.06F), 0.085F},
                           Sphere{root + Vec3(0.32F * side, -0.05F, 0.02F), 0.06F},
                           Sphere{root + Vec3(0.27F * side, -0.17F, -0.13F), 0.02F}};
    for (std::size_t link = 1; link < bends.size(); ++link) child.addLimb(bends[link - 1], bends[link], Wood, 6);
  }
  child.begin("mast");
  child.addLimb({joint::kPropeller - kUp * 0.2F, 0.04F}, {joint::kPropeller, 0.016F}, Steel, 6);
}

}  // namespace

ToyBuilder sculptChild() {
  ToyBuilder child;
  child.begin("head");
  child.addBall(kHead, kHeadRadii, Skin, 20);
  addFeatures(child);
  addHairStyles(child);
  addTraits(child);
  return child;
}

ToyBuilder sculptRunner() {
  ToyBuilder child;
  addHead(child);
  addBody(child);
  addLimbs(child);
  return child;
}

}  // namespace zygote::obstacles
