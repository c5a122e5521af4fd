// The key light, its shadows and toon shading, for the cave and for actors alike. Needs scene.glsl.
#include "develop.glsl"

// Schlick's stand-in for pow(cosine, shininess).
float highlight(float cosine, float shininess) {
  float facing = saturate(cosine);
  return square(facing / (0.5 * shininess * (1.0 - facing) + facing + 1e-6));
}

#ifdef SHADOW_MAP
uniform sampler2D uShadow;

// Donnelly and Lauritzen: Chebyshev's inequality bounds the share of the filtered casters that lie beyond this point.
// Cutting off the bound's tail removes the light that would bleed where casters overlap. The moments are weighted by
// how much of the texel has any caster, since the surfaces that only receive are not in the map.
float keyVisibility(vec3 position) {
  vec4 point = uShadowMatrix * vec4(position, 1.0);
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
float keyVisibility(vec3 position) {
  return 1.0;
}
#endif

#ifdef TOON
uniform sampler2D uToon;

// Barla, Thollot and Markosian's X-Toon. Both arguments run from 0 to 1. In the answer, x is the share of the light
// that the surface takes, and y a glow of its own: the top half of the picture is for depth, the bottom for silhouettes.
vec2 toonLookUp(float tone, float detail, bool bySilhouette) {
  return textureLod(uToon, vec2(tone, (bySilhouette ? 0.51 : 0.01) + 0.48 * saturate(detail)), 0.0).rg;
}
#endif

// Bright colours bend toward white rather than clip.
vec3 rollOff(vec3 colour) {
  vec3 excess = max(colour - 0.7, 0.0);
  return colour - excess + 0.3 * excess / (0.3 + excess);
}

#ifdef SHADOW_VOLUME
uniform int uLighting;  // The Lighting of shot.hpp.
#endif

// `key` is what the key light adds to `rest`, and both are premultiplied.
vec4 developLit(vec3 rest, vec3 key, float opacity, float range, float rise) {
  float clear = clarity(range);
  vec4 lit = develop(vec4(rollOff(rest + key), opacity), clear, rise);
#ifdef SHADOW_VOLUME
  vec4 shaded = develop(vec4(rollOff(rest), opacity), clear, rise);
  return uLighting == 0 ? lit : uLighting == 1 ? shaded : lit - shaded;
#else
  return lit;
#endif
}
