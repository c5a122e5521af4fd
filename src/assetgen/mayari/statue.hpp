#pragma once

#include "core/error.hpp"

namespace zygote::assetgen {

/// The statue's OBJ, MTL and two textures.
void writeStatue(const Path& modelFolder, const Path& textureFolder);

}  // namespace zygote::assetgen
