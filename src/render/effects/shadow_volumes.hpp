#pragma once

#include "render/actors/draw_list.hpp"

namespace zygote {

/// Everitt and Kilgard's depth-fail stencil shadows, for the key light.
///
/// A volume is the triangles that face the light, the same at infinity away from the light, and sides between their
/// outlines. An edge's sides are counted with their signs, so that the volume is closed for any mesh, even
/// one with holes or with three faces on an edge.
class ShadowVolumes {
 public:
  /// With the scene's depth in place, leaves the stencil zero only where the light arrives.
  void markShadows(Device& device, const DrawList& drawList, const RenderContext& context);

 private:
  /// A mesh with its vertices joined across seams of normal or texture.
  struct Topology {
    struct Triangle {
      std::array<std::uint32_t, 3> corners{};
      std::array<std::uint32_t, 3> edges{};  ///< From each corner to the next.
    };

    explicit Topology(const Primitive& primitive);

    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    std::vector<std::array<std::uint32_t, 2>> edges;  ///< The lower vertex first.
  };

  void addVolume(const DrawItem& item, std::span<const Mat4> bones, Vec4 light);

  DerivedCache<Primitive, Topology> topologies_;
  std::vector<int> edgeCounts_;
  gl::Stream<Vec4, gl::Per::Vertex> points_;  ///< Each vertex, and then the same at infinity.
  std::vector<std::uint32_t> indices_;
  gl::Buffer indexBuffer_;
};

}  // namespace zygote
