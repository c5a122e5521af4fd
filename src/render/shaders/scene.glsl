// What every program of the scene knows. scene_uniforms.cpp fills it.
layout(std140) uniform Scene {
  mat4 uViewProjection;
  mat4 uShadowMatrix;  // To the shadow map: x and y over w, and z itself, each from 0 to 1.
  vec3 uEye;
  float uSeconds;
  vec2 uPixelSize;    // As a share of the picture.
  float uPixelAngle;  // A pixel's width at a depth of one.
  float uVignette;
  float uFogStart;
  float uFogRate;  // One over the distance from the start to where fog is complete, or 0 for none.
  float uOverFarPlane;
  vec3 uFogLevel;
  vec3 uFogUpward;  // What looking up adds to uFogLevel.
  vec3 uFogDownward;
  vec3 uAmbient;
  vec3 uTowardLight;
  vec3 uLight;
  vec3 uCameraLight;
  vec3 uAmbientBelow;
  vec4 uKeyPlace;  // Of the actors' key light: a lantern's position and 1, or a direction and 0.
  vec3 uKeyColour;
  vec3 uKeyFalloff;  // One over its reach, then linear and quadratic.
};

const float kTau = 6.2831853;

float saturate(float value) {
  return clamp(value, 0.0, 1.0);
}

float square(float value) {
  return value * value;
}

vec3 unit(vec3 vector) {
  return vector * inversesqrt(dot(vector, vector) + 1e-30);
}

// The share of a surface's light that the fog lets through. It reaches zero, and does so gently.
float clarity(float range) {
  float way = saturate((range - uFogStart) * uFogRate);
  float left = 1.0 - way;
  return left * left * (1.0 + 1.4 * way);
}

// `rise` is the y of the direction of view.
vec3 fogColour(float rise) {
  float steepness = abs(rise) * (2.0 - abs(rise));
  return uFogLevel + (rise > 0.0 ? uFogUpward : uFogDownward) * steepness;
}

float cameraLightAt(float range) {
  return 1.0 / (1.0 + range * range * 0.0007);
}

float pointLightAt(float range, float overReach, vec2 falloff) {
  return square(saturate(1.0 - square(range * overReach))) / (1.0 + range * (falloff.x + range * falloff.y));
}
