#include "noise.glsl"
#include "velocity.glsl"

uniform sampler2D uTexels;
uniform sampler2D uDepth;
uniform sampler2D uVelocity;

in vec2 vUv;
in vec4 vEarlierAtNearPlane;
flat in vec4 vEarlierPerDepth;
out vec4 oColour;

const float kMaxTaps = 8.0;

void main() {
  vec4 earlier = vEarlierAtNearPlane + vEarlierPerDepth * texture(uDepth, vUv).r;
  vec4 actor = texture(uVelocity, vUv);
  vec2 motion = actor.a > 0.5 ? unpackMotion(actor) : limitBlur(vUv - 0.5 - 0.5 * earlier.xy / earlier.w);
  float speed = length(motion) / kLongestBlur;

  // A short blur takes few taps, and only a long one needs noise to hide the gaps between them.
  float taps = clamp(ceil(speed * 32.0), 1.0, kMaxTaps);
  float jitter = 0.5 + (pixelNoise() - 0.5) * smoothstep(0.25, 0.7, speed);
  vec2 stride = motion / taps;
  vec2 uv = vUv + stride * jitter - 0.5 * motion;
  vec4 sum = vec4(0.0);
  do {
    // An actor that keeps pace with the camera is sharp, and must not be smeared into what rushes past behind it.
    vec4 other = textureLod(uVelocity, uv, 0.0);
    sum += vec4(textureLod(uTexels, uv, 0.0).rgb, 1.0) * (other.a > 0.5 && other.b + 0.02 < 0.4 * speed ? 1e-3 : 1.0);
    uv += stride;
  } while (--taps > 0.0);
  oColour = sum / sum.a;
}
