#include "scene.glsl"
#include "actor_pose.glsl"
#include "shadow_caster.glsl"

void main() {
  vec3 position;
  vec3 normal;
  pose(position, normal);
  castShadow(position);
}
