#pragma once

#include "core/error.hpp"
#include "scene/primitive.hpp"

namespace zygote {

/// The faces of a Wavefront OBJ file as one mesh. Its materials are ignored, and no other file is opened.
Primitive loadObj(const Path& file);

}  // namespace zygote
