// The skybox: a column of six faces, which hold clouds and stars for a Sky to colour.
#include <array>
#include <glm/gtc/noise.hpp>

#include "assetgen/textures/textures.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"

namespace zygote::assetgen {
namespace {

constexpr int kFaceSide = 512;

/// OpenGL's cube map layout.
Vec3 directionOf(int face, Vec2 point) {
  const float s = point.x;
  const float t = point.y;
  const std::array<Vec3, 6> directions{{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
  return glm::normalize(directions[static_cast<std::size_t>(face)]);
}

/// A layer above and one below, which crowd together toward the horizon.
float cloudiness(Vec3 direction) {
  Vec3 point = direction / (std::abs(direction.y) + 0.38F) * Vec3(0.95F, 2, 0.95F);
  float sum = 0;
  float weight = 0.62F;
  for (int octave = 0; octave < 4; ++octave) {
    sum += weight * glm::simplex(point);
    point = point * 2.3F + 5.0F;
    weight *= 0.42F;
  }
  return sum;
}

/// At most one in each cube of a fine grid, well away from its sides.
float starlight(Vec3 direction) {
  const Vec3 point = direction * 42.0F;
  Random random(StateHash().add(glm::floor(point) + 0.0F).value());
  const Vec3 star = glm::floor(point) + 0.5F + 0.25F * random.inBall();
  const float magnitude = std::pow(random.unit(), 3.0F);
  return magnitude * 1.6F * bell(glm::distance(point, star), 0.13F);
}

}  // namespace

Image skyTexture() {
  return paint(kFaceSide, 6 * kFaceSide, [](int x, int y) {
    const Vec3 direction = directionOf(y / kFaceSide, centreOf(x, y % kFaceSide, kFaceSide) * 2.0F - 1.0F);
    const float cloud = cloudiness(direction);
    const float cover = glm::smoothstep(0.02F, 0.4F, cloud);
    const float lit = cloud > 0 ? 0.62F + 1.3F * (cloud - cloudiness(glm::normalize(direction + 0.03F * kUp))) : 0.62F;
    return Vec4(cover, lit, starlight(direction), 1);
  });
}

}  // namespace zygote::assetgen
