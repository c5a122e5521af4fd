#include "screen.glsl"

uniform sampler2D uGlowMap;
uniform float uStrength;

out vec2 vUv;
flat out vec3 vTexelAndStrength;

void main() {
  vUv = coverScreen();
  vTexelAndStrength = vec3(1.0 / vec2(textureSize(uGlowMap, 0)), uStrength);
}
