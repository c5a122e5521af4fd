// Places a vertex of an actor in the world. Needs scene.glsl.
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in uvec4 aBones;
layout(location = 4) in vec4 aWeights;
layout(location = 5) in vec3 aColour;

uniform vec3 uWobble;  // How far, one over the shape's radius, and this part's own phase.

#ifdef SKINNED
uniform samplerBuffer uBones;  // Three rows for each bone's matrix, which ends in the world.
uniform int uFirstBone;

mat3x4 bone(uint index) {
  int row = 3 * (uFirstBone + int(index));
  return mat3x4(texelFetch(uBones, row), texelFetch(uBones, row + 1), texelFetch(uBones, row + 2));
}

mat4x3 toWorld() {
  return transpose(bone(aBones.x) * aWeights.x + bone(aBones.y) * aWeights.y + bone(aBones.z) * aWeights.z +
                   bone(aBones.w) * aWeights.w);
}
#else
uniform mat4 uToWorld;

mat4x3 toWorld() {
  return mat4x3(uToWorld);
}
#endif

void pose(out vec3 position, out vec3 normal) {
  // Three crossing waves ripple the surface, and their slope tilts its normal.
  const mat3 kWaves = mat3(3.1, 1.2, -1.9, -1.4, 3.6, 1.7, 1.8, -1.5, 3.9);
  vec3 phases = (aPosition * uWobble.y) * kWaves + uSeconds * vec3(1.9, -2.3, 1.4) + uWobble.z;
  vec3 slope = kWaves * cos(phases) * (uWobble.x * uWobble.y / 3.0);
  vec3 rippled = aPosition + aNormal * dot(sin(phases), vec3(uWobble.x / 3.0));
  vec3 tilted = aNormal - slope + aNormal * dot(slope, aNormal);

  // Normals go by the cofactor matrix, which unlike the inverse transpose survives a scale of zero.
  mat4x3 matrix = toWorld();
  mat3 cofactors = mat3(cross(matrix[1], matrix[2]), cross(matrix[2], matrix[0]), cross(matrix[0], matrix[1]));
  position = matrix * vec4(rippled, 1.0);
  normal = unit(cofactors * tilted) * (dot(matrix[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}
