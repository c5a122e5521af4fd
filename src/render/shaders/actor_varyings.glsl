// From actor.vert to actor.frag. VARYING is `out` in one and `in` in the other.
VARYING vec3 vToEye;
VARYING vec3 vNormal;
VARYING vec2 vUv;
VARYING vec3 vAlbedo;
VARYING vec3 vFill;  // The ambient light and the point lights.
VARYING vec3 vCameraLight;
VARYING vec3 vToKey;
VARYING float vVignette;
flat VARYING Fog vFog;
flat VARYING vec4 vSpecular;  // And the shininess.
flat VARYING vec3 vGlow;
flat VARYING vec3 vFlash;
flat VARYING vec3 vRim;
flat VARYING vec3 vKeyColour;
flat VARYING vec3 vKeyFalloff;
flat VARYING vec2 vOpacity;  // Of the material seen face on, and of all that the actor shows.
flat VARYING float vToon;    // The silhouette's exponent; or for detail by depth, minus one over the far plane.
