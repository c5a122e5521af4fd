// For the fragments of a wet surface. Needs common.glsl.

// Schlick's stand-in for pow(cosine, shininess).
float highlight(float cosine, float shininess) {
  return square(cosine / (0.5 * shininess * (1.0 - cosine) + cosine + 1e-6));
}

// Falls from 1 in the last pixel before a silhouette, which smooths what would be the picture's most jagged edge.
float insideSilhouette(float facing) {
  return min(0.3 + 1.3 * facing / (fwidth(facing) + 1e-4), 1.0);
}
