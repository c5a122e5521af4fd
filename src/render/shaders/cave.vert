#include "scene.glsl"
#include "tissue.glsl"

layout(location = 0) in vec4 aPositionAndConvexity;
layout(location = 1) in vec4 aNormalAndWaterDepth;

out vec3 vToEye;
out vec3 vNormal;
out vec3 vPattern;  // Where the texture is read, in its own widths.
out vec3 vAlbedo;
out vec3 vLamps;
out vec3 vState;  // How open to light it is, how much light passes through it, and how much its veins show.
out float vWaterDepth;

const float kPatternWidth = 44.0;

void main() {
  vec3 position = aPositionAndConvexity.xyz;
  vec3 normal = aNormalAndWaterDepth.xyz;
  float convexity = aPositionAndConvexity.w;

  // Slow waves that never line up with the texture bend it and stain it, so that it doesn't seem to repeat.
  vec3 drift = sin(position.yzx * vec3(0.083, 0.047, 0.059) + 1.6 * sin(position.zxy * vec3(0.037, 0.071, 0.053)));
  vec3 blotch = sin(position * 0.16 + 2.6 * drift.yzx);
  float stain = (blotch.x + blotch.y + blotch.z) / 3.0;

  // With each beat the texture goes once round a small circle, and the normals lean after it.
  float beat = beatAt(position);
  float swell = pulse(beat);
  float angle = kTau * smoothstep(0.0, 0.6, beat) * uLife;
  vec3 circling = vec3(sin(angle), 0.7 * (cos(angle) + sin(angle) - 1.0), cos(angle) - 1.0);

  vToEye = uEye - position;
  vNormal = normal + circling * 0.045;
  vPattern = (position + 3.2 * drift + 0.5 * blotch.zxy + circling * 0.11) / kPatternWidth;
  vAlbedo = mix(tissueColour(normal), uVein, saturate(0.12 - 0.45 * stain - 0.5 * convexity));
  vLamps = pointLights(position, normal);
  float thinness = saturate(0.1 + 1.1 * convexity + 0.55 * stain);
  vState = vec3(smoothstep(-1.1, 0.25, convexity), thinness * thinness * (1.0 + 0.6 * swell) + 0.13 * swell,
                saturate(0.8 + 0.5 * drift.x * drift.y + 0.3 * stain));
  vWaterDepth = aNormalAndWaterDepth.w;
  gl_Position = uViewProjection * vec4(position, 1.0);
}
