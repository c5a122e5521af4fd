#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/algebra.hpp"

namespace zygote {

struct Vertex {
  Vec3 position{0};
  Vec3 normal{0, 1, 0};
  Vec2 uv{0};  ///< (0, 0) is the top left of the texture.
  /// Only in a skinned shape: indices into its node's `bones`, and weights that sum to one.
  std::array<std::uint16_t, 4> bones{};
  Vec4 weights{1, 0, 0, 0};
  Vec3 colour{1};  ///< Multiplies the material's diffuse colour.
};

/// A triangle mesh, counter-clockwise from outside. It is shared, and never changed once made.
struct Primitive {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
};

}  // namespace zygote
