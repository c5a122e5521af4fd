uniform sampler2D uPicture;
uniform sampler2D uGlowMap;
uniform float uStrength;

in vec2 vUv;
out vec4 oColour;

void main() {
  vec3 scene = texture(uPicture, vUv).rgb;
  // Less is added to what is already bright, which would wash out.
  oColour = vec4(scene + texture(uGlowMap, vUv).rgb * uStrength * (1.0 - 0.85 * scene), 1.0);
}
