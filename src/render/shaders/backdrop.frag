// What lies beyond the far plane: the fog's own colour, and with TEXTURED the skybox over it.
#include "scene.glsl"
#include "develop.glsl"

uniform mat4 uScreenToRay;
uniform samplerCube uSky;  // Red is cloud, green how much light the cloud catches, blue stars.
uniform vec4 uClouds;
uniform float uStars;
uniform float uDiscRadius;

in vec2 vUv;
out vec4 oColour;

void main() {
  vec3 ray = normalize((uScreenToRay * vec4(vUv * 2.0 - 1.0, 1.0, 1.0)).xyz);
#ifdef TEXTURED
  vec3 sky = texture(uSky, ray).rgb;
  float fromDisc = distance(ray, uTowardLight) / max(uDiscRadius, 1e-6);
  float disc = 1.0 - smoothstep(0.94, 1.0, fromDisc);
  vec3 colour = fogColour(ray.y) + sky.b * uStars + uLight * (2.0 * disc + 0.5 / (1.0 + 0.12 * square(fromDisc)));
  // Clouds thin out toward the horizon, where the fogged scene has to match what is behind it.
  float cover = sky.r * uClouds.a * smoothstep(0.0, 0.2, abs(ray.y));
  colour = mix(colour, uClouds.rgb * (0.62 + 0.45 * sky.g), cover);
  oColour = develop(vec4(colour, 1.0), 1.0, ray.y);
#else
  oColour = develop(vec4(0.0, 0.0, 0.0, 1.0), 0.0, ray.y);
#endif
}
