#include "scene.glsl"
#include "actor_pose.glsl"

out vec3 vPosition;
out vec3 vNormal;
out vec2 vUv;
out vec3 vColour;

void main() {
  pose(vPosition, vNormal);
  vUv = aUv;
  vColour = aColour;
  gl_Position = uViewProjection * vec4(vPosition, 1.0);
}
