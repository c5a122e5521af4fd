// Sobel edges of the picture, helped by depth where two surfaces of one colour overlap.
#include "common.glsl"

uniform sampler2D uTexels;
uniform sampler2D uDepth;

flat in ivec3 vLastPixelAndWidth;
flat in vec4 vInk;
flat in vec2 vNearness;
flat in Fog vFog;
out vec4 oColour;

ivec2 neighbour(int x, int y) {
  return clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y) * vLastPixelAndWidth.z, ivec2(0), vLastPixelAndWidth.xy);
}

vec3 colourAt(int x, int y) {
  return texelFetch(uTexels, neighbour(x, y), 0).rgb;
}

// One over the distance, which changes evenly across any plane, however slanted.
float nearnessAt(int x, int y) {
  return vNearness.x + vNearness.y * texelFetch(uDepth, neighbour(x, y), 0).r;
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

  if (nearest <= vNearness.x + vNearness.y) colourEdge = 0.0;  // All is sky, whose stars would become rings.
  float ink = max(colourEdge, depthEdge * clarity(vFog, 1.0 / nearest)) * vInk.a;
  oColour = vec4(mix(colourAt(0, 0), vInk.rgb, ink), 1.0);
}
