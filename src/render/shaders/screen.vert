#include "screen.glsl"

out vec2 vUv;

void main() {
  vUv = coverScreen();
}
