uniform float uDensity;  // A translucent caster stops only some of the light.

in float vDepth;
out vec4 oMoments;

void main() {
  float depth = max(vDepth, 0.0);
  oMoments = vec4(depth, depth * depth, 1.0, 0.0) * uDensity;
}
