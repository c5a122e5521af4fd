// Assimp's side of an import: the model's file, those that it names, and its materials.
#pragma once

#include <assimp/scene.h>

#include <assimp/Importer.hpp>

#include "scene/material.hpp"
#include "scene/texture_loader.hpp"

namespace zygote {

/// A file that Assimp has read, triangulated and checked.
class ImportSource {
 public:
  ImportSource(const Path& file, const Warn& warn, const SearchPath& layers);

  const aiScene& scene() const { return *scene_; }
  /// As a glTF file's are.
  bool hasLinearColours() const { return isGltf_; }
  bool isFbx() const { return isFbx_; }
  Material material(unsigned index);

 private:
  bool isGltf_;
  bool isFbx_;
  TextureLoader textures_;
  Assimp::Importer importer_;
  const aiScene* scene_ = nullptr;
};

}  // namespace zygote
