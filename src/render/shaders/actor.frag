// Blinn-Phong, and the bright rim and thickening edge of a membrane under a dark-field microscope.
#include "lighting.glsl"
#define VARYING in
#include "actor_varyings.glsl"

uniform sampler2D uSurface;

out vec4 oColour;

// Schlick's stand-in for pow(cosine, shininess).
float highlight(float cosine, float shininess) {
  return square(cosine / (0.5 * shininess * (1.0 - cosine) + cosine + 1e-6));
}

void main() {
  float range = length(vToEye);
  vec3 toEye = vToEye / range;
  vec3 normal = unit(gl_FrontFacing ? vNormal : -vNormal);
  float facing = saturate(dot(normal, toEye));
  float edge = square(1.0 - facing);
  float lamp = cameraLightAt(range);

  float keyRange = length(vToKey) + 1e-6;
  vec3 toKey = vToKey / keyRange;
  float tone = dot(normal, toKey);
  float keyShine = highlight(saturate(dot(normal, unit(toKey + toEye))), vSpecular.w) * saturate(tone * 8.0);
  float lampShine = 0.35 * lamp * highlight(facing, 2.0 * vSpecular.w);

#ifdef TOON
  bool bySilhouette = vToon > 0.0;
  vec2 toon = toonLookUp(0.5 + 0.5 * tone, bySilhouette ? pow(facing + 1e-5, vToon) : 1.0 + range * vToon, bySilhouette);
  float keyShare = toon.x;
  keyShine = smoothstep(0.45, 0.55, keyShine);
  vec3 fill = vFill + vCameraLight * (0.5 * lamp) + toon.y;
#else
  float keyShare = max(tone, 0.0);
  vec3 fill = vFill + vCameraLight * (0.7 * lamp * facing);
#endif

#ifdef TEXTURED
  vec3 pattern = texture(uSurface, vUv).rgb;
#else
  vec3 pattern = vec3(1.0);
#endif
  float opacity = mix(vOpacity.x, 1.0, edge * sqrt(vOpacity.x));
  vec3 albedo = vAlbedo * pattern * opacity;
  vec3 rest = albedo * fill + vSpecular.rgb * vCameraLight * lampShine + vGlow * pattern + vFlash +
              vRim * (edge * (1.0 + edge));
  float keyPower = pointLightAt(keyRange, vKeyFalloff.x, vKeyFalloff.yz) * keyVisibility();
  vec3 key = vKeyColour * (albedo * keyShare + vSpecular.rgb * keyShine) * keyPower;

  float clear = clarity(vFog, range);
  float shown = vVignette * vOpacity.y;
  vec4 veil = vec4(fogColour(vFog, -toEye.y) * ((1.0 - clear) * shown), vOpacity.y) * opacity;
  oColour = forThisPass(veil + vec4(min(rollOff(rest + key), 1.0) * (clear * shown), 0.0),
                        veil + vec4(min(rollOff(rest), 1.0) * (clear * shown), 0.0));
}
