#include "noise.glsl"
#include "velocity.glsl"

uniform sampler2D uTexels;
uniform sampler2D uDepth;
uniform sampler2D uVelocity;

in vec2 vUv;
in vec4 vEarlierAtNearPlane;
flat in vec4 vEarlierPerDepth;
out vec4 oColour;

const int kTaps = 6;

void main() {
  vec4 earlier = vEarlierAtNearPlane + vEarlierPerDepth * texture(uDepth, vUv).r;
  vec4 actor = texture(uVelocity, vUv);
  vec2 motion = actor.a > 0.5 ? unpackMotion(actor) : limitBlur(vUv - 0.5 - 0.5 * earlier.xy / earlier.w);
  float speed = length(motion) / kLongestBlur;

  vec4 sum = vec4(texture(uTexels, vUv).rgb, 1.0) * 0.01;
  // Only a long blur needs noise to hide the gaps between its taps.
  float jitter = 0.5 + (pixelNoise() - 0.5) * smoothstep(0.15, 0.6, speed);
  for (int tap = 0; tap < kTaps; ++tap) {
    vec2 uv = vUv + motion * ((float(tap) + jitter) / float(kTaps) - 0.5);
    // An actor that keeps pace with the camera is sharp, and must not be smeared into what rushes past behind it.
    vec4 other = texture(uVelocity, uv);
    float weight = other.a > 0.5 && other.b + 0.02 < 0.4 * speed ? 0.0 : 1.0;
    sum += vec4(texture(uTexels, uv).rgb, 1.0) * weight;
  }
  oColour = sum / sum.a;
}
