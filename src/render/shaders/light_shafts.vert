#include "scene.glsl"
#include "screen.glsl"

uniform mat4 uScreenToRay;
uniform float uLife;  // 1, or 0 to keep still.

out vec2 vUv;
out vec3 vRay;  // Of depth one.
flat out Fog vFog;
flat out vec3 vSource;
flat out float vDrift;

void main() {
  vUv = coverScreen();
  vRay = (uScreenToRay * gl_Position).xyz;
  vFog = uFog;
  vSource = unit(uTowardLight + vec3(0.0, 1.1, 0.0));  // Always from above, however low the key light is.
  vDrift = 0.12 * uSeconds * uLife;
}
