#pragma once

#include <vector>

#include "scene/primitive.hpp"

namespace zygote {

/// Takes triangles out of a mesh by collapsing edges, as far as Garland and Heckbert's quadric error allows. A vertex
/// only ever collapses onto a neighbour, so every level of detail shares the mesh's vertices. It uses no OpenGL, and
/// must not outlive its Primitive.
class Simplifier {
 public:
  explicit Simplifier(const Primitive& primitive);

  /// Goes on from where it was, until the surface has moved by about this distance.
  void collapseWithin(float error);
  std::size_t triangleCount() const { return triangleCount_; }
  void appendIndices(std::vector<std::uint32_t>& indices) const;

 private:
  using Triangle = std::array<std::uint32_t, 3>;

  struct Corner {
    /// Sums the squared distances to the planes of the triangles that it stands for, each times its area.
    glm::dmat4 quadric{0};
    double area = 0;
    float variation = 0;   ///< How unlike its neighbours it is in paint and in bones, which no quadric sees.
    float reach = 0;       ///< To the farthest vertex that has collapsed onto it.
    float leastError = 0;  ///< Of collapsing it, when that was last asked. Infinite for one that must stay.
    std::vector<std::uint32_t> triangles;
  };

  Vec3 positionOf(std::uint32_t vertex) const { return primitive_.vertices[vertex].position; }
  Vec3 areaVectorOf(const Triangle& triangle) const;
  /// In order, and with the vertex itself.
  std::vector<std::uint32_t> neighboursOf(std::uint32_t vertex) const;
  bool isOnBorder(std::uint32_t vertex) const;
  float errorOf(std::uint32_t from, std::uint32_t onto) const;
  bool foldsOver(std::uint32_t from, std::uint32_t onto) const;
  bool pinches(std::uint32_t from, std::uint32_t onto) const;
  void collapse(std::uint32_t from, std::uint32_t onto);

  const Primitive& primitive_;
  std::vector<Triangle> triangles_;  ///< One that has gone has two corners alike.
  std::vector<Corner> corners_;
  std::size_t triangleCount_ = 0;
};

}  // namespace zygote
