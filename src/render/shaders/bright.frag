// Shrinks a picture, and keeps of each colour only what is over the threshold.
uniform sampler2D uPicture;
uniform vec2 uSpread;
uniform float uThreshold;

in vec2 vUv;
out vec4 oColour;

vec3 bright(vec2 corner) {
  vec3 colour = texture(uPicture, vUv + corner * uSpread).rgb;
  float peak = max(colour.r, max(colour.g, colour.b));
  return colour * (max(peak - uThreshold, 0.0) / ((1.0 - uThreshold) * peak + 1e-5));
}

void main() {
  oColour = vec4((bright(vec2(-1, -1)) + bright(vec2(1, -1)) + bright(vec2(-1, 1)) + bright(vec2(1, 1))) / 4.0, 1.0);
}
