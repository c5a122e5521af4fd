// The last steps of a fragment of the scene.
#include "noise.glsl"

// Hides the bands of a dark gradient. The colour is premultiplied.
vec4 dither(vec4 colour) {
  return vec4(colour.rgb + (pixelNoise() - 0.5) * (colour.a / 255.0), colour.a);
}

// For a thing with soft edges. With transparency off it is cut out instead.
vec4 soften(vec4 colour, float cover) {
#ifdef CUT_OUT
  if (cover < 0.2) discard;
  return vec4(colour.rgb, 1.0);
#else
  return colour * cover;
#endif
}
