#include "scene.glsl"

layout(location = 0) in vec4 aPoint;  // With w 0 at infinity.

void main() {
  gl_Position = uViewProjection * aPoint;
}
