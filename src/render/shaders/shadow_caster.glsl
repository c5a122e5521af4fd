// Places a vertex in the shadow map, for shadow_map.frag. Needs scene.glsl.
out float vDepth;

void castShadow(vec3 position) {
  vec4 point = uShadowMatrix * vec4(position, 1.0);
  vDepth = point.z;
  // A caster nearer to the light than the map reaches is flattened onto it rather than lost.
  gl_Position = vec4(vec3(point.xy, max(point.z, 0.0) * point.w) * 2.0 - point.w, point.w);
}
