#pragma once

#include "core/error.hpp"
#include "core/search_path.hpp"
#include "scene/model.hpp"

namespace zygote {

/// A Wavefront OBJ file and its MTL files, with a node for each object and material. It is read here, and not by
/// Assimp, so that an error names its line, and a stranger's file needs no process of its own.
Model loadObj(const Path& file, const Warn& warn, const SearchPath& layers = {});

/// Its faces as one mesh. Its materials are ignored, and no other file is opened.
Primitive loadObjShape(const Path& file, const Warn& warn);

}  // namespace zygote
