// Each faces -Z, with the middle of its back at the origin.
#include <algorithm>

#include "assetgen/mayari/prop.hpp"
#include "assetgen/mayari/solids.hpp"

namespace zygote::assetgen {
namespace {

constexpr Vec3 kWhaleBlue = rgb(0x5f8ce8);
constexpr Vec3 kBelly = rgb(0xf4f0ff);
constexpr Vec3 kCheek = rgb(0xff9ab4);

/// It, and its twin on the other side.
std::vector<Primitive> pairOf(const Primitive& right) {
  return {right, transformed(right, scaled({-1, 1, 1}))};
}

/// Shut, an eye is a smile. `degrees` turns it from straight ahead toward its side.
Prop::Piece eyes(Vec3 at, float size, float degrees, bool awake) {
  const Primitive shut = transformed(crescent(1, 0.28F, 4), moved({0, 0.3F, 0}) * turnedDegrees(-90, kForward));
  const Primitive eye = awake ? ball(Vec3(0), {0.8F, 1, 0.5F}, 2) : shut;
  return {{"eyes", rgb(0x241c48)},
          pairOf(transformed(eye, moved(at) * turnedDegrees(-degrees, kUp) * scaled(Vec3(size))))};
}

Primitive fin(Vec3 at, float length, float degreesUp) {
  return transformed(raised(leaf(length, 0.6F * length, 0.2F * length, 4), degreesUp),
                     moved(at) * turnedDegrees(65, kUp));
}

std::string nameFor(const std::string& name, bool awake) {
  return awake ? name : name + "_asleep";
}

Prop whale(bool awake) {
  std::vector<Primitive> skin = pairOf(fin({4, -3.2F, -1.5F}, 3.4F, awake ? 5 : -25));
  skin.push_back(ball({0, -2.72F, -1}, {4.6F, 2.65F, 6.6F}, 4));
  skin.push_back(ball({0, -2.5F, 3.4F}, {2, 1.5F, 3}, 2));
  return {nameFor("whale", awake),
          {{{"skin", kWhaleBlue}, skin},
           {{"belly", kBelly}, {ball({0, -3.6F, -1.3F}, {4.3F, 2.1F, 6.1F}, 3)}},
           {{"saddle", rgb(0xe8606a)}, {lathe({{3.5F, -1.2F}, {3.25F, -0.25F}, {2.95F, -0.02F}}, 16)}},
           {{"quilt", rgb(0xffe6a8)}, {lathe({{2.55F, -0.2F}, {2.55F, 0.01F}}, 16)}},
           {{"cheeks", kCheek}, pairOf(ball({3.85F, -3.05F, -4.3F}, {0.3F, 0.3F, 0.55F}, 1))},
           eyes({3.2F, -2.15F, -5.6F}, 0.6F, 58, awake)}};
}

/// Its root is at the origin.
Prop fluke() {
  const Primitive half = transformed(leaf(3.2F, 2, 0.3F, 4), moved({0, 1.3F, 2.1F}) * turnedDegrees(55, kUp));
  std::vector<Primitive> skin = pairOf(half);
  skin.push_back(tube({{0, 0, -0.6F}, {0, 0.3F, 1.1F}, {0, 1.3F, 2.3F}}, 1, 0.4F, 6));
  return {"fluke", {{{"skin", kWhaleBlue}, skin}}};
}

/// Asleep, it is blown up tight.
Prop puffer(bool awake) {
  const Vec3 radii = awake ? Vec3(3.5F, 1.3F, 3.9F) : Vec3(4, 2.9F, 4);
  const Vec3 centre(0, 0.05F - radii.y, 0);
  Prop::Piece fins{{"fins", rgb(0xff8a4d)}, pairOf(fin(centre + kRight * (radii.x - 0.3F), 2, 15))};
  fins.meshes.push_back(
      transformed(leaf(2.6F, 2.4F, 0, 4), moved(centre - kForward * (radii.z - 0.4F)) * turnedDegrees(90, kForward)));
  fins.meshes.push_back(ball(centre + kForward * radii.z - kUp * (0.1F * radii.y), {0.5F, 0.35F, 0.35F}, 1));
  for (const Vertex& vertex : ball(Vec3(0), Vec3(1), 2).vertices) {
    const Vec3 outward = vertex.position;
    if (awake || outward.y > 0.7F || outward.y < -0.6F || outward.z < -0.7F) continue;
    const Mat4 pointing =
        Placement{centre + outward * radii * 0.96F, facing(outward)}.matrix() * turnedDegrees(-90, kRight);
    fins.meshes.push_back(transformed(lathe({{0.35F, 0}, {0, 0.8F}}, 4), pointing));
  }
  const Primitive spots = rosette(ball({0, 0.64F, 0.72F}, {0.13F, 0.08F, 0.1F}, 1), 7);
  fins.meshes.push_back(transformed(spots, moved(centre) * scaled(radii)));
  return {nameFor("puffer", awake),
          {{{"skin", rgb(0xffd04a), awake ? Vec3(0.3F, 0.16F, 0) : Vec3(0)}, {ball(centre, radii, 4)}},
           {{"belly", kBelly}, {ball(centre - kUp * (0.25F * radii.y), radii * Vec3(0.95F, 0.85F, 0.95F), 3)}},
           fins,
           eyes(centre + radii * Vec3(0.4F, 0.36F, -0.85F), 0.5F, 28, awake)}};
}

Prop swan(bool awake) {
  const Vec3 head = awake ? Vec3(0, 2.3F, -3.3F) : Vec3(0, 0.5F, -3.7F);
  const Vec3 bend = awake ? Vec3(0, 1.2F, -2.8F) : Vec3(0, 1.2F, -2.9F);
  std::vector<Primitive> feathers{ball({0, -0.85F, 0}, {2.3F, 0.9F, 3}, 3),
                                  tube({{0, -0.7F, -2.2F}, {0, 0.1F, -2.9F}, bend, head}, 0.55F, 0.3F, 6, 2),
                                  ball(head, Vec3(0.52F), 2), raised(leaf(2, 1.8F, -0.4F, 4), 8, {0, -0.75F, 2.3F})};
  Prop::Piece wings{{"wings", rgb(0xc8e4ff)}};
  for (int quill = 0; quill < 3; ++quill) {
    const auto own = static_cast<float>(quill);
    const Mat4 swept = moved({1.9F, -0.7F, -1.7F + 0.5F * own}) * turnedDegrees(14, kUp) *
                       turnedDegrees(-((awake ? 30.0F : 16.0F) - 9 * own), kRight) * turnedDegrees(-70, kForward);
    std::ranges::copy(pairOf(transformed(leaf(3.8F, 1.2F, 0, 4), swept)), std::back_inserter(wings.meshes));
  }
  // She looks a little aside, so that her rider sees her face.
  const Mat4 face = moved(head) * turnedDegrees(-55, kUp);
  const Mat4 beak = face * moved(kForward * 0.45F) * turnedDegrees(awake ? -100 : -130, kRight);
  const Primitive crest = rosette(raised(leaf(0.9F, 0.4F, 0, 4), 55, kUp * 0.3F), 4);
  Prop::Piece gaze = eyes({0.43F, 0.12F, -0.18F}, 0.13F, 70, awake);
  for (Primitive& eye : gaze.meshes) eye = transformed(eye, face);
  return {nameFor("swan", awake),
          {{{"feathers", rgb(0xffffff)}, feathers},
           wings,
           {{"beak", rgb(0xff9a3d)}, {transformed(lathe({{0.28F, 0}, {0, 0.9F}}, 5), beak), transformed(crest, face)}},
           gaze}};
}

}  // namespace

std::vector<Prop> makeCreatures() {
  return {whale(true), whale(false), fluke(), puffer(true), puffer(false), swan(true), swan(false)};
}

}  // namespace zygote::assetgen
