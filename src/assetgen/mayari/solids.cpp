#include "assetgen/mayari/solids.hpp"

namespace zygote::assetgen {

Primitive transformed(const Primitive& mesh, const Mat4& transform) {
  Primitive result;
  append(result, mesh, transform);
  return result;
}

Primitive ball(Vec3 centre, Vec3 radii, int detail) {
  return lump(centre, radii, detail, 0);
}

Primitive lump(Vec3 centre, Vec3 radii, int detail, float roughness) {
  const auto radiusToward = [&](Vec3 direction) {
    const Vec3 waves = glm::sin(direction * 4.3F + Vec3(direction.y, direction.z, direction.x) * 2.9F + centre * 5.0F);
    return 1 + roughness * glm::dot(waves, Vec3(1.0F / 3));
  };
  return transformed(makeBlob(detail, radiusToward), moved(centre) * scaled(radii));
}

Primitive lathe(const std::vector<Vec2>& profile, int sides, int rings) {
  return makeLathe(profile, sides, rings);
}

Primitive tube(const std::vector<Vec3>& spine, float firstRadius, float lastRadius, int sides, int rings) {
  return makeStrand(
      spine, [=](float along) { return glm::mix(firstRadius, lastRadius, along); }, sides, rings);
}

Primitive leaf(float length, float width, float droop, int sides) {
  const Primitive spindle = lathe({{0, 0}, {0.3F, 0.2F}, {0.5F, 0.5F}, {0.4F, 0.8F}, {0, 1}}, sides);
  Primitive mesh =
      transformed(spindle, scaled({width, width * 0.16F, length}) * turnedDegrees(90, kRight) * turnedDegrees(90, kUp));
  for (Vertex& vertex : mesh.vertices) vertex.position.y -= droop * std::pow(vertex.position.z / length, 2.0F);
  smoothNormals(mesh);
  return mesh;
}

Primitive raised(const Primitive& leaf, float degrees, Vec3 from) {
  return transformed(leaf, moved(from) * turnedDegrees(-degrees, kRight));
}

Primitive slab(Vec3 centre, Vec3 size) {
  return transformed(makeCube(), moved(centre) * scaled(size));
}

Primitive tier(float radius, float base, float height, int sides) {
  return lathe({{0, base + 0.25F}, {radius, base}, {radius * 0.5F, base + height * 0.42F}, {0, base + height}}, sides);
}

Primitive crescent(float radius, float thickness, int sides) {
  constexpr int kLinks = 10;
  std::vector<Vec3> spine;
  for (int i = 0; i <= kLinks; ++i) {
    const float angle = glm::radians(glm::mix(48.0F, 312.0F, static_cast<float>(i) / kLinks));
    spine.emplace_back(radius * std::cos(angle), radius * std::sin(angle), 0);
  }
  const auto radiusAt = [=](float along) {
    return thickness * (0.04F + std::pow(std::abs(std::sin(kPi * along)), 1.2F));
  };
  return transformed(makeStrand(spine, radiusAt, sides, 1), scaled({1, 1, 0.6F}));
}

Primitive star(float radius) {
  constexpr std::uint32_t kCorners = 10;
  Primitive mesh;
  for (std::uint32_t i = 0; i < kCorners; ++i) {
    const float angle = kTau * static_cast<float>(i) / kCorners;
    mesh.vertices.push_back({Vec3(-std::sin(angle), std::cos(angle), 0) * (i % 2 ? 0.52F : 1) * radius});
    const std::uint32_t next = (i + 1) % kCorners;
    mesh.indices.insert(mesh.indices.end(), {i, next, kCorners, next, i, kCorners + 1});
  }
  for (const float side : {1.0F, -1.0F}) mesh.vertices.push_back({Vec3(0, 0, side * 0.38F * radius)});
  smoothNormals(mesh);
  return mesh;
}

Primitive rosette(const Primitive& mesh, int count, float firstDegrees) {
  Primitive whole;
  for (int i = 0; i < count; ++i) {
    append(whole, mesh, turnedDegrees(firstDegrees + 360.0F * static_cast<float>(i) / static_cast<float>(count), kUp));
  }
  return whole;
}

}  // namespace zygote::assetgen
