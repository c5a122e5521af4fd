#include "render/actors/simplifier.hpp"

#include <algorithm>

namespace zygote {
namespace {

/// Each is the error of a collapse, for each unit of the edge's length. Even a flat surface needs vertices to be lit
/// at.
constexpr float kFlatVariation = 0.01F;
constexpr float kBendingVariation = 0.1F;
constexpr float kPaintVariation = 4;      ///< Times the difference in colour, or in the texture.
constexpr float kLeastTurnCosine = 0.4F;  ///< No collapse may turn a triangle further.
constexpr std::size_t kMaxFan = 64;       ///< A vertex of more triangles stays, which bounds the work on each.

bool isGone(const std::array<std::uint32_t, 3>& triangle) {
  return triangle[0] == triangle[1] || triangle[1] == triangle[2] || triangle[2] == triangle[0];
}

float variationBetween(const Vertex& first, const Vertex& second) {
  const bool bends = first.bones != second.bones || first.weights != second.weights;
  return kFlatVariation + (bends ? kBendingVariation : 0) +
         kPaintVariation * (glm::distance(first.colour, second.colour) + glm::distance(first.uv, second.uv));
}

}  // namespace

Simplifier::Simplifier(const Primitive& primitive) : primitive_(primitive), corners_(primitive.vertices.size()) {
  for (std::size_t at = 0; at + 2 < primitive.indices.size(); at += 3) {
    const Triangle triangle{primitive.indices[at], primitive.indices[at + 1], primitive.indices[at + 2]};
    if (isGone(triangle)) continue;
    const glm::dvec3 areaVector = areaVectorOf(triangle);
    const double area = glm::length(areaVector) + 1e-30;
    const glm::dvec4 plane = glm::dvec4(areaVector, -glm::dot(areaVector, glm::dvec3(positionOf(triangle[0])))) / area;
    const glm::dmat4 quadric = glm::outerProduct(plane, plane * area);
    for (const std::uint32_t vertex : triangle) {
      Corner& corner = corners_[vertex];
      corner.quadric += quadric;
      corner.area += area;
      corner.triangles.push_back(static_cast<std::uint32_t>(triangles_.size()));
      for (const std::uint32_t other : triangle) {
        corner.variation =
            std::max(corner.variation, variationBetween(primitive.vertices[vertex], primitive.vertices[other]));
      }
    }
    triangles_.push_back(triangle);
  }
  triangleCount_ = triangles_.size();
  // The two sides of a crease have vertices of their own, and would part if either moved.
  for (std::uint32_t vertex = 0; vertex < corners_.size(); ++vertex) {
    if (corners_[vertex].triangles.size() > kMaxFan || isOnBorder(vertex)) corners_[vertex].leastError = INFINITY;
  }
}

void Simplifier::collapseWithin(float error) {
  for (std::uint32_t from = 0; from < corners_.size(); ++from) {
    Corner& corner = corners_[from];
    if (corner.leastError > error) continue;
    std::erase_if(corner.triangles, [&](std::uint32_t triangle) { return isGone(triangles_[triangle]); });
    std::pair<float, std::uint32_t> best{INFINITY, from};
    for (const std::uint32_t index : corner.triangles) {
      const Triangle& triangle = triangles_[index];
      const std::uint32_t next = triangle[0] == from ? triangle[1] : triangle[1] == from ? triangle[2] : triangle[0];
      if (corners_[next].triangles.size() <= kMaxFan) best = std::min(best, {errorOf(from, next), next});
    }
    corner.leastError = best.first;
    if (best.first > error || foldsOver(from, best.second) || pinches(from, best.second)) continue;
    collapse(from, best.second);
  }
}

void Simplifier::appendIndices(std::vector<std::uint32_t>& indices) const {
  for (const Triangle& triangle : triangles_) {
    if (!isGone(triangle)) indices.insert(indices.end(), triangle.begin(), triangle.end());
  }
}

Vec3 Simplifier::areaVectorOf(const Triangle& triangle) const {
  const Vec3 first = positionOf(triangle[0]);
  return glm::cross(positionOf(triangle[1]) - first, positionOf(triangle[2]) - first);
}

std::vector<std::uint32_t> Simplifier::neighboursOf(std::uint32_t vertex) const {
  std::vector<std::uint32_t> neighbours;
  for (const std::uint32_t index : corners_[vertex].triangles) {
    if (!isGone(triangles_[index]))
      neighbours.insert(neighbours.end(), triangles_[index].begin(), triangles_[index].end());
  }
  std::ranges::sort(neighbours);
  neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
  return neighbours;
}

/// In a closed fan, each neighbour is in two triangles.
bool Simplifier::isOnBorder(std::uint32_t vertex) const {
  const std::vector<std::uint32_t>& fan = corners_[vertex].triangles;
  const auto isInOnlyOne = [&](std::uint32_t other) {
    return std::ranges::count_if(
               fan, [&](std::uint32_t index) { return std::ranges::count(triangles_[index], other) > 0; }) == 1;
  };
  return std::ranges::any_of(fan,
                             [&](std::uint32_t index) { return std::ranges::any_of(triangles_[index], isInOnlyOne); });
}

float Simplifier::errorOf(std::uint32_t from, std::uint32_t onto) const {
  const Corner& corner = corners_[from];
  const glm::dvec4 point(positionOf(onto), 1);
  const double meanSquare = std::abs(glm::dot(point, corner.quadric * point)) / corner.area;
  return static_cast<float>(std::sqrt(meanSquare)) +
         corner.variation * (corner.reach + glm::distance(positionOf(from), positionOf(onto)));
}

bool Simplifier::foldsOver(std::uint32_t from, std::uint32_t onto) const {
  return std::ranges::any_of(corners_[from].triangles, [&](std::uint32_t index) {
    Triangle moved = triangles_[index];
    std::ranges::replace(moved, from, onto);
    if (isGone(moved)) return false;
    const Vec3 before = areaVectorOf(triangles_[index]);
    const Vec3 after = areaVectorOf(moved);
    return glm::dot(before, after) <= kLeastTurnCosine * glm::length(before) * glm::length(after);
  });
}

/// The link condition: if an edge's ends share a neighbour that is on neither of its two triangles, the edge is a third
/// of the way round a tube, which would be squeezed shut and vanish.
bool Simplifier::pinches(std::uint32_t from, std::uint32_t onto) const {
  constexpr std::size_t kCornersOfTwoTriangles = 4;
  std::vector<std::uint32_t> shared;
  std::ranges::set_intersection(neighboursOf(from), neighboursOf(onto), std::back_inserter(shared));
  return shared.size() > kCornersOfTwoTriangles;
}

void Simplifier::collapse(std::uint32_t from, std::uint32_t onto) {
  Corner& gone = corners_[from];
  Corner& kept = corners_[onto];
  for (const std::uint32_t index : gone.triangles) {
    std::ranges::replace(triangles_[index], from, onto);
    if (isGone(triangles_[index])) {
      --triangleCount_;
    } else {
      kept.triangles.push_back(index);
    }
  }
  kept.quadric += gone.quadric;
  kept.area += gone.area;
  kept.variation = std::max(kept.variation, gone.variation);
  kept.reach = std::max(kept.reach, gone.reach + glm::distance(positionOf(from), positionOf(onto)));
  gone.leastError = INFINITY;
}

}  // namespace zygote
