uniform sampler2D uPicture;
uniform sampler2D uGlowMap;
uniform float uStrength;

in vec2 vUv;
out vec4 oColour;

void main() {
  vec3 scene = texture(uPicture, vUv).rgb;
  // Less is added to what is already bright, which would lose its colour and wash out.
  float room = 1.0 - 0.9 * max(scene.r, max(scene.g, scene.b));
  oColour = vec4(scene + texture(uGlowMap, vUv).rgb * (uStrength * room), 1.0);
}
