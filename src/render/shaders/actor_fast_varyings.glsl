// From actor_fast.vert to actor_fast.frag. VARYING is `out` in one and `in` in the other.
VARYING vec3 vBody;  // The diffuse light and the glow.
VARYING vec4 vFog;   // What the fog adds, and the share of the surface that shows.
VARYING vec3 vPlain;  // Both together, for a surface that has nothing else.
VARYING vec2 vUv;
// The normal less the direction to the eye, and less the half vector. For unit vectors a.b = 1 - |a - b|^2 / 2, and a
// difference stays small across a triangle where it matters, so a highlight is round with nothing to normalise.
VARYING vec3 vFromEye;
VARYING vec3 vFromHalf;
flat VARYING vec4 vSpecular;  // Under the key light. And the shininess.
flat VARYING vec4 vRim;       // And the camera's lamp against the key light.
flat VARYING vec2 vOpacity;   // Of the material seen face on, and of all that the actor shows.
