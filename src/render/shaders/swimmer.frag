#include "common.glsl"
#include "develop.glsl"

in vec2 vPoint;
in float vOpacity;
flat in vec4 vColour;
out vec4 oColour;

void main() {
  float outward = dot(vPoint, vPoint);
  float nucleus = saturate(1.0 - 5.0 * dot(vPoint + vec2(0.0, 0.1), vPoint + vec2(0.0, 0.1)));
  float head = (0.3 + 0.9 * outward + 0.55 * nucleus) * saturate((1.0 - outward) * 3.5);
  float cover = mix(1.0 - outward, head, vColour.a);
  oColour = soften(vec4(vColour.rgb, 0.45), saturate(cover) * vOpacity);
}
