uniform sampler2D uPicture;
uniform float uOpacity;

in vec2 vUv;
out vec4 oColour;

void main() {
  oColour = vec4(texture(uPicture, vUv).rgb, 1.0) * uOpacity;
}
