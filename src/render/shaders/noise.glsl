// From 0 to 1, and unlike at neighbouring pixels: Jimenez's interleaved gradient noise.
float pixelNoise() {
  return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
}
