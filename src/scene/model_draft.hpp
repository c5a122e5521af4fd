// A model as its file describes it, before it is flattened. A node may have several parents, and is then drawn under
// each; nothing is checked until `flatten`.
#pragma once

#include "core/error.hpp"
#include "scene/model.hpp"

namespace zygote {

inline constexpr std::size_t kMaxNodes = 10'000;
inline constexpr std::size_t kMaxTriangles = 2'000'000;
inline constexpr std::size_t kMaxBones = 64;

/// A tube to be skinned along other nodes, once their places are known.
struct StrandDraft {
  std::vector<std::size_t> chain;
  std::vector<float> radii;  ///< Spread evenly from its root to its tip.
  int sides = 6;
  int rings = 2;
};

struct NodeDraft {
  struct Child {
    std::size_t node = 0;
    int line = 0;
  };

  std::string name;
  int line = 0;
  /// Its calls so far, composed both ways: which generation a file is of is known only after the run.
  Mat4 composedOnRight{1};
  Mat4 composedOnLeft{1};
  std::vector<Child> children;
  std::optional<Joint> joint;
  std::shared_ptr<const Primitive> primitive;
  std::optional<StrandDraft> strand;
  bool fused = false;  ///< The shapes below it become one mesh for each material.
  std::size_t material = 0;
};

struct ModelDraft {
  Path file;
  std::vector<NodeDraft> nodes;
  std::vector<Material> materials{Material{}};  ///< The first is for shapes that were given none.
  bool newerGeneration = false;
};

/// Throws an Error, with the line at fault, for a cycle or a model beyond the limits.
Model flatten(const ModelDraft& draft, std::size_t root);

}  // namespace zygote
