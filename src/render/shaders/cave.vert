// The walls cover the screen, so all that changes slowly over them is shaded here, and a pixel adds only relief.
#include "scene.glsl"
#include "tissue.glsl"
#define VARYING out
#include "cave_varyings.glsl"

layout(location = 0) in vec4 aPositionAndConvexity;
layout(location = 1) in vec4 aNormalAndWaterDepth;

#ifdef SHADOW_MAP
out vec4 vShadowPoint;
#endif

const float kPatternWidth = 52.0;
const float kPatternTexels = 1024.0;
const float kFarFrom = 0.68;  // Of the way through the fog, as in cave_pass.cpp.
const float kMeanHeight = 0.65;
const vec3 kLuminance = vec3(0.35, 0.5, 0.15);

void main() {
  vec3 position = aPositionAndConvexity.xyz;
  float convexity = aPositionAndConvexity.w;
  float range = distance(uEye, position);
  vec3 toEye = unit(uEye - position);

  // Slow waves that never line up with the texture bend it and stain it, so that it doesn't seem to repeat.
  vec3 drift = sin(position.yzx * vec3(0.083, 0.047, 0.059) + 1.6 * sin(position.zxy * vec3(0.037, 0.071, 0.053)));
  vec3 blotch = sin(position * 0.16 + 2.6 * drift.yzx);
  float stain = (blotch.x + blotch.y + blotch.z) / 3.0;

  // With each beat the texture goes once round a small circle, and the normals lean after it.
  float beat = beatAt(position);
  float swell = pulse(beat);
  float angle = kTau * smoothstep(0.0, 0.6, beat) * uLife;
  vec3 circling = vec3(sin(angle), 0.7 * (cos(angle) + sin(angle) - 1.0), cos(angle) - 1.0);
  vec3 normal = unit(aNormalAndWaterDepth.xyz + circling * 0.045);

  vFacing = dot(normal, toEye);
  vPattern = (position + 1.7 * drift + 0.2 * blotch.zxy + circling * 0.13) / kPatternWidth;
  vAxes = abs(aNormalAndWaterDepth.xyz) * (1.0 + 0.12 * blotch);
  vLevel = log2(kPatternTexels / kPatternWidth * uPixelAngle * range * inversesqrt(max(vFacing, 0.0) + 0.12));

  float shade = vignette(toEye);
  float clear = clarity(uFog, range);
  float exposed = smoothstep(-1.5, 0.15, convexity);
  float tone = 0.5 + 0.5 * dot(normal, uTowardLight);
  vToon = vec2(exposed * (0.3 + 0.35 * tone + 0.35 * vFacing), 1.0 - range * uOverFarPlane);
#ifdef TOON
  // The lookup does all of the shading, over flat colours.
  exposed = tone = 1.0;
  convexity = stain = 0.0;
#endif
  float open = exposed * clear * shade;
  float lamp = cameraLightAt(range);
  vec3 lamps = pointLights(position, normal);
  vec3 albedo = mix(tissueColour(normal), uVein, saturate(0.1 - 0.5 * stain - 0.4 * convexity));
  // Light that reaches a crease or a shaded side has been through tissue twice, so it is deeper in colour.
  vec3 hue = albedo / (max(albedo.r, max(albedo.g, albedo.b)) + 0.01);
  albedo *= 1.05 * mix(hue, vec3(1.0), exposed * (0.35 + 0.6 * tone));
  vec3 key = albedo * uLight * (0.62 * tone * tone);
  vec3 fill = 0.95 * uAmbient + uCameraLight * (lamp * (0.25 + 0.75 * saturate(vFacing)));
  vec3 diffuse = albedo * (fill + 1.5 * lamps) + 0.14 * lamps + key;
  // The walls are kept darker than what swims before them, however strong the light.
  float exposure = open / sqrt(1.0 + 5.0 * square(dot(diffuse, kLuminance)));
  vDiffuse = diffuse * exposure;
  vKey = key * exposure;

  vec3 lightward = toEye * (0.35 + 0.45 * lamp) + uTowardLight * (0.55 * tone);
  vLightSlant = lightward - normal * dot(lightward, normal);
  vViewSlant = toEye - normal * vFacing;

  float thinness = saturate(0.12 + 1.2 * convexity + 0.6 * stain);
  vThrough = (0.42 * thinness * thinness * (1.0 + 0.6 * swell) + 0.09 * swell) * clear * shade;
  vRim = open * (0.62 + 0.25 * swell) * (0.35 + 0.65 * smoothstep(4.0, 24.0, range));
  vWet = open * (0.6 * lamp + 0.25 * dot(lamps, vec3(1.0)) / (1.0 + lamps.g)) * (0.8 + 0.5 * drift.z);
  vCells = open * (0.3 + 2.6 * square(saturate(0.35 + 0.8 * stain + 0.5 * convexity)) + 1.1 * swell);
  vVeins = 2.0 * saturate(0.85 + 0.5 * drift.x * drift.y + 0.3 * stain);
  vFog = fogColour(uFog, -toEye.y) * ((1.0 - clear) * shade);
  vWaterDepth = aNormalAndWaterDepth.w;
  vGlow = uGlow;
  vVeinFilter = 1.0 - min(0.8 * uVein / (0.5 * (uFloor + uCeiling) + 0.01), 1.5);

  vPosition = position;
  vSeconds = uSeconds * uLife;
  vCaustics = mix(albedo, vec3(dot(albedo, kLuminance)), 0.45) * (0.4 + uLight) *
              (open * smoothstep(-0.35, 0.8, normal.y) * (0.25 + 0.65 * smoothstep(-0.7, 0.5, drift.x + 0.5 * drift.y)));
  vScattered = uGlow * (0.75 + 0.45 * swell + 1.5 * backLights(position, toEye)) * (sqrt(clear) * shade);
  vRadius = 1.0 / (0.035 + 0.5 * max(convexity + 0.25 * stain, 0.0));

  vChoice = vec2(vAxes.y - max(vAxes.x, vAxes.z), vAxes.x - vAxes.z);
  float edge = saturate(1.03 - vFacing);
  vGlowing = 1.3 * vThrough + vRim * edge * square(edge);
  // Ever coarser mipmaps bring the texture to its mean, which is all that the far walls are drawn with.
  vMipmap = vLevel + 4.0 * smoothstep(kFarFrom - 0.16, kFarFrom + 0.02, (range - uFog.start) * uFog.rate);
  vPlain = vDiffuse * (0.42 + kMeanHeight) * (1.0 - 0.05 * vVeinFilter) + uGlow * (vGlowing * kMeanHeight) + vFog;

  position = swollen(position, aNormalAndWaterDepth.xyz);
#ifdef SHADOW_MAP
  // The floodlight adds a pool of light ahead, and stands for all but a little of the rest.
  float pool = smoothstep(0.55, 0.95, -dot(toEye, uForward)) * saturate(0.35 + vFacing);
  vDiffuse *= 1.0 + 0.5 * pool;
  vKey = 0.88 * vDiffuse;
  vShadowPoint = uShadowMatrix * vec4(position, 1.0);
#endif
  gl_Position = uViewProjection * vec4(position, 1.0);
}
