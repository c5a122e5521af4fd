// The few shapes that everything in the valley is put together from. Each is closed, so that it casts a shadow volume.
#pragma once

#include <vector>

#include "scene/shapes.hpp"
#include "scene/transforms.hpp"

namespace zygote::assetgen {

Primitive transformed(const Primitive& mesh, const Mat4& transform);

/// An ellipsoid of 20 * detail^2 triangles.
Primitive ball(Vec3 centre, Vec3 radii, int detail);
/// The same, with bumps of up to `roughness` of its radius.
Primitive lump(Vec3 centre, Vec3 radii, int detail, float roughness);
/// About the y axis, through points of (radius, y) that run upward.
Primitive lathe(const std::vector<Vec2>& profile, int sides, int rings = 1);
/// Tapers evenly from one radius to the other.
Primitive tube(const std::vector<Vec3>& spine, float firstRadius, float lastRadius, int sides, int rings = 1);
/// A leaf or a petal. It grows along +Z from the origin, lies flat, and curls down by `droop` at its tip.
Primitive leaf(float length, float width, float droop, int sides = 6);
/// A leaf, tilted up, and growing `from` there.
Primitive raised(const Primitive& leaf, float degrees, Vec3 from = Vec3(0));
Primitive slab(Vec3 centre, Vec3 size);
/// One skirt of a conifer.
Primitive tier(float radius, float base, float height, int sides);
/// In the plane z = 0, round the origin, and open toward +X.
Primitive crescent(float radius, float thickness, int sides);
/// In the plane z = 0, with five points.
Primitive star(float radius);
/// `count` copies, evenly round the y axis.
Primitive rosette(const Primitive& mesh, int count, float firstDegrees = 0);

}  // namespace zygote::assetgen
