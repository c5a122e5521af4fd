#include "scene.glsl"
#include "ribbon.glsl"
#include "tissue.glsl"

layout(location = 0) in vec4 aRootAndLength;
layout(location = 1) in vec4 aDirectionAndPhase;

uniform float uLength;
uniform float uSegments;
uniform vec3 uLean;

out vec3 vPlace;  // Across it from -1 to 1; up into the round tip from 0 to 1; along it from 0 to 1.
out vec3 vBody;
out vec4 vTip;  // And the opacity of all of it.

void main() {
  vec3 root = aRootAndLength.xyz;
  vec3 direction = aDirectionAndPhase.xyz;
  float size = aRootAndLength.w * uLength;
  float along = float(gl_VertexID >> 1) / uSegments;
  float across = float(gl_VertexID & 1) * 2.0 - 1.0;

  // Neighbours sway together, a little out of step, so that waves run over a meadow and up each strand.
  float swell = pulse(beatAt(root));
  float wave = uLife * uSeconds * 1.7 - dot(root, vec3(0.21, 0.13, 0.17)) + 0.2 * aDirectionAndPhase.w - 2.2 * along;
  vec3 push = uLean + 0.3 * vec3(sin(wave), 0.6 * sin(wave + 1.0), cos(wave)) + 0.1 * swell * unit(root - uViewer);
  vec3 bend = push - direction * dot(push, direction);
  vec3 position = swollen(root, direction) + (direction + bend * along) * (along * size);

  float range = distance(position, uEye);
  float radius = min(0.3 / uLength, 0.11 * uLength) * sqrt(aRootAndLength.w) + 0.02;
  float halfWidth = ribbonHalfWidth(radius * (1.15 - 0.3 * along), range);
  position += ribbonSide(position, direction + 2.0 * bend * along) * (across * halfWidth);

  vec3 light = 0.8 * uAmbient + 0.7 * uCameraLight * cameraLightAt(range) + 0.3 * uLight + pointLights(root, direction);
  vPlace = vec3(across, 1.0 - (1.0 - along) * size / (1.6 * halfWidth), along);
  float exposure = 0.78 * vignette(unit(uEye - position)) / sqrt(1.0 + 0.3 * dot(light, light));
  vBody = tissueColour(direction) * light * exposure;
  float opacity = clarity(uFog, range) * smoothstep(0.8, 3.5, range) * min(1.2 * radius / halfWidth, 1.0);
  vTip = vec4(uGlow * (0.74 + 0.4 * swell), opacity);
  gl_Position = uViewProjection * vec4(position, 1.0);
}
