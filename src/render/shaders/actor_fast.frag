#include "common.glsl"
#include "develop.glsl"
#include "gloss.glsl"
#define VARYING in
#include "actor_fast_varyings.glsl"

uniform sampler2D uSurface;

out vec4 oColour;

float cosineOf(vec3 difference) {
  return max(1.0 - 0.5 * dot(difference, difference), 0.0);
}

void main() {
#if !defined(TEXTURED) && !defined(SHINY)
  oColour = dither(vec4(vPlain, 1.0));
#else
  vec3 colour = vBody;
  float opacity = 1.0;
  float presence = 1.0;
#ifdef TEXTURED
  colour *= texture(uSurface, vUv).rgb;
#endif
#ifdef SHINY
  float facing = cosineOf(vFromEye);
  colour += vSpecular.rgb * mix(highlight(cosineOf(vFromHalf), vSpecular.w), highlight(facing, 2.0 * vSpecular.w), vRim.a);
#ifdef MEMBRANE
  float edge = square(1.0 - facing);
  float inside = insideSilhouette(facing);
  bool translucent = vOpacity.x < 1.0;
  opacity = thickened(vOpacity.x, edge);
  presence = translucent ? inside : 1.0;
  colour += vRim.rgb * (edge * (1.0 + edge) * (translucent ? 1.0 : inside));
#endif
#endif
  oColour = vec4(vFog.rgb * opacity + rollOff(colour) * vFog.a, opacity * vOpacity.y) * presence;
#endif
}
