// What lies beyond the far plane: the fog's own colour, and with TEXTURED the skybox over it.
#include "common.glsl"
#include "develop.glsl"

uniform samplerCube uSky;  // Red is cloud, green how much light the cloud catches, blue stars.

in vec3 vRay;
flat in Fog vFog;
flat in vec4 vClouds;
flat in vec4 vDisc;
flat in vec3 vDiscColour;
flat in float vStars;
flat in float vVignette;
out vec4 oColour;

void main() {
  float offAxisCosine = inversesqrt(dot(vRay, vRay));
  vec3 ray = vRay * offAxisCosine;
  vec3 colour = fogColour(vFog, ray.y);
#ifdef TEXTURED
  vec3 sky = textureLod(uSky, vRay, 0.0).rgb;
  float radiiSquared = dot(ray - vDisc.xyz, ray - vDisc.xyz) * vDisc.w;
  float discAndHalo = 2.0 * saturate(8.0 - 8.0 * radiiSquared) + 0.5 / (1.0 + 0.12 * radiiSquared);
  colour += sky.b * vStars + vDiscColour * discAndHalo;
  vec3 cloud = mix(colour, vClouds.rgb, 0.5 + 0.56 * sky.g);  // Its shaded side takes the sky's colour.
  // Clouds thin out toward the horizon, where the fogged scene has to match what is behind it.
  colour = mix(colour, cloud, sky.r * vClouds.a * min(5.0 * abs(ray.y), 1.0));
#endif
  oColour = dither(vec4(colour * (1.0 - vVignette * (1.0 - square(offAxisCosine))), 1.0));
}
