// Each shape is its signed distance in pixels, negative inside, so its edge is smooth at any size.
in vec2 vPoint;
flat in float vBlur;  // The half width of the edge.
flat in vec4 vShape;
flat in vec4 vColour;
out vec4 oColour;

float signedDistance();

void main() {
  oColour = vColour * (1.0 - smoothstep(-vBlur, vBlur, signedDistance()));
}
