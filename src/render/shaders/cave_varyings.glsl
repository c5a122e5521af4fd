// From cave.vert to the walls' fragment shaders, each of which pays only for those that it reads. VARYING is `out` on one
// side and `in` on the other. Light is already dimmed by the fog.
VARYING vec3 vPattern;     // Where the texture is read, in its own widths.
VARYING vec3 vAxes;        // How well each axis suits projecting it.
VARYING float vLevel;      // Its mipmap.
VARYING vec3 vViewSlant;   // The part along the wall of the direction to the eye,
VARYING vec3 vLightSlant;  // and of the direction that most light comes from.
VARYING float vFacing;     // The part across the wall of the direction to the eye.
VARYING vec3 vDiffuse;
VARYING vec3 vKey;  // The share of vDiffuse that a shadow takes away.
VARYING vec3 vFog;
VARYING float vThrough;  // The light that passes through the tissue where it is thin,
VARYING float vRim;      // and where it is seen edge on.
VARYING float vWet;
VARYING float vVeins;
VARYING float vCells;
VARYING float vWaterDepth;
VARYING vec2 vToon;  // Tone and detail.
flat VARYING vec3 vGlow;
flat VARYING vec3 vVeinFilter;  // What a vein takes from the light.

// For cave.frag's effects.
VARYING vec3 vPosition;
VARYING vec3 vCaustics;   // The light of their brightest threads.
VARYING vec3 vScattered;  // The light that tissue of no thickness would let through.
VARYING float vRadius;    // Of the wall's curve, where it bulges.
flat VARYING float vSeconds;

// For cave_fast.frag.
VARYING vec2 vChoice;    // How far the y axis leads the others, and how far x leads z.
VARYING float vGlowing;  // vThrough and vRim together.
flat VARYING float vMipmap;

// For cave_far.frag.
VARYING vec3 vPlain;
