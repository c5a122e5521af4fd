// The importer's dealings with files: the model, those that it names, and its textures.
#pragma once

#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <map>

#include "scene/material.hpp"
#include "scene/obj_file.hpp"

namespace zygote {

/// A file that Assimp has read, triangulated and checked.
class ImportSource {
 public:
  ImportSource(Path file, ObjMaterials objMaterials, Warn warn);

  const aiScene& scene() const { return *scene_; }
  Material material(unsigned index);

 private:
  std::shared_ptr<const Image> texture(const std::string& name);
  Image readTexture(const std::string& name) const;

  Path file_;
  Warn warn_;
  Assimp::Importer importer_;
  const aiScene* scene_ = nullptr;
  std::map<std::string, std::shared_ptr<const Image>> textures_;
};

}  // namespace zygote
