#include "scene.glsl"
#include "develop.glsl"

in vec3 vPosition;
in vec2 vPoint;
flat in vec3 vColour;
out vec4 oColour;

void main() {
  // Bright threads where two warped waves cancel, as in the light on a pool's bed.
  vec2 point = vPosition.xz * 0.55;
  point += 0.8 * sin(point.yx * 0.83 + uSeconds * vec2(0.7, -0.9));
  vec2 waves = sin(point * 1.3 + point.yx * vec2(0.5, -0.6) + uSeconds * 0.4);
  float thread = square(square(1.0 - 0.5 * abs(waves.x + waves.y)));

  vec3 toEye = uEye - vPosition;
  float range = length(toEye);
  float glancing = square(1.0 - abs(toEye.y) / range);
  float shore = smoothstep(1.0, 0.7, dot(vPoint, vPoint));
  vec3 colour = vColour * (0.36 + 0.3 * glancing + 0.4 * thread) + 0.16 * thread * thread;
  oColour = soften(develop(vec4(colour, 0.62 + 0.25 * glancing), clarity(range), -toEye.y / range), shore);
}
