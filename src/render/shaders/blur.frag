// Seven texels of a Gaussian in four reads: each read falls between two texels, and the filter weighs them.
uniform sampler2D uPicture;
uniform vec2 uStep;

in vec2 vUv;
out vec4 oColour;

void main() {
  oColour = 0.32 * (texture(uPicture, vUv + 0.62 * uStep) + texture(uPicture, vUv - 0.62 * uStep)) +
            0.18 * (texture(uPicture, vUv + 2.3 * uStep) + texture(uPicture, vUv - 2.3 * uStep));
}
