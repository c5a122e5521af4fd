// Shadows and toon shading, for the fragments of the cave and of actors alike.
#include "common.glsl"
#include "develop.glsl"

#ifdef SHADOW_MAP
uniform sampler2D uShadow;
in vec4 vShadowPoint;

// Donnelly and Lauritzen: Chebyshev's inequality bounds the share of the filtered casters that lie beyond this point.
// Cutting off the bound's tail removes the light that would bleed where casters overlap. The moments are weighted by
// how much of the texel has any caster, since the surfaces that only receive are not in the map.
float keyVisibility() {
  vec4 point = vShadowPoint;
  point.xy /= max(point.w, 1e-3);
  vec3 texel = textureLod(uShadow, point.xy, 0.0).rgb;
  vec2 moments = texel.xy / max(texel.z, 1e-5);
  float variance = max(moments.y - moments.x * moments.x, 2e-6);
  float behind = max(min(point.z, 1.0) - moments.x, 0.0);
  float lit = 1.0 - texel.z * saturate((1.0 - variance / (variance + behind * behind)) / 0.7);
  vec2 fromCentre = abs(point.xy - 0.5);
  return max(lit, smoothstep(0.42, 0.5, max(fromCentre.x, fromCentre.y)));
}
#else
float keyVisibility() {
  return 1.0;
}
#endif

#ifdef TOON
uniform sampler2D uToon;

// Barla, Thollot and Markosian's X-Toon. Both arguments run from 0 to 1. In the answer, x is the share of the light
// that the surface takes, and y a glow of its own: the picture's top half is for depth, its bottom for silhouettes.
vec2 toonLookUp(float tone, float detail, bool bySilhouette) {
  return textureLod(uToon, vec2(tone, (bySilhouette ? 0.51 : 0.01) + 0.48 * saturate(detail)), 0.0).rg;
}
#endif

// Of a fragment's colours with the key light and without it, what this pass draws. Shadow volumes take two passes.
vec4 forThisPass(vec4 lit, vec4 shaded) {
#if defined(WITHOUT_KEY)
  return dither(shaded);
#elif defined(KEY_ONLY)
  return lit - shaded;
#else
  return dither(lit);
#endif
}
