// The velocity buffer holds, in red and green, how far a pixel moved as a share of the picture; in blue, its length;
// and in alpha, that an actor is there.
const float kLongestBlur = 0.05;

vec2 limitBlur(vec2 motion) {
  return motion * (kLongestBlur / max(length(motion), kLongestBlur));
}

vec4 packMotion(vec2 motion) {
  vec2 share = limitBlur(motion) / kLongestBlur;
  return vec4((share * 127.0 + 128.0) / 255.0, length(share), 1.0);
}

vec2 unpackMotion(vec4 texel) {
  return (texel.rg * 255.0 - 128.0) * (kLongestBlur / 127.0);
}
