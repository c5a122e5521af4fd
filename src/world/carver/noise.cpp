#include "world/carver/noise.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace zygote {
namespace {

/// Three numbers in [0, 1) that belong to one square of the lattice.
Vec3 lotsOf(Vec2 square, std::uint64_t seed) {
  const auto whole = [](float value) { return static_cast<std::uint64_t>(static_cast<std::int64_t>(value)); };
  const std::uint64_t bits =
      Random(seed * 0x632be59bd9b4e019U + whole(square.x) * 0x1000193U + (whole(square.y) << 40U)).next();
  return Vec3(bits & 0xffffU, (bits >> 16U) & 0xffffU, (bits >> 32U) & 0xffffU) / 65536.0F;
}

}  // namespace

float smoothNoise(Vec2 point, std::uint64_t seed) {
  const Vec2 square = glm::floor(point);
  const Vec2 past = point - square;
  const auto ramp = [&](Vec2 corner) { return glm::dot(Vec2(lotsOf(square + corner, seed)) - 0.5F, past - corner); };
  const Vec2 ease = past * past * past * (past * (past * 6.0F - 15.0F) + 10.0F);
  return 3.6F *
         glm::mix(glm::mix(ramp({0, 0}), ramp({1, 0}), ease.x), glm::mix(ramp({0, 1}), ramp({1, 1}), ease.x), ease.y);
}

/// A paraboloid stands on a random point of each square. Their soft maximum rounds the grooves, which a mesh could
/// not follow if they were sharp.
float cushionNoise(Vec2 point, std::uint64_t seed) {
  constexpr float kSharpness = 9;
  float sum = 0;
  for (const float z : {-1.0F, 0.0F, 1.0F}) {
    for (const float x : {-1.0F, 0.0F, 1.0F}) {
      const Vec2 square = glm::floor(point) + Vec2(x, z);
      const Vec2 offset = square + 0.15F + 0.7F * Vec2(lotsOf(square, seed)) - point;
      sum += strict::exp(-kSharpness * glm::dot(offset, offset));
    }
  }
  return 1 + 3 * strict::log(sum) / kSharpness;
}

float polypNoise(Vec2 point, std::uint64_t seed) {
  constexpr float kRadius = 0.34F;
  const Vec2 square = glm::floor(point);
  const Vec3 lots = lotsOf(square, seed);
  const Vec2 offset = (square + kRadius + (1 - 2 * kRadius) * Vec2(lots) - point) / kRadius;
  const float bell = std::max(0.0F, 1 - glm::dot(offset, offset));
  return glm::smoothstep(0.0F, 1.1F, bell) * glm::smoothstep(0.15F, 1.0F, lots.z);
}

}  // namespace zygote
