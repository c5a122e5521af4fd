uniform sampler2D uPicture;

in vec2 vUv;
flat in vec4 vColour;
out vec4 oColour;

void main() {
  oColour = texture(uPicture, vUv) * vColour;
}
