#include "common.glsl"
#include "develop.glsl"

in vec3 vPlace;
in vec3 vBody;
in vec4 vTip;
out vec4 oColour;

void main() {
  float outward = square(vPlace.x) + square(max(vPlace.y, 0.0));
  float along = vPlace.z;
  float bead = saturate(0.55 + 0.4 * vPlace.y);
  float glow = along * (0.05 + 0.55 * outward + 0.15 * along) + 0.85 * bead;
  vec3 colour = vBody * (0.45 + 0.5 * along) + vTip.rgb * glow;
  float cover = saturate((1.0 - outward) * 2.2) * saturate(along * 4.0);
  oColour = soften(vec4(colour, 0.85), cover * vTip.a);
}
