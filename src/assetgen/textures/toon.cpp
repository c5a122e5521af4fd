// The X-Toon lookup: tone runs across, and detail down each half.
#include "assetgen/textures/textures.hpp"

namespace zygote::assetgen {
namespace {

constexpr int kLookupSide = 128;

float stepAt(float edge, float value, float softness) {
  return glm::smoothstep(edge - softness, edge + softness, value);
}

/// Light begins a little after the surface turns toward it, which hides the jagged edge of a shadow volume there.
float bands(float tone, float softness) {
  return 0.62F * stepAt(0.57F, tone, softness) + 0.33F * stepAt(0.8F, tone, softness);
}

/// Far things, with little detail, lose their bands to one even tone.
Vec2 byDepth(float tone, float detail) {
  return {glm::mix(0.55F, bands(tone, glm::mix(0.1F, 0.008F, detail)), glm::smoothstep(0.0F, 0.7F, detail)), 0};
}

/// The silhouette, with little detail, glows.
Vec2 bySilhouette(float tone, float detail) {
  return {bands(tone, 0.012F), 0.5F * (1 - stepAt(0.5F, detail, 0.03F)) + 0.15F * (1 - detail)};
}

}  // namespace

Image toonTexture() {
  return paint(kLookupSide, kLookupSide, [](int x, int y) {
    const Vec2 point = centreOf(x, y, kLookupSide);
    return Vec4((point.y < 0.5F ? byDepth : bySilhouette)(point.x, glm::fract(2 * point.y)), 0, 1);
  });
}

}  // namespace zygote::assetgen
