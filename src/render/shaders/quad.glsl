// The corner, from -1 to 1, that this vertex is of a four-vertex strip.
vec2 quadCorner() {
  return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
}
