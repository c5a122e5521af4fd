// What every actor's vertex shader knows of its material and its lights. Needs scene.glsl.
uniform vec4 uDiffuse;  // And the opacity.
uniform vec3 uGlow;
uniform vec3 uFlash;
uniform vec4 uSpecular;  // And the shininess.
uniform vec3 uRim;
uniform float uPresence;
uniform float uFogShare;

const int kLights = 3;
uniform vec4 uLights[3 * kLights];  // Each is its position and one over its reach, its colour, and its falloff.

// The ambient light and the point lights.
vec3 fillLight(vec3 position, vec3 normal) {
  vec3 fill = mix(uAmbientBelow, uAmbient, 0.5 + 0.5 * normal.y);
  for (int light = 0; light < 3 * kLights; light += 3) {
    vec3 toLight = uLights[light].xyz - position;
    float range = length(toLight) + 1e-4;
    float arriving = pointLightAt(range, uLights[light].w, uLights[light + 2].xy);
    fill += uLights[light + 1].rgb * (arriving * saturate(dot(normal, toLight) / range));
  }
  return fill;
}
