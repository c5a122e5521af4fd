// Sobel edges of the picture, helped by depth where two surfaces of one colour overlap.
#include "scene.glsl"

uniform sampler2D uTexels;
uniform sampler2D uDepth;
uniform vec2 uStep;
uniform vec4 uInk;
uniform vec2 uPlanes;  // Near and far.

in vec2 vUv;
out vec4 oColour;

vec3 colourAt(float x, float y) {
  return texture(uTexels, vUv + vec2(x, y) * uStep).rgb;
}

// One over the distance, which changes evenly across any plane, however slanted.
float nearnessAt(float x, float y) {
  return mix(1.0 / uPlanes.x, 1.0 / uPlanes.y, texture(uDepth, vUv + vec2(x, y) * uStep).r);
}

void main() {
  vec3 rising = colourAt(1, 1) - colourAt(-1, -1);
  vec3 falling = colourAt(1, -1) - colourAt(-1, 1);
  vec3 across = rising + falling + 2.0 * (colourAt(1, 0) - colourAt(-1, 0));
  vec3 up = rising - falling + 2.0 * (colourAt(0, 1) - colourAt(0, -1));
  float colourEdge = smoothstep(0.6, 1.8, sqrt(dot(across, across) + dot(up, up)));

  float here = nearnessAt(0, 0);
  vec4 around = vec4(nearnessAt(-1, 0), nearnessAt(0, -1), nearnessAt(1, 0), nearnessAt(0, 1));
  float nearest = max(here, max(max(around.x, around.y), max(around.z, around.w)));
  float depthEdge = smoothstep(0.02, 0.08, length(around.xy + around.zw - 2.0 * here) / nearest);

  float ink = max(colourEdge, depthEdge * clarity(uFog, 1.0 / nearest)) * uInk.a;
  oColour = vec4(mix(colourAt(0, 0), uInk.rgb, ink), 1.0);
}
