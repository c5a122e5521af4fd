#include "common.glsl"
#include "develop.glsl"

uniform sampler2D uSurface;

noperspective in vec2 vPoint;
flat in vec4 vColour;
flat in vec4 vProfile;  // Profile, of sprite_pass.cpp.
flat in float vOpacity;
out vec4 oColour;

void main() {
#ifdef TEXTURED
  vec4 picture = texture(uSurface, vPoint);
  oColour = soften(vec4(vColour.rgb * picture.r, vColour.a), picture.a * vOpacity);
#else
  vec2 squares = vPoint * vPoint;
  float inside = max(1.0 - squares.x - squares.y, 0.0);
  float lobes = vPoint.x * (squares.x - 3.0 * squares.y) + 3.0 * vPoint.x * vPoint.y * (squares.x - squares.y);
  float skirt = inside * inside * inside;
  float mask = skirt * (vProfile.x + vProfile.w * lobes) + square(square(square(skirt))) * vProfile.y;
  oColour = soften(vColour, clamp(mask, 0.0, vProfile.z) * vOpacity);
#endif
}
