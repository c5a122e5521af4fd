// The last step of every fragment of the scene. Needs scene.glsl.
#include "noise.glsl"

// Veils a premultiplied colour in fog, darkens the picture's corners, and dithers away the bands of dark gradients.
vec4 develop(vec4 colour, float clear, float rise) {
  vec2 fromCentre = gl_FragCoord.xy * uPixelSize - 0.5;
  float vignette = 1.0 - uVignette * 1.8 * dot(fromCentre, fromCentre);
  vec3 veiled = mix(fogColour(rise) * colour.a, colour.rgb, clear);
  return vec4(veiled * vignette + (pixelNoise() - 0.5) * (colour.a / 255.0), colour.a);
}

// For a thing with soft edges, which fades away into the fog. With transparency off it is cut out instead.
vec4 soften(vec4 colour, float cover) {
#ifdef CUT_OUT
  if (cover < 0.2) discard;
  return vec4(colour.rgb, 1.0);
#else
  return colour * cover;
#endif
}
