// Toys put together from simple closed shapes, and written as Wavefront OBJ.
#pragma once

#include <string>
#include <vector>

#include "assetgen/obstacles/textures.hpp"
#include "export/obj_writer.hpp"
#include "scene/transforms.hpp"

namespace zygote::obstacles {

/// Turns a line of (radius, y) points, which runs upward, about the y axis. A point given twice makes a crease.
/// u runs round it, and v along the line.
Primitive revolve(const std::vector<Vec2>& line, int sides);
/// Of radius 1.
Primitive ball(int sides);
/// Lying flat, with a radius of 1 to the middle of its tube.
Primitive ring(float thickness, int sides);
/// Of radius 1, from y = 0 to 1.
Primitive drum(int sides);
/// Adds a flat convex face whose corners run counter-clockwise.
void addFace(Primitive& mesh, const std::vector<Vec3>& corners, const std::vector<Vec2>& uvs);

class ToyBuilder {
 public:
  /// The material is one of toys.mtl.
  explicit ToyBuilder(std::string material = "toy") : material_(std::move(material)) {}

  /// What is added from now on belongs to an object of this name.
  void begin(const std::string& object);
  /// Keeps the shape's own texture coordinates.
  void add(const Primitive& shape, const Mat4& transform = Mat4(1));
  void add(const Primitive& shape, const Mat4& transform, Swatch swatch);
  void addBall(Vec3 centre, Vec3 radii, Swatch swatch, int sides = 12);
  /// A rod with round ends, whose thickness runs from one sphere's to the other's.
  void addLimb(const Sphere& from, const Sphere& to, Swatch swatch, int sides = 10);

  std::string objText() const { return encodeObj("toys.mtl", objects_); }

 private:
  std::string material_;
  std::vector<ObjShape> objects_;
};

}  // namespace zygote::obstacles
