#include "scene.glsl"
#include "quad.glsl"

layout(location = 0) in vec4 aCentreAndRadius;
layout(location = 1) in vec4 aColour;

out vec3 vPosition;
out vec2 vPoint;  // The pool is the unit disc.
out vec3 vToEye;
flat out vec3 vColour;
flat out float vSeconds;
flat out Fog vFog;

void main() {
  vPoint = quadCorner();
  vPosition = aCentreAndRadius.xyz + vec3(vPoint.x, 0.0, vPoint.y) * aCentreAndRadius.w;
  vToEye = uEye - vPosition;
  vColour = aColour.rgb;
  vSeconds = uSeconds;
  vFog = uFog;
  gl_Position = uViewProjection * vec4(vPosition, 1.0);
}
