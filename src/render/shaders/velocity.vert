#include "scene.glsl"
#include "actor_pose.glsl"
#include "velocity.glsl"

uniform mat4 uEarlierViewProjection;
uniform vec3 uTravel;
uniform vec3 uCentre;

out vec2 vMotion;

void main() {
  vec3 position;
  vec3 normal;
  pose(position, normal);
  vec4 now = uViewProjection * vec4(position, 1.0);
  vec4 earlier = uEarlierViewProjection * vec4(position - uTravel, 1.0);
  vMotion = limitBlur(0.5 * (now.xy / max(now.w, 0.01) - earlier.xy / max(earlier.w, 0.01)));

  // The shape is stretched along its motion, so that its blur reaches past its outline, and brought a little nearer,
  // so that its own depth doesn't hide it.
  vec4 centre = uViewProjection * vec4(uCentre, 1.0);
  float leading = sign(dot(now.xy * centre.w - centre.xy * now.w, vMotion));
  gl_Position = uViewProjection * vec4(mix(position, uEye, 0.04), 1.0);
  gl_Position.xy += vMotion * (leading * gl_Position.w);
}
