// The meshes that models are made of. Each is closed, so that it can cast a shadow volume.
#pragma once

#include <functional>
#include <span>

#include "scene/primitive.hpp"

namespace zygote {

/// From -0.5 to 0.5.
Primitive makeCube();
/// Of radius 1, with y from -1 to 1. The cone points up.
Primitive makeCone();
Primitive makeCylinder();

/// A geodesic sphere of 20 * detail^2 triangles, each vertex at the radius given for its direction.
Primitive makeBlob(int detail, const std::function<float(Vec3 direction)>& radiusToward);

/// Turns a smooth curve through `profile`, points of (radius, y), about the y axis. There are `rings` rings to each
/// stretch between two points. An end that is off the axis gets a flat lid.
Primitive makeLathe(std::span<const Vec2> profile, int sides, int rings);

/// A smooth tube with round ends through `spine`, in which bone N carries the link that starts at point N.
/// `radiusAt` is asked from 0 at the first point to 1 at the last.
Primitive makeStrand(std::span<const Vec3> spine, const std::function<float(float along)>& radiusAt, int sides,
                     int rings);

/// Adds the triangles of a flat polygon of the mesh's own vertices. It need not be convex.
void addPolygon(Primitive& mesh, std::vector<std::uint32_t> corners);

/// Adds a moved copy of `part` to `whole`.
void append(Primitive& whole, const Primitive& part, const Mat4& transform);

/// Gives each vertex the mean normal of its triangles, weighted by their areas.
void smoothNormals(Primitive& mesh);

}  // namespace zygote
