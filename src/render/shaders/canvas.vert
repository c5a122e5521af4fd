#include "quad.glsl"

layout(location = 0) in vec4 aRectangle;  // Centre and half size.
layout(location = 1) in vec4 aAxisAndBlur;
layout(location = 2) in vec4 aShape;
layout(location = 3) in vec4 aColour;

uniform vec2 uPixels;

out vec2 vPoint;  // In pixels along the quad's own axes, from its centre.
out vec2 vUv;     // For textured quads, whose shape is the corners of their part of the texture.
flat out float vBlur;
flat out vec4 vShape;
flat out vec4 vColour;

void main() {
  vec2 axis = aAxisAndBlur.xy;
  vPoint = quadCorner() * aRectangle.zw;
  vUv = mix(aShape.xy, aShape.zw, quadCorner() * 0.5 + 0.5);
  vBlur = aAxisAndBlur.z;
  vShape = aShape;
  vColour = vec4(aColour.rgb, 1.0) * min(aColour.a, 1.0);
  vec2 pixel = aRectangle.xy + axis * vPoint.x + vec2(-axis.y, axis.x) * vPoint.y;
  gl_Position = vec4((pixel / uPixels * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
