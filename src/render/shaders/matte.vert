// The same picture as actor.vert and actor.frag give, for the commonest case: an opaque surface with no shine, under a
// distant light. With short edges, all but that light can be shaded here.
#include "scene.glsl"
#include "actor_pose.glsl"
#include "actor_light.glsl"

out vec3 vNormal;
out vec2 vUv;
out vec3 vKey;   // What the key light adds where it falls squarely.
out vec3 vRest;  // What the other lights and the glow add.
out vec4 vFog;   // What the fog adds, and the share of the surface that shows.
flat out vec3 vToKey;
flat out vec3 vFlash;

void main() {
  vec3 position;
  pose(position, vNormal);
  float range = distance(uEye, position);
  vec3 toEye = unit(uEye - position);
  vec3 albedo = uDiffuse.rgb * aColour;
  vec3 cameraLight = uCameraLight * (cameraLightAt(range) * 0.7 * abs(dot(vNormal, toEye)));
  float clear = clarity(uFog, range);
  vUv = aUv;
  vKey = albedo * uKeyColour;
  vRest = uGlow + albedo * (fillLight(position, vNormal) + cameraLight);
  vFog = vec4(fogColour(uFog, -toEye.y) * (1.0 - clear), clear) * vignette(toEye);
  vToKey = uKeyPlace.xyz;
  vFlash = uFlash;
  gl_Position = uViewProjection * vec4(position, 1.0);
}
