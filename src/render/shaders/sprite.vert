#include "scene.glsl"

layout(location = 0) in vec4 aCentre;  // In clip space.
layout(location = 1) in vec4 aAxes;    // Half of its width and of its height, each as a step in clip space.
layout(location = 2) in vec4 aColour;
layout(location = 3) in vec4 aLook;  // The picture's number, radiance, the range to take fog for, and the radius that shows.
layout(location = 4) in vec4 aProfile;

noperspective out vec2 vPoint;  // In the texture, or with none, in the unit disc.
flat out vec4 vColour;
flat out vec4 vProfile;
flat out float vOpacity;

const float kPicturesAcross = 4.0;
const float kSmallestOctagon = 24.0;  // In pixels of radius.

// Every picture lies within the unit disc, so a large sprite is an octagon, which has a sixth fewer pixels to blend. A
// small one closes its extra corners up, and is a square.
vec2 corner(bool isLarge) {
  int row = gl_VertexID >> 1;
  bool isEnd = row == 0 || row == 3;
  vec2 size = !isLarge ? vec2(1.0) : isEnd ? vec2(0.4142, 1.0) : vec2(1.0, 0.4142);
  return size * vec2((gl_VertexID & 1) * 2 - 1, (row >> 1) * 2 - 1);
}

void main() {
  float pixels = length(aAxes.zw) / (aCentre.w * uPixelAngle);
  vec2 point = corner(pixels > kSmallestOctagon) * aLook.w;
#ifdef TEXTURED
  vec2 cell = vec2(mod(aLook.x, kPicturesAcross), floor(aLook.x / kPicturesAcross));
  vPoint = (cell + 0.5 + point * vec2(0.5, -0.5)) / kPicturesAcross;
#else
  vPoint = point;
#endif
  vColour = vec4(aColour.rgb, 1.0 - aLook.y);
  vProfile = aProfile;
  vOpacity = aColour.a * clarity(uFog, aLook.z);
  // It faces the screen, so it needs no perspective.
  gl_Position = (aCentre + vec4(aAxes.xy * point.x + aAxes.zw * point.y, 0.0, 0.0)) / aCentre.w;
}
