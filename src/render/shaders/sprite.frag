#include "common.glsl"
#include "develop.glsl"

uniform sampler2D uSurface;

in vec2 vUv;
flat in vec4 vColour;
flat in float vOpacity;
out vec4 oColour;

void main() {
  vec4 picture = texture(uSurface, vUv);
  oColour = soften(vec4(vColour.rgb * picture.r, vColour.a), picture.a * vOpacity);
}
