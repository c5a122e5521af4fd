#pragma once

#include "core/algebra.hpp"

namespace zygote {

/// An affine matrix as translation * outerTurn * scale * innerTurn. glTF has no shear, but it can nest two nodes.
struct Decomposition {
  Vec3 translation{0};
  Quat outerTurn{1, 0, 0, 0};
  Vec3 scale{1};
  Quat innerTurn{1, 0, 0, 0};  ///< Exactly the identity if the matrix has no shear.
};

/// Works for mirrored and flattened matrices too.
Decomposition decompose(const Mat4& matrix);

}  // namespace zygote
