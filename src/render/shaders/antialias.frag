// Smooths the stairs along edges, from the finished picture alone, after Reshetov's MLAA and Lottes's FXAA. A pixel on
// an edge follows it both ways to the ends of its stair. The true edge is a ramp between those, which says how much of
// the pixel belongs to the other side.
uniform sampler2D uPicture;  // Bilinear, so a read between two pixels gives their mean.

out vec4 oColour;

const float kMinContrast = 0.06;
const float kLongestStair = 12.0;  // In pixels, each way.

vec3 colourAt(vec2 pixel) {
  return textureLod(uPicture, pixel / vec2(textureSize(uPicture, 0)), 0.0).rgb;
}

float toneAt(vec2 pixel) {
  return dot(colourAt(pixel), vec3(0.3, 0.55, 0.15));
}

// How sharply the tone bends at a pixel, in one direction.
float bendAt(vec2 pixel, vec2 way) {
  return abs(toneAt(pixel - way) + toneAt(pixel + way) - 2.0 * toneAt(pixel));
}

struct End {
  float distance;
  bool crosses;  // The other side's tone takes over there, rather than this pixel's.
};

// `border` lies between this pixel and its neighbour over the edge, whose tone is higher by `contrast`.
End follow(vec2 border, vec2 way, float contrast) {
  float mean = toneAt(border);
  float steps = 0.0;
  float drift;
  do {
    drift = (toneAt(border + way * ++steps) - mean) / contrast;
  } while (abs(drift) < 0.25 && steps < kLongestStair);
  return End(steps - 0.5, drift >= 0.25);
}

void main() {
  const vec2 kRight = vec2(1.0, 0.0);
  const vec2 kUp = vec2(0.0, 1.0);
  vec2 here = gl_FragCoord.xy;
  bool level = 2.0 * bendAt(here, kUp) + bendAt(here - kRight, kUp) + bendAt(here + kRight, kUp) >=
               2.0 * bendAt(here, kRight) + bendAt(here - kUp, kRight) + bendAt(here + kUp, kRight);
  vec2 across = level ? kUp : kRight;
  vec2 contrasts = vec2(toneAt(here + across), toneAt(here - across)) - toneAt(here);
  if (abs(contrasts.y) > abs(contrasts.x)) {
    across = -across;
    contrasts = contrasts.yx;
  }

  float share = 0.0;
  if (abs(contrasts.x) > kMinContrast) {
    End ahead = follow(here + 0.5 * across, across.yx, contrasts.x);
    End behind = follow(here + 0.5 * across, -across.yx, contrasts.x);
    End nearer = ahead;
    if (behind.distance < ahead.distance) nearer = behind;
    if (nearer.crosses) share = 0.5 - nearer.distance / (ahead.distance + behind.distance);
  }
  oColour = vec4(colourAt(here + across * share), 1.0);
}
