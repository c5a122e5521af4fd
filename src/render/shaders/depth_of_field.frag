// Gathers over a golden-angle spiral as wide as this pixel's circle of confusion.
#include "noise.glsl"

uniform sampler2D uTexels;
uniform sampler2D uDepth;
uniform vec2 uPlanes;
uniform vec4 uLens;  // The depth where it becomes sharp and the blur before that; where it stops and the blur beyond.

in vec2 vUv;
out vec4 oColour;

const int kTaps = 14;
const mat2 kGoldenTurn = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);

// As DepthOfField::blurAt.
float blurAt(vec2 uv) {
  float depth = uPlanes.x * uPlanes.y / mix(uPlanes.y, uPlanes.x, textureLod(uDepth, uv, 0.0).r);
  return max(max(uLens.y * min(uLens.x / depth - 1.0, 1.0), uLens.w * (1.0 - uLens.z / depth)), 0.0);
}

void main() {
  vec2 texel = 1.0 / vec2(textureSize(uTexels, 0));
  float blur = blurAt(vUv);
  float turn = 6.2831853 * pixelNoise();
  vec2 way = vec2(cos(turn), sin(turn));
  vec4 sum = vec4(textureLod(uTexels, vUv, 0.0).rgb, 1.0);
  for (int tap = 1; tap <= kTaps && blur > 0.5; ++tap) {
    float reach = blur * sqrt(float(tap) / float(kTaps));
    way = kGoldenTurn * way;
    vec2 uv = vUv + way * reach * texel;
    // A neighbour counts if its own circle reaches this far, so that what is sharp has no halo.
    sum += vec4(textureLod(uTexels, uv, 0.0).rgb, 1.0) * clamp(blurAt(uv) - reach + 1.0, 0.0, 1.0);
  }
  oColour = vec4(sum.rgb / sum.a, 1.0);
}
