// A strip of kVertices: a quad for the head, two repeats that break the strip, and a ribbon for the tail.
#include "scene.glsl"
#include "quad.glsl"
#include "ribbon.glsl"

layout(location = 0) in vec4 aPositionAndLength;
layout(location = 1) in vec4 aForwardAndPhase;
layout(location = 2) in vec4 aColour;

uniform float uSegments;

out vec2 vPoint;  // The body is the unit disc, and the tail runs along y = 0.
out float vOpacity;
flat out vec4 vColour;  // With alpha 1 in the head and 0 in the tail.

void main() {
  vec3 centre = aPositionAndLength.xyz;
  float size = aPositionAndLength.w;
  vec3 forward = aForwardAndPhase.xyz;
  float range = distance(centre, uEye);
  vec3 toEye = (uEye - centre) / range;
  vec3 side = unit(cross(forward, toEye) + vec3(1e-5));

  vec3 position;
  vOpacity = aColour.a * clarity(uFog, range) * smoothstep(1.5, 6.0, range);
  if (gl_VertexID < 5) {
    vPoint = gl_VertexID == 4 ? vec2(1.0) : quadCorner();
    float halfWidth = ribbonHalfWidth(0.055 * size, range);
    float halfLength = halfWidth * (1.0 + 0.6 * length(cross(forward, toEye)));
    position = centre + side * vPoint.x * halfWidth + cross(toEye, side) * vPoint.y * halfLength;
    vColour = vec4(aColour.rgb, 1.0);
  } else {
    int index = max(gl_VertexID - 6, 0);
    float along = float(index >> 1) / uSegments;
    float wave = kTau * (1.3 * along - aForwardAndPhase.w);
    vec3 beat = unit(cross(forward, vec3(0.3, 1.0, 0.2)));
    position = centre + (beat * sin(wave) * 0.085 * along - forward * (0.07 + 0.85 * along)) * size;
    vec3 tangent = beat * cos(wave) * 0.7 * along - forward;
    float radius = 0.014 * size * (1.0 - 0.8 * along);
    float halfWidth = ribbonHalfWidth(radius, range);
    vPoint = vec2(float(index & 1) * 2.0 - 1.0, 0.0);
    position += ribbonSide(position, tangent) * vPoint.x * halfWidth;
    vOpacity *= (1.0 - 0.75 * along) * sqrt(radius / halfWidth);
    vColour = vec4(aColour.rgb, 0.0);
  }
  gl_Position = uViewProjection * vec4(position, 1.0);
}
