// Its shape is the direction from the circle's centre to the right-hand end, with y up; the radius; and half the width.
#include "canvas_shape.glsl"

float signedDistance() {
  vec2 end = vShape.xy;
  float radius = vShape.z;
  vec2 point = vec2(abs(vPoint.x), radius * (1.0 + end.y) * 0.5 - vPoint.y);
  bool pastTheEnd = point.x * end.y > point.y * end.x;
  return (pastTheEnd ? distance(point, end * radius) : abs(length(point) - radius)) - vShape.w;
}
