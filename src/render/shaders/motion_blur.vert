#include "screen.glsl"

uniform mat4 uReprojection;  // From clip space now to clip space when the shutter opened.

out vec2 vUv;
out vec4 vEarlierAtNearPlane;
flat out vec4 vEarlierPerDepth;

void main() {
  vUv = coverScreen();
  vEarlierAtNearPlane = uReprojection * vec4(gl_Position.xy, -1.0, 1.0);
  vEarlierPerDepth = 2.0 * uReprojection[2];
}
