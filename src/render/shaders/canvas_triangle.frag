// Its base is the quad's edge at -y, and its apex is on the edge at +y. Its shape is its half size and the apex's x.
#include "canvas_shape.glsl"

float signedDistance() {
  vec2 halfSize = vShape.xy;
  float apexX = vShape.z;
  vec2 fromApex = vPoint - vec2(apexX, halfSize.y);
  float right = dot(fromApex, normalize(vec2(2.0 * halfSize.y, halfSize.x - apexX)));
  float left = dot(fromApex, normalize(vec2(-2.0 * halfSize.y, halfSize.x + apexX)));
  return max(max(left, right), -halfSize.y - vPoint.y);
}
