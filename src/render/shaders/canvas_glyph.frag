uniform sampler2D uPicture;  // Red is the character, green its halo.

in vec2 vUv;
flat in vec4 vColour;
out vec4 oColour;

void main() {
  vec2 glyph = texture(uPicture, vUv).rg;
  float cover = mix(glyph.r, sqrt(glyph.r), 0.35);  // Blending in display values thins light strokes.
  float brightness = min(max(vColour.r, max(vColour.g, vColour.b)), vColour.a);
  float halo = min(glyph.g * 2.2, 0.62) * brightness;
  oColour = vColour * cover + vec4(0.0, 0.0, 0.0, halo * (1.0 - cover));
}
