#include "noise.glsl"

uniform sampler2D uPicture;
uniform sampler2D uGlowMap;  // Unfiltered.

in vec2 vUv;
flat in vec3 vTexelAndStrength;
out vec4 oColour;

void main() {
  vec3 scene = texture(uPicture, vUv).rgb;
  // The glow is so smooth that a jittered read looks like a filtered one, which would fetch four times the texels.
  float noise = pixelNoise();
  vec3 glow = texture(uGlowMap, vUv + (vec2(noise, fract(7.0 * noise)) - 0.5) * vTexelAndStrength.xy).rgb;
  // Less is added to what is already bright, which would lose its colour and wash out.
  float room = 1.0 - 0.9 * max(scene.r, max(scene.g, scene.b));
  oColour = vec4(scene + glow * (vTexelAndStrength.z * room), 1.0);
}
