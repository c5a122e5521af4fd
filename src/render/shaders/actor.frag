// Blinn-Phong, and the bright rim and thickening edge of a membrane under a dark-field microscope.
#include "scene.glsl"
#include "lighting.glsl"

uniform sampler2D uSurface;
uniform vec4 uDiffuse;   // And the opacity seen face on.
uniform vec4 uSpecular;  // And the shininess.
uniform vec3 uGlow;
uniform vec3 uFlash;
uniform vec3 uRim;
uniform float uPresence;      // Fades all of it.
uniform float uToonExponent;  // Or 0, for detail by depth.

const int kLights = 3;
uniform vec4 uLights[3 * kLights];  // Each is its place, its colour and its falloff.

in vec3 vPosition;
in vec3 vNormal;
in vec2 vUv;
in vec3 vColour;
out vec4 oColour;

void main() {
  float range = distance(uEye, vPosition);
  vec3 toEye = (uEye - vPosition) / range;
  vec3 normal = unit(gl_FrontFacing ? vNormal : -vNormal);
  float facing = saturate(dot(normal, toEye));
  float edge = square(1.0 - facing);

#ifdef TEXTURED
  vec3 pattern = texture(uSurface, vUv).rgb;
#else
  vec3 pattern = vec3(1.0);
#endif
  vec3 albedo = uDiffuse.rgb * vColour * pattern;

  float lamp = cameraLightAt(range);
  vec3 diffuse = mix(uAmbientBelow, uAmbient, 0.5 + 0.5 * normal.y);
  vec3 shine = uCameraLight * (0.35 * lamp * highlight(facing, 2.0 * uSpecular.w));
#ifdef POINT_LIGHTS
  for (int light = 0; light < 3 * kLights; light += 3) {
    vec3 toLight = uLights[light].xyz - vPosition;
    float away = length(toLight) + 1e-4;
    toLight /= away;
    float cosine = saturate(dot(normal, toLight));
    vec3 arriving = uLights[light + 1].rgb * pointLightAt(away, uLights[light].w, uLights[light + 2].xy);
    diffuse += arriving * cosine;
    shine += arriving * (cosine * highlight(dot(normal, unit(toLight + toEye)), uSpecular.w));
  }
#endif

  vec3 toKey = uKeyPlace.xyz - vPosition * uKeyPlace.w;
  float keyRange = length(toKey) + 1e-6;
  toKey /= keyRange;
  float keyPower = pointLightAt(keyRange, uKeyFalloff.x, uKeyFalloff.yz) * keyVisibility(vPosition);
  float tone = dot(normal, toKey);
  float keyShine = highlight(dot(normal, unit(toKey + toEye)), uSpecular.w) * saturate(tone * 8.0);
#ifdef TOON
  bool bySilhouette = uToonExponent > 0.0;
  float detail = bySilhouette ? pow(facing + 1e-5, uToonExponent) : 1.0 - range * uOverFarPlane;
  vec2 toon = toonLookUp(0.5 + 0.5 * tone, detail, bySilhouette);
  float keyShare = toon.x;
  keyShine = smoothstep(0.45, 0.55, keyShine);
  diffuse = diffuse + uCameraLight * (0.5 * lamp) + toon.y;
#else
  float keyShare = saturate(tone);
  diffuse += uCameraLight * (lamp * facing * 0.7);
#endif

  float opacity = mix(uDiffuse.a, 1.0, edge * sqrt(uDiffuse.a));
  vec3 rest = albedo * diffuse * opacity + uSpecular.rgb * shine + uGlow * pattern + uFlash + uRim * (edge * (1.0 + edge));
  vec3 key = uKeyColour * (albedo * (keyShare * opacity) + uSpecular.rgb * keyShine) * keyPower;
  oColour = developLit(rest, key, opacity, range, -toEye.y) * uPresence;
}
