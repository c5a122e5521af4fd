// A thin strand as a strip that faces the eye. Needs scene.glsl.

// The strip's half width for a strand of this radius. It is never so thin that it would flicker between pixels.
float ribbonHalfWidth(float radius, float range) {
  return radius + 0.7 * uPixelAngle * range;
}

vec3 ribbonSide(vec3 position, vec3 tangent) {
  return unit(cross(tangent, uEye - position));
}
