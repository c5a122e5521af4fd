#include "scene.glsl"
#include "quad.glsl"

layout(location = 0) in vec4 aCentreAndRadius;
layout(location = 1) in vec4 aColour;  // And 1 if it has a shore.
layout(location = 2) in vec4 aCornerRises;

out vec3 vPosition;
out vec2 vPoint;  // The pool is the unit disc.
out vec3 vToEye;
flat out vec3 vColour;
flat out float vSeconds;
flat out Fog vFog;

void main() {
  vec2 corner = quadCorner();
  vec2 rises = corner.y < 0.0 ? aCornerRises.xy : aCornerRises.zw;
  vPoint = corner * aColour.a;
  vPosition = aCentreAndRadius.xyz + vec3(corner.x, 0.0, corner.y) * aCentreAndRadius.w;
  vPosition.y += corner.x < 0.0 ? rises.x : rises.y;
  vToEye = uEye - vPosition;
  vColour = aColour.rgb;
  vSeconds = uSeconds;
  vFog = uFog;
  gl_Position = uViewProjection * vec4(vPosition, 1.0);
}
