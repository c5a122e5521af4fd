// A course as scene objects.
#pragma once

#include "game/obstacles/view/block_mesher.hpp"

namespace zygote::obstacles {

inline constexpr Colour kLanternHalo{1, 0.62F, 0.25F, 0.7F};

/// All that the runner can meet.
SceneObject buildCourse(const Course& course, ModelCache& toys, const BlockMesher& mesher);

/// One of Course::toys.
SceneObject buildToy(const Course& course, std::size_t index, ModelCache& toys, const BlockMesher& mesher);

/// What floats round it, out of reach. The same course always gets the same.
SceneObject buildScenery(const Course& course, ModelCache& toys, const BlockMesher& mesher);

}  // namespace zygote::obstacles
