#pragma once

#include <map>
#include <memory>

#include "render/gl/stream.hpp"
#include "scene/primitive.hpp"

namespace zygote {

/// What is derived from shared data that never changes, kept for as long as that data lives.
template <typename Source, typename Derived>
class DerivedCache {
 public:
  const Derived& of(const std::shared_ptr<const Source>& source) {
    return entries_.try_emplace(source, *source).first->second;
  }

  void dropOrphans() {
    std::erase_if(entries_, [](const auto& entry) { return entry.first.expired(); });
  }

 private:
  std::map<std::weak_ptr<const Source>, Derived, std::owner_less<>> entries_;
};

/// A Primitive in OpenGL's buffers, with coarser sets of triangles for when it is far away.
class Mesh {
 public:
  struct Level {
    float error = 0;  ///< About how far its surface lies from the true one.
    std::size_t firstIndex = 0;
    std::size_t indices = 0;
  };

  explicit Mesh(const Primitive& primitive);

  void bind() const { glBindVertexArray(array_.name()); }
  const Sphere& bounds() const { return bounds_; }
  float longestEdge() const { return longestEdge_; }
  /// For each bone, a sphere round the vertices that follow it. Its radius is negative if none does.
  const std::vector<Sphere>& boneBounds() const { return boneBounds_; }
  /// The coarsest level that errs by no more than this.
  const Level& level(float error) const;

 private:
  gl::VertexArray array_;
  gl::Buffer vertices_;
  gl::Buffer indices_;
  Sphere bounds_;
  float longestEdge_;
  std::vector<Sphere> boneBounds_;
  std::vector<Level> levels_;
};

}  // namespace zygote
