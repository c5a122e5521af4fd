#include "scene.glsl"
#include "quad.glsl"

layout(location = 0) in vec4 aCentre;  // In clip space.
layout(location = 1) in vec4 aAxes;    // Half of its width and of its height, each as a step in clip space.
layout(location = 2) in vec4 aColour;
layout(location = 3) in vec4 aLook;  // The picture's number, radiance, and the range to take fog for.

out vec2 vUv;
flat out vec4 vColour;
flat out float vOpacity;

const float kPicturesAcross = 4.0;

void main() {
  vec2 corner = quadCorner();
  vec2 cell = vec2(mod(aLook.x, kPicturesAcross), floor(aLook.x / kPicturesAcross));
  vUv = (cell + 0.5 + corner * vec2(0.5, -0.5)) / kPicturesAcross;
  vColour = vec4(aColour.rgb, 1.0 - aLook.y);
  vOpacity = aColour.a * clarity(uFog, aLook.z);
  gl_Position = aCentre + vec4(aAxes.xy * corner.x + aAxes.zw * corner.y, 0.0, 0.0);
}
