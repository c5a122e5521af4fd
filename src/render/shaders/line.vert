#include "scene.glsl"

layout(location = 0) in vec4 aPosition;  // With w 1 for a line that nothing hides.
layout(location = 1) in vec4 aColour;

out vec4 vColour;

void main() {
  vColour = vec4(aColour.rgb, 1.0) * aColour.a;
  gl_Position = uViewProjection * vec4(aPosition.xyz, 1.0);
  if (aPosition.w > 0.5) gl_Position.z = -0.999 * gl_Position.w;
}
