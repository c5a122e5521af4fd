// Parallel beams seem to fan out from their source, so their pattern depends only on the bearing round it.
#include "common.glsl"

uniform sampler2D uDepth;
uniform vec2 uPlanes;

in vec2 vUv;
in vec3 vRay;
flat in Fog vFog;
flat in vec3 vSource;
flat in float vDrift;
out vec4 oColour;

const float kStrength = 1.5;

void main() {
  float depth = uPlanes.x * uPlanes.y / mix(uPlanes.y, uPlanes.x, texture(uDepth, vUv).r);
  float fogged = 1.0 - clarity(vFog, depth * length(vRay));

  vec3 ray = unit(vRay);
  float toward = dot(ray, vSource);
  vec3 across = ray - vSource * toward;
  float bearing = atan(across.z, across.x + 1e-9);
  float beams = square(0.5 + 0.25 * (sin(13.0 * bearing + vDrift) + sin(34.0 * bearing - 2.0 * vDrift)));
  // They die away with depth, and at the source, where they would crowd into a star.
  float reach = saturate(0.55 + 1.2 * toward) * (1.0 - square(toward));
  oColour = vec4(fogColour(vFog, ray.y) * (kStrength * beams * reach * square(fogged)), 0.0);
}
