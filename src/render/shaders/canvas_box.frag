// A rounded box. Its shape is its half size and its rounding.
#include "canvas_shape.glsl"

float signedDistance() {
  vec2 beyond = abs(vPoint) - vShape.xy + vShape.z;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - vShape.z;
}
