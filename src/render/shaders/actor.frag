// Blinn-Phong, and the bright rim and thickening edge of a membrane under a dark-field microscope.
#include "lighting.glsl"
#include "gloss.glsl"
#define VARYING in
#include "actor_varyings.glsl"

uniform sampler2D uSurface;

out vec4 oColour;

void main() {
  float range = length(vToEye);
  vec3 toEye = vToEye / range;
  vec3 normal = unit(gl_FrontFacing ? vNormal : -vNormal);
  float facing = saturate(dot(normal, toEye));

#ifdef LANTERN
  float keyRange = length(vToKey) + 1e-6;
  vec3 toKey = vToKey / keyRange;
  vec3 keyLight = vKeyColour * (pointLightAt(keyRange, vKeyFalloff.x, vKeyFalloff.yz) * keyVisibility());
#else
  vec3 toKey = vToKey;
  vec3 keyLight = vKeyColour * keyVisibility();
#endif
  float tone = dot(normal, toKey);

#ifdef TEXTURED
  vec3 pattern = texture(uSurface, vUv).rgb;
#else
  vec3 pattern = vec3(1.0);
#endif
  vec3 rest = vGlow * pattern + vFlash;

#ifdef MEMBRANE
  float edge = square(1.0 - facing);
  float opacity = thickened(vOpacity.x, edge);
  float inside = insideSilhouette(facing);
  bool translucent = vOpacity.x < 1.0;
  float presence = translucent ? vOpacity.y * inside : vOpacity.y;
  rest += vRim * (edge * (1.0 + edge) * (translucent ? 1.0 : inside));
#else
  float opacity = 1.0;
  float presence = 1.0;
#endif
  vec3 albedo = vAlbedo * pattern * opacity;

#ifdef TOON
  bool bySilhouette = vToon > 0.0;
  float detail = bySilhouette ? pow(facing + 1e-5, vToon) : 1.0 + range * vToon;
  vec2 toon = toonLookUp(0.5 + 0.5 * tone, detail, bySilhouette);
  vec3 key = albedo * toon.x;
  rest += albedo * (vFill + 0.5 * vCameraLight + toon.y);
#else
  vec3 key = albedo * max(tone, 0.0);
  rest += albedo * (vFill + vCameraLight * (0.7 * facing));
#endif

#ifdef SHINY
  float shine = highlight(saturate(dot(normal, unit(toKey + toEye))), vSpecular.w) * saturate(tone * 8.0);
#ifdef TOON
  shine = smoothstep(0.45, 0.55, shine);
#endif
  key += vSpecular.rgb * shine;
  rest += vSpecular.rgb * vCameraLight * (0.35 * highlight(facing, 2.0 * vSpecular.w));
#endif

  float clear = clarity(vFog, range);
  float shown = vVignette * presence;
  vec4 veil = vec4(fogColour(vFog, -toEye.y) * ((1.0 - clear) * shown), presence) * opacity;
  oColour = forThisPass(veil + vec4(rollOff(rest + key * keyLight) * (clear * shown), 0.0),
                        veil + vec4(rollOff(rest) * (clear * shown), 0.0));
}
