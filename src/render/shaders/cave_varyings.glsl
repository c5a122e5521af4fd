// From cave.vert to cave.frag. VARYING is `out` in one and `in` in the other. Light is already dimmed by the fog.
VARYING vec3 vPattern;     // Where the texture is read, in its own widths.
VARYING vec3 vAxes;        // How well each axis suits projecting it.
VARYING float vLevel;      // Its mipmap.
VARYING vec3 vViewSlant;   // The part along the wall of the direction to the eye,
VARYING vec3 vLightSlant;  // and of the direction that most light comes from.
VARYING float vFacing;     // The part across the wall of the direction to the eye.
VARYING vec3 vDiffuse;
VARYING vec3 vKey;  // The key light's share of vDiffuse.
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
