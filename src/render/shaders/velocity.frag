#include "velocity.glsl"

in vec2 vMotion;
out vec4 oMotion;

void main() {
  oMotion = packMotion(vMotion);
}
