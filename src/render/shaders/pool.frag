#include "common.glsl"
#include "develop.glsl"

in vec3 vPosition;
in vec3 vToEye;
in vec2 vPoint;
flat in float vSeconds;
flat in Fog vFog;
flat in vec3 vColour;
out vec4 oColour;

void main() {
  // Bright threads where two warped waves cancel, as in the light on a pool's bed.
  vec2 point = vPosition.xz * 0.55;
  point += 0.8 * sin(point.yx * 0.83 + vSeconds * vec2(0.7, -0.9));
  vec2 waves = sin(point * 1.3 + point.yx * vec2(0.5, -0.6) + vSeconds * 0.4);
  float thread = square(square(1.0 - 0.5 * abs(waves.x + waves.y)));

  float range = length(vToEye);
  float glancing = square(1.0 - abs(vToEye.y) / range);
  float shore = 1.0 - smoothstep(0.7, 1.0, dot(vPoint, vPoint));
  vec3 colour = vColour * (0.36 + 0.3 * glancing + 0.4 * thread) + 0.16 * thread * thread;
  oColour = soften(vec4(colour, 0.62 + 0.25 * glancing), shore * clarity(vFog, range));
}
