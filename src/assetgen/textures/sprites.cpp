// The pictures of SpriteImage, in its order, four to a row. Each is grey with an alpha mask, to be tinted.
#include <array>
#include <glm/gtc/noise.hpp>

#include "assetgen/textures/textures.hpp"

namespace zygote::assetgen {
namespace {

constexpr int kCellSide = 128;
constexpr int kAcross = 4;

/// Each takes a point of the square from -1 to 1, with y down, and gives its brightness and its opacity.
using Picture = Vec2 (*)(Vec2 point);

float within(float value, float edge, float softness) {
  return 1 - glm::smoothstep(edge - softness, edge + softness, value);
}

Vec2 glow(Vec2 point) {
  const float radius = glm::length(point);
  return {1, 0.55F * bell(radius, 0.2F) + 0.45F * bell(radius, 0.52F)};
}

/// A speck out of focus.
Vec2 mote(Vec2 point) {
  const float radius = glm::length(point);
  return {1, within(radius, 0.62F, 0.24F) * (0.75F + 0.25F * glm::smoothstep(0.1F, 0.5F, radius))};
}

Vec2 droplet(Vec2 point) {
  const float radius = glm::length(point * Vec2(1, 1.12F + 0.18F * point.x));
  const float glint = bell(glm::distance(point, Vec2(-0.25F, -0.27F)), 0.17F);
  return {0.62F + 0.38F * glm::smoothstep(0.3F, 0.7F, radius) + glint, within(radius, 0.74F, 0.07F) * (0.8F + glint)};
}

Vec2 spark(Vec2 point) {
  const float taper = std::max(1 - std::abs(point.x), 0.01F);
  return {1, bell(point.y, 0.17F * taper) * std::sqrt(taper) + 0.4F * bell(glm::length(point), 0.36F)};
}

Vec2 bubble(Vec2 point) {
  const float radius = glm::length(point);
  const float glints = bell(glm::distance(point, Vec2(-0.34F, -0.38F)), 0.13F) +
                       0.35F * bell(glm::distance(point, Vec2(0.36F, 0.42F)), 0.2F);
  return {1, within(radius, 0.83F, 0.035F) * (0.07F + 0.85F * std::pow(radius / 0.83F, 7.0F) + glints)};
}

Vec2 ring(Vec2 point) {
  const float offset = glm::length(point) - 0.8F;
  return {1, 0.7F * bell(offset, 0.035F) + 0.3F * bell(offset, offset < 0 ? 0.22F : 0.07F)};
}

Vec2 cloud(Vec2 point) {
  const float lumps =
      glm::simplex(point * 1.6F + 3.0F) + 0.5F * glm::simplex(point * 3.7F) + 0.25F * glm::simplex(point * 7.9F);
  return {0.85F + 0.12F * lumps, within(glm::length(point) + 0.13F * lumps, 0.45F, 0.45F) * (0.7F + 0.15F * lumps)};
}

/// A curled scrap of membrane.
Vec2 shard(Vec2 point) {
  const float inner = glm::distance(point, Vec2(0.12F, 0.5F));
  const float outer = glm::distance(point, Vec2(0, 0.2F));
  return {0.55F + 0.45F * bell(outer - 0.72F, 0.14F), within(outer, 0.76F, 0.04F) * (1 - within(inner, 0.76F, 0.1F))};
}

Vec2 star(Vec2 point) {
  const auto ray = [](float along, float across) {
    const float taper = std::max(1 - std::abs(along), 0.01F);
    return bell(across, 0.075F * taper) * taper;
  };
  const Vec2 diagonal = Vec2(point.x + point.y, point.x - point.y) * 1.3F;
  return {1, ray(point.x, point.y) + ray(point.y, point.x) +
                 0.4F * (ray(diagonal.x, diagonal.y) + ray(diagonal.y, diagonal.x)) +
                 0.6F * bell(glm::length(point), 0.27F)};
}

Vec2 cell(Vec2 point) {
  const float radius = glm::length(point) + 0.035F * glm::simplex(point * 1.3F);
  const float nucleus = within(glm::distance(point, Vec2(0.14F, -0.1F)), 0.23F, 0.07F);
  const float grains = 0.14F * std::max(glm::simplex(point * 6.0F), 0.0F);
  return {1, within(radius, 0.8F, 0.045F) * (0.17F + 0.75F * bell(radius - 0.78F, 0.12F) + 0.5F * nucleus + grains)};
}

constexpr std::array<Picture, 10> kPictures{glow, mote, droplet, spark, bubble, ring, cloud, shard, star, cell};

}  // namespace

Image spriteTexture() {
  return paint(kAcross * kCellSide, kAcross * kCellSide, [](int x, int y) {
    const int index = y / kCellSide * kAcross + x / kCellSide;
    if (index >= std::ssize(kPictures)) return Vec4(1, 1, 1, 0);
    const Vec2 point = centreOf(x % kCellSide, y % kCellSide, kCellSide) * 2.0F - 1.0F;
    const Vec2 look = kPictures[static_cast<std::size_t>(index)](point);
    return Vec4(Vec3(look.x), std::min(look.y, 1.0F) * within(glm::length(point), 0.93F, 0.06F));
  });
}

}  // namespace zygote::assetgen
