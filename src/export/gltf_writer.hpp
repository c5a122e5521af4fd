#pragma once

#include "scene/key_clip.hpp"

namespace zygote {

/// The bytes of a binary glTF 2.0 file with the model's hierarchy, meshes, skins and materials, and the clip as one
/// animation. A joint has its KEY name, and any other repeated name gets a number, since importers go by names.
std::string encodeGlb(const Model& model, const std::vector<Clip>& clips);

}  // namespace zygote
