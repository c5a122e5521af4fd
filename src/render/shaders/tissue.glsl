// What the walls and their villi share, at each vertex. Needs scene.glsl.
uniform vec3 uFloor;
uniform vec3 uCeiling;
uniform vec3 uVein;
uniform vec3 uGlow;
uniform float uBeat;  // How far through a heartbeat it is at the viewer, from 0 to 1.
uniform float uLife;  // 1, or 0 to keep still.
uniform vec3 uViewer;

const int kLights = 8;
uniform vec4 uLights[2 * kLights];  // Each is its place and its colour.

const float kBeatSpacing = 170.0;

// How far through a heartbeat it is here. Each beat spreads from the viewer.
float beatAt(vec3 position) {
  return fract(uBeat - distance(position, uViewer) / kBeatSpacing);
}

// A strong swell and then a weaker one.
float pulse(float beat) {
  float first = smoothstep(0.0, 0.06, beat) * (1.0 - smoothstep(0.06, 0.26, beat));
  float second = smoothstep(0.24, 0.31, beat) * (1.0 - smoothstep(0.31, 0.55, beat));
  return uLife * (first + 0.5 * second);
}

// Where the heartbeat has pushed a point of the wall. It moves only up or down, toward the other sheet, so no gap opens
// where they meet; and not close by, where it would swallow what swims along it.
vec3 swollen(vec3 position, vec3 normal) {
#ifdef SWELLING
  const float kSwell = 1.1;
  float beat = beatAt(position);
  float swell = uLife * smoothstep(0.0, 0.14, beat) * (1.0 - smoothstep(0.14, 0.6, beat));
  float rise = normal.y / (square(normal.y) + 0.1);
  position.y += kSwell * swell * rise * smoothstep(7.0, 24.0, distance(position, uViewer));
#endif
  return position;
}

// Tissue scatters light, so some arrives even from behind.
vec3 pointLights(vec3 position, vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int light = 0; light < 2 * kLights; light += 2) {
    vec3 toLight = uLights[light].xyz - position;
    float range = length(toLight) + 1e-3;
    float facing = saturate(0.4 + 0.6 * dot(normal, toLight) / range);
    sum += uLights[light + 1].rgb * (facing * pointLightAt(range, uLights[light].w, vec2(1.5 * uLights[light].w, 0.0)));
  }
  return sum;
}

// What the lights beyond a point send on through it toward the eye, since tissue scatters mostly forward.
vec3 backLights(vec3 position, vec3 toEye) {
  vec3 sum = vec3(0.0);
  for (int light = 0; light < 2 * kLights; light += 2) {
    vec3 fromLight = position - uLights[light].xyz;
    float range = length(fromLight) + 1e-3;
    float onward = square(saturate(0.3 + 0.7 * dot(fromLight, toEye) / range));
    sum += uLights[light + 1].rgb * (onward * pointLightAt(range, 0.7 * uLights[light].w, vec2(0.0)));
  }
  return sum;
}

vec3 tissueColour(vec3 normal) {
  return mix(uCeiling, uFloor, smoothstep(-0.7, 0.7, normal.y));
}
