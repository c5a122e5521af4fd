#include "scene.glsl"
#include "screen.glsl"

uniform mat4 uScreenToRay;
uniform vec4 uClouds;
uniform float uStars;
uniform float uDiscRadius;

out vec3 vRay;  // Of depth one.
flat out Fog vFog;
flat out vec4 vClouds;
flat out vec4 vDisc;  // Its direction, and one over its radius squared.
flat out vec3 vDiscColour;
flat out float vStars;
flat out float vVignette;

void main() {
  coverScreen();
  vRay = (uScreenToRay * gl_Position).xyz;
  vFog = uFog;
  vClouds = uClouds;
  vDisc = vec4(uTowardLight, 1.0 / square(max(uDiscRadius, 1e-6)));
  vDiscColour = uLight;
  vStars = uStars;
  vVignette = uVignette;
}
