#include "scene.glsl"
#include "actor_pose.glsl"
#define VARYING out
#include "actor_varyings.glsl"

uniform vec4 uDiffuse;  // And the opacity.
uniform vec4 uSpecular;
uniform vec3 uGlow;
uniform vec3 uFlash;
uniform vec3 uRim;
uniform float uPresence;
uniform float uToonExponent;  // Or 0, for detail by depth.

const int kLights = 3;
uniform vec4 uLights[3 * kLights];  // Each is its position and one over its reach, its colour, and its falloff.

#ifdef SHADOW_MAP
out vec4 vShadowPoint;
#endif

void main() {
  vec3 position;
  pose(position, vNormal);
  vToEye = uEye - position;
  vUv = aUv;
  vAlbedo = uDiffuse.rgb * aColour;
  vFill = mix(uAmbientBelow, uAmbient, 0.5 + 0.5 * vNormal.y);
  for (int light = 0; light < 3 * kLights; light += 3) {
    vec3 toLight = uLights[light].xyz - position;
    float range = length(toLight) + 1e-4;
    float arriving = pointLightAt(range, uLights[light].w, uLights[light + 2].xy);
    vFill += uLights[light + 1].rgb * (arriving * saturate(dot(vNormal, toLight) / range));
  }
  vToKey = uKeyPlace.xyz - position * uKeyPlace.w;
  vVignette = vignette(unit(vToEye));
  vFog = uFog;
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
