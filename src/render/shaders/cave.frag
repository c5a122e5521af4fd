#include "lighting.glsl"
#define VARYING in
#include "cave_varyings.glsl"

uniform sampler2D uSurface;  // Red and green are the slope, blue the height, alpha the markings.

out vec4 oColour;

struct Relief {
  vec3 slope;  // Halved.
  float height;
  float marking;  // Up to a half in a vein, and down to minus a half on the bright outlines and nuclei of cells.
};

const float kDetailScale = 4.3;

// The texture is projected along each axis, so that no cliff stretches it. The weights are exactly zero for all but
// one axis over most of a wall, and the loop reads only the axes that count, which is what keeps this cheap. Close up,
// where the texture would blur, the loop goes round once more for a finer copy of it.
Relief readRelief() {
  float best = max(vAxes.x, max(vAxes.y, vAxes.z));
  vec3 weights = max(vAxes - 0.92 * best, 0.0);
  weights /= weights.x + weights.y + weights.z + 1e-9;
  float detail = min(-0.35 * (vLevel + 1.2), 0.5) * (2.0 * max(weights.x, max(weights.y, weights.z)) - 1.0);
  detail = vLevel < -1.2 ? max(detail, 0.0) : 0.0;

  Relief relief = Relief(vec3(0.0), 0.65, 0.0);
  do {
    bool fine = weights.x + weights.y + weights.z == 0.0;
    bool alongY = fine ? vAxes.y == best : weights.y > 0.0;
    bool alongX = !alongY && (fine ? vAxes.x == best : weights.x > 0.0);
    vec2 uv = vec2(alongX ? vPattern.z : vPattern.x, alongY ? vPattern.z : vPattern.y);
    float weight = fine ? detail : alongY ? weights.y : alongX ? weights.x : weights.z;
    vec4 texel = textureLod(uSurface, fine ? uv * kDetailScale : uv, fine ? vLevel + log2(kDetailScale) : vLevel);
    texel = (texel - vec4(0.5, 0.5, 0.65, 0.5)) * weight;
    relief.slope += vec3(alongX ? 0.0 : texel.r, alongY ? 0.0 : texel.g, alongY ? texel.g : alongX ? texel.r : 0.0);
    relief.height += fine ? 0.4 * texel.b : texel.b;
    relief.marking += texel.a;
    weights = vec3(alongY ? weights.x : 0.0, 0.0, alongY || alongX ? weights.z : 0.0);
    if (fine) detail = 0.0;
  } while (weights.x + weights.z + detail > 0.0);
  return relief;
}

// Light that ripples have focused into a net of threads. A wave's thread lies where it crosses zero; each of three is
// bent by the ones before, and they are brightest where they cross.
float caustics(vec2 point) {
  const mat2 kTurn = mat2(0.52, 0.96, -0.96, 0.52);
  float sum = 0.0;
  for (int wave = 0; wave < 3; ++wave) {
    point += 0.45 * sin(point.yx * 1.1 + vSeconds * vec2(0.6, -0.8) + float(wave));
    float thread = 1.0 - min(abs(sin(point.x + 0.3 * vSeconds) + sin(point.y - 0.2 * vSeconds)), 1.0);
    sum += square(square(thread));
    point = kTurn * point;
  }
  return sum * (0.3 + 0.35 * sum);
}

// The light that comes through a bulge, by Beer's law along the chord that the line of sight cuts. Red goes furthest.
vec3 scattered(Relief relief, float edge, float vein) {
  const vec3 kAbsorption = vec3(0.36, 0.5, 0.6);
  float chord = 2.0 * vRadius * (1.08 - edge) + 2.5 * (1.0 - relief.height);
  return vScattered * exp(-kAbsorption * chord) * square(1.0 - vein);
}

void main() {
#ifdef CUT_OUT
  if (vWaterDepth < 0.0) discard;  // With no ceiling, the floor would show where it runs on into the walls.
#endif
#ifdef TEXTURED
  Relief relief = readRelief();
#else
  Relief relief = Relief(vec3(0.0), 0.65, 0.0);
#endif
  float vein = saturate(relief.marking * vVeins);
  float lit = (0.42 + relief.height) * (1.0 - 2.6 * dot(relief.slope, vLightSlant));
  float edge = min(1.0 - vFacing + 1.1 * dot(relief.slope, vViewSlant), 1.0);

#ifdef TOON
  lit = 0.45 + 0.75 * toonLookUp(vToon.x + 0.16 * (lit - 1.0), vToon.y, false).x;
  vein = smoothstep(0.4, 0.5, vein);
  vec3 rest = vGlow * (0.4 * vRim * smoothstep(0.8, 0.82, edge)) + vFog;
#else
  float through = (vThrough * (0.2 + relief.height) + edge * square(edge) * vRim * relief.height) * (1.0 - vein);
  // A wet glint lies wherever the relief tips the wall most of the way toward the eye.
  vec3 miss = vViewSlant * 0.62 + 2.0 * relief.slope;
  float glint = square(square(max(1.0 - 7.0 * dot(miss, miss), 0.0))) * vWet * relief.height;
  vec3 rest = vGlow * (through - min(relief.marking, 0.0) * vCells) + glint + vFog;
#endif

  vec3 tint = (1.0 - vVeinFilter * vein) * lit;
  float visibility = keyVisibility();
  vec3 diffuse = vDiffuse - vKey * (1.0 - visibility);
  rest = mix(vFog, rest, 0.3 + 0.7 * visibility);
#ifdef CAUSTICS
  rest += vCaustics * tint * (caustics(0.3 * (vPosition.xz + 0.35 * vPosition.y) + 0.6 * relief.slope.xz) * visibility);
#endif
#ifdef SUBSURFACE
  rest += scattered(relief, edge, vein) * (0.5 + 0.5 * visibility);
#endif
  oColour = forThisPass(vec4(rollOff(diffuse * tint + rest), 1.0), vec4(rollOff((vDiffuse - vKey) * tint + rest), 1.0));
}
