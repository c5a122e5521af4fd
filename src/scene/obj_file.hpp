#pragma once

#include <string>

#include "core/error.hpp"

namespace zygote {

enum class ObjMaterials { Keep, Drop };

/// A Wavefront OBJ file, checked and rewritten in its plainest spelling. The importer hands Assimp this instead of
/// the file, since Assimp's own errors name no line.
std::string readPlainObj(const Path& file, ObjMaterials materials);

}  // namespace zygote
