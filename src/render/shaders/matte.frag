#include "common.glsl"
#include "develop.glsl"

uniform sampler2D uSurface;

in vec3 vNormal;
in vec2 vUv;
in vec3 vKey;
in vec3 vRest;
in vec4 vFog;
flat in vec3 vToKey;
flat in vec3 vFlash;
out vec4 oColour;

void main() {
  float tone = dot(unit(vNormal), vToKey);
  vec3 colour = vRest + vKey * max(gl_FrontFacing ? tone : -tone, 0.0);
#ifdef TEXTURED
  colour *= texture(uSurface, vUv).rgb;
#endif
  oColour = dither(vec4(vFog.rgb + rollOff(colour + vFlash) * vFog.a, 1.0));
}
