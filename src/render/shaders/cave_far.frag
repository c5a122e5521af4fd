// Walls that the fog has mostly hidden are shaded at their vertices alone.
#include "develop.glsl"
#define VARYING in
#include "cave_varyings.glsl"

out vec4 oColour;

void main() {
  oColour = dither(vec4(vPlain, 1.0));
}
