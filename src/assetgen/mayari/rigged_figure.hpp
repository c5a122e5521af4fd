// A rigged figure as its generator builds it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "scene/model.hpp"

namespace zygote::assetgen {

struct RiggedFigure {
  struct Bone {
    std::string name;
    std::optional<std::size_t> parent;
    Vec3 at{0};  ///< In the figure's space. At rest, no bone is turned.
  };

  /// How one bone differs from its rest, at each phase of a loop from 0 to 1.
  struct Motion {
    std::size_t bone = 0;
    std::function<NodePose(float phase)> poseAt;
  };

  struct Animation {
    std::string name;
    float seconds = 1;
    int keys = 24;
    std::vector<Motion> motions;
  };

  std::vector<Bone> bones;  ///< A parent comes before its children.
  Primitive mesh;           ///< Coloured at its vertices, which index `bones`.
  std::vector<Animation> animations;

  Model model() const;
};

RiggedFigure makeMayari();

}  // namespace zygote::assetgen
