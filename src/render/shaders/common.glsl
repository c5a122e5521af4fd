// Functions for every stage. They read no uniforms: see scene.glsl.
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

struct Fog {
  vec3 level;  // Its colour at the horizon.
  float start;
  vec3 upward;  // What looking up adds to that colour.
  float rate;   // One over the distance from its start to where it is complete, or 0 for none.
  vec3 downward;
};

// The share of a surface's light that the fog lets through. It reaches zero, and does so gently.
float clarity(Fog fog, float range) {
  float way = saturate((range - fog.start) * fog.rate);
  return square(1.0 - way) * (1.0 + 1.5 * way);
}

// `rise` is the y of the direction of view.
vec3 fogColour(Fog fog, float rise) {
  return fog.level + (rise > 0.0 ? fog.upward : fog.downward) * (abs(rise) * (2.0 - abs(rise)));
}

float cameraLightAt(float range) {
  return 1.0 / (1.0 + range * range * 0.0004);
}

float pointLightAt(float range, float overReach, vec2 falloff) {
  return square(max(1.0 - square(range * overReach), 0.0)) / (1.0 + range * (falloff.x + range * falloff.y));
}

// A membrane's opacity, which grows toward its silhouette, where `edge` is 1.
float thickened(float opacity, float edge) {
  return mix(opacity, 1.0, edge * sqrt(opacity));
}

// Bright colours bend toward white rather than clip.
vec3 rollOff(vec3 colour) {
  vec3 limited = min(colour, 1.3);
  vec3 excess = max(limited - 0.7, 0.0);
  return limited - excess * excess * (1.0 / 1.2);
}
