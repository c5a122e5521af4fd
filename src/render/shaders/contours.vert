#include "scene.glsl"
#include "screen.glsl"

uniform sampler2D uTexels;
uniform int uWidth;
uniform vec4 uInk;
uniform vec2 uPlanes;  // Near and far.

flat out ivec3 vLastPixelAndWidth;
flat out vec4 vInk;
flat out vec2 vNearness;  // One over the distance: at a depth of 0, and its change to a depth of 1.
flat out Fog vFog;

void main() {
  coverScreen();
  vLastPixelAndWidth = ivec3(textureSize(uTexels, 0) - 1, uWidth);
  vInk = uInk;
  vNearness = vec2(1.0 / uPlanes.x, 1.0 / uPlanes.y - 1.0 / uPlanes.x);
  vFog = uFog;
}
