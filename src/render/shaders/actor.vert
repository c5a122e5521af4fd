#include "scene.glsl"
#include "actor_pose.glsl"
#include "actor_light.glsl"
#define VARYING out
#include "actor_varyings.glsl"

uniform float uToonExponent;  // Or 0, for detail by depth.

#ifdef SHADOW_MAP
out vec4 vShadowPoint;
#endif

void main() {
  vec3 position;
  pose(position, vNormal);
  vToEye = uEye - position;
  vUv = aUv;
  vAlbedo = uDiffuse.rgb * aColour;
  vFill = fillLight(position, vNormal);
  vToKey = uKeyPlace.xyz - position * uKeyPlace.w;
  vVignette = vignette(unit(vToEye));
  vFog = uFog;
  vFog.rate *= uFogShare;
  vSpecular = uSpecular;
  vGlow = uGlow;
  vFlash = uFlash;
  vRim = uRim;
  vCameraLight = uCameraLight * cameraLightAt(length(vToEye));
  vKeyColour = uKeyColour;
  vKeyFalloff = uKeyFalloff;
  vOpacity = vec2(uDiffuse.a, uPresence);
  vToon = uToonExponent > 0.0 ? uToonExponent : -uOverFarPlane;
#ifdef SHADOW_MAP
  vShadowPoint = uShadowMatrix * vec4(position, 1.0);
#endif
  gl_Position = uViewProjection * vec4(position, 1.0);
}
