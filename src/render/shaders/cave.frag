#include "scene.glsl"
#include "lighting.glsl"

uniform sampler2D uSurface;  // Red and green are the slope, blue the height, alpha the veins.
uniform vec3 uVein;
uniform vec3 uGlow;

in vec3 vToEye;
in vec3 vNormal;
in vec3 vPattern;
in vec3 vAlbedo;
in vec3 vLamps;
in vec3 vState;
in float vWaterDepth;
out vec4 oColour;

const float kTexelsToAUnit = 1024.0 / 44.0;

struct Relief {
  vec3 slope;
  float height;
  float vein;
};

// The texture is projected along each axis, so that no cliff stretches it. The weights are exactly zero for all but
// one axis over most of a wall, and the loop reads only the axes that count, which is what keeps this cheap.
Relief reliefAt(vec3 normal, float level) {
  vec3 lean = abs(normal);
  vec3 weights = max(lean - 0.84 * max(lean.x, max(lean.y, lean.z)), 0.0);
  weights /= weights.x + weights.y + weights.z;
  Relief relief = Relief(vec3(0.0), 0.0, 0.0);
  float left = 1.0;
  do {
    bool alongY = weights.y > 0.0;
    bool alongX = !alongY && weights.x > 0.0;
    vec2 uv = vec2(alongX ? vPattern.z : vPattern.x, alongY ? vPattern.z : vPattern.y);
    float weight = alongY ? weights.y : alongX ? weights.x : weights.z;
    vec4 texel = (textureLod(uSurface, uv, level) - vec4(0.5, 0.5, 0.0, 0.0)) * weight;
    relief.slope += vec3(alongX ? 0.0 : texel.r, alongY ? 0.0 : texel.g, alongY ? texel.g : alongX ? texel.r : 0.0);
    relief.height += texel.b;
    relief.vein += texel.a;
    weights = vec3(alongY ? weights.x : 0.0, 0.0, alongY || alongX ? weights.z : 0.0);
    left = weights.x + weights.z;
  } while (left > 0.0);
  return relief;
}

void main() {
#ifdef CUT_OUT
  if (vWaterDepth < 0.0) discard;  // With no ceiling, the floor would show where it runs on into the walls.
#endif
  float range = length(vToEye);
  vec3 toEye = vToEye / range;
  vec3 smoothNormal = unit(vNormal);
  float smoothFacing = saturate(dot(smoothNormal, toEye));

#ifdef TEXTURED
  float texelsToAPixel = kTexelsToAUnit * uPixelAngle * range * inversesqrt(smoothFacing + 0.08);
  Relief relief = reliefAt(smoothNormal, log2(texelsToAPixel));
#else
  Relief relief = Relief(vec3(0.0), 0.6, 0.0);
#endif
  vec3 normal = unit(smoothNormal - 2.0 * (relief.slope - smoothNormal * dot(relief.slope, smoothNormal)));
  float facing = saturate(dot(normal, toEye));
  float vein = relief.vein * vState.z;
  float open = vState.x * (0.35 + relief.height);
  float lamp = cameraLightAt(range);
  vec3 albedo = mix(vAlbedo, uVein, vein);

  float tone = 0.5 + 0.5 * dot(normal, uTowardLight);
#ifdef TOON
  vec2 toon = toonLookUp(tone, 1.0 - range * uOverFarPlane, false);
  float keyShare = 0.7 * toon.x;
  facing = 0.25 + 0.6 * smoothstep(0.3, 0.36, smoothFacing);
  open = 0.5 + 0.45 * smoothstep(0.5, 0.56, open);
#else
  float keyShare = tone * tone;
#endif

  // Light that has passed through the tissue shows where it is thin and where it is seen edge on. Veins block it.
  float edge = square(square(1.0 - 0.5 * (facing + smoothFacing)));
  float through = (vState.y * (0.25 + 0.75 * relief.height) * 0.6 + edge * open * 0.7) * (1.0 - 0.85 * vein);
  float wet = highlight(facing, 90.0) * lamp * open;

  vec3 diffuse = (0.7 * uAmbient + uCameraLight * (lamp * facing) + 1.4 * vLamps * (0.4 + 0.6 * facing)) * open;
  vec3 rest = albedo * diffuse + uGlow * through + (0.5 * uCameraLight + vLamps) * wet + 0.12 * vLamps;
  float glint = highlight(dot(normal, unit(uTowardLight + toEye)), 70.0);
  vec3 key = uLight * (albedo * (0.6 * keyShare) + 0.3 * glint) * (open * keyVisibility(uEye - vToEye));
  oColour = developLit(rest, key, 1.0, range, -toEye.y);
}
