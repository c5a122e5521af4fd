#include "scene.glsl"
#include "tissue.glsl"
#include "shadow_caster.glsl"

layout(location = 0) in vec4 aPositionAndConvexity;
layout(location = 1) in vec4 aNormalAndWaterDepth;

const float kSunk = 0.25;  // Into itself, so that a wall which the light grazes does not shade itself.

void main() {
  vec3 normal = aNormalAndWaterDepth.xyz;
  castShadow(swollen(aPositionAndConvexity.xyz, normal) - normal * kSunk);
}
