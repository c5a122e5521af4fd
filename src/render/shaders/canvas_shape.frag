// Each shape is its signed distance in pixels, negative inside, so its edge is smooth at any size.
in vec2 vPoint;
flat in vec2 vStyle;  // The kind, and the half width of the edge's blur.
flat in vec4 vShape;
flat in vec4 vColour;
out vec4 oColour;

float roundedBox(vec2 halfSize, float rounding) {
  vec2 beyond = abs(vPoint) - halfSize + rounding;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - rounding;
}

// `end` is the direction from the circle's centre to the right-hand end, with y up.
float arc(vec2 end, float radius, float halfWidth) {
  vec2 point = vec2(abs(vPoint.x), radius * (1.0 + end.y) * 0.5 - vPoint.y);
  bool pastTheEnd = point.x * end.y > point.y * end.x;
  return (pastTheEnd ? distance(point, end * radius) : abs(length(point) - radius)) - halfWidth;
}

// Its base is the quad's edge at -y, and its apex is on the edge at +y.
float triangle(vec2 halfSize, float apexX) {
  vec2 fromApex = vPoint - vec2(apexX, halfSize.y);
  float right = dot(fromApex, normalize(vec2(2.0 * halfSize.y, halfSize.x - apexX)));
  float left = dot(fromApex, normalize(vec2(-2.0 * halfSize.y, halfSize.x + apexX)));
  return max(max(left, right), -halfSize.y - vPoint.y);
}

void main() {
  float outside = vStyle.x < 0.5   ? roundedBox(vShape.xy, vShape.z)
                  : vStyle.x < 1.5 ? arc(vShape.xy, vShape.z, vShape.w)
                                   : triangle(vShape.xy, vShape.z);
  oColour = vColour * (1.0 - smoothstep(-vStyle.y, vStyle.y, outside));
}
