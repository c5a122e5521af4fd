// cave.frag in one texture read, with no loop and a third fewer inputs. Each pixel takes the one projection that suits
// it best. Toward the cut between two, both fade to one shallow crease, which is lost among the texture's own.
#include "common.glsl"
#define VARYING in
#include "cave_varyings.glsl"

uniform sampler2D uSurface;  // As in cave.frag.

out vec4 oColour;

void main() {
  bool alongY = vChoice.x > 0.0;
  bool alongX = !alongY && vChoice.y > 0.0;
  vec2 uv = vec2(alongX ? vPattern.z : vPattern.x, alongY ? vPattern.z : vPattern.y);
  vec2 slant = vec2(alongX ? vLightSlant.z : vLightSlant.x, alongY ? vLightSlant.z : vLightSlant.y);
  vec4 texel = textureLod(uSurface, uv, vMipmap);
  const float kCreaseWidth = 0.05;
  const float kCreaseHeight = 0.38;
  float fromCut = alongY ? vChoice.x : min(-vChoice.x, abs(vChoice.y));
  float shown = min(fromCut / kCreaseWidth, 1.0);
  texel = (texel - vec4(0.5, 0.5, kCreaseHeight, 0.5)) * shown;
  vec2 slope = texel.rg;
  float height = texel.b + kCreaseHeight;
  float marking = texel.a;

  float vein = max(1.7 * marking, 0.0);
  float tilt = dot(slope, slant);
  float lit = (0.42 + height) * (1.0 - 2.6 * tilt);
  vec2 miss = 0.7 * slant + 2.0 * slope;
  float glint = square(square(max(1.0 - 7.0 * dot(miss, miss), 0.0))) * vWet * height * shown;
  float glow = vGlowing * height * (1.0 - vein) * (1.0 + 2.0 * tilt) - min(marking, 0.0) * vCells;
  oColour = vec4(vDiffuse * ((1.0 - vVeinFilter * vein) * lit) + vGlow * glow + glint + vFog, 1.0);
}
