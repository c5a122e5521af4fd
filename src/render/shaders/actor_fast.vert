// Much the same picture as actor.vert and actor.frag give, for the commonest case: a surface with short edges, under a
// light that is not close. All but its highlights and its rim are shaded here (Gouraud).
#include "scene.glsl"
#include "actor_pose.glsl"
#include "actor_light.glsl"
#define VARYING out
#include "actor_fast_varyings.glsl"

void main() {
  vec3 position;
  vec3 normal;
  pose(position, normal);
  float range = distance(uEye, position);
  vec3 toEye = unit(uEye - position);
  float facing = saturate(dot(normal, toEye));
#ifdef LANTERN
  vec3 toKey = unit(uKeyPlace.xyz - position);
  vec3 keyLight = uKeyColour * pointLightAt(distance(uKeyPlace.xyz, position), uKeyFalloff.x, uKeyFalloff.yz);
#else
  vec3 toKey = uKeyPlace.xyz;
  vec3 keyLight = uKeyColour;
#endif
  float tone = dot(normal, toKey);
  vec3 cameraLight = uCameraLight * cameraLightAt(range);
  vec3 light = fillLight(position, normal) + cameraLight * (0.7 * facing) + keyLight * max(tone, 0.0);
  vBody = uGlow + uFlash + uDiffuse.rgb * aColour * light * thickened(uDiffuse.a, square(1.0 - facing));

  Fog fog = uFog;
  fog.rate *= uFogShare;
  float clear = clarity(fog, range);
  vFog = vec4(fogColour(fog, -toEye.y) * (1.0 - clear), clear) * (vignette(toEye) * uPresence);
  vPlain = vFog.rgb + rollOff(vBody) * vFog.a;
  vUv = aUv;
  vFromEye = normal - toEye;
  vFromHalf = normal - unit(toKey + toEye);
  vec3 lights = keyLight + 0.35 * cameraLight;
  vSpecular = vec4(uSpecular.rgb * lights, uSpecular.w);
  vRim = vec4(uRim, 0.35 * cameraLight.g / (lights.g + 1e-6));
  vOpacity = vec2(uDiffuse.a, uPresence);
  gl_Position = uViewProjection * vec4(position, 1.0);
}
