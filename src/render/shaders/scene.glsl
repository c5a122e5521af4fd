// What every vertex shader of the scene knows. scene_uniforms.cpp fills it.
//
// Fragment shaders get what they need as flat inputs instead. In Mesa's software rasteriser, reading one float of a
// uniform in a fragment shader costs as much as five operations, and a flat input less than one.
#include "common.glsl"

// Shadow volumes draw each surface twice, with different programs, and both must find the same depth.
invariant gl_Position;

layout(std140) uniform Scene {
  mat4 uViewProjection;
  mat4 uShadowMatrix;  // To the shadow map: x and y over w, and z itself, each from 0 to 1.
  Fog uFog;
  vec3 uEye;
  float uSeconds;
  vec3 uForward;
  float uVignette;
  vec3 uAmbient;
  float uPixelAngle;  // A pixel's width at a depth of one.
  vec3 uAmbientBelow;
  float uOverFarPlane;
  vec3 uCameraLight;
  vec3 uTowardLight;
  vec3 uLight;
  vec4 uKeyPlace;  // Of the actors' key light: a lantern's position and 1, or a direction and 0.
  vec3 uKeyColour;
  vec3 uKeyFalloff;  // One over its reach, then linear and quadratic.
};

// Darkens the picture's corners.
float vignette(vec3 toEye) {
  return 1.0 - uVignette * (1.0 - square(min(dot(toEye, uForward), 0.0)));
}
