// The importer's dealings with files: the model, those that it names, and its textures.
#pragma once

#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <chrono>
#include <map>

#include "scene/material.hpp"
#include "scene/obj_file.hpp"

namespace zygote {

/// Assimp trusts the counts and indices in some formats, so a file that is merely cut off can crash it. A rehearsal
/// finds that out in a copy of the process.
enum class Rehearsal { Needed, Skipped };
inline constexpr std::chrono::seconds kMaxImportTime{30};

/// A file that Assimp has read, triangulated and checked.
class ImportSource {
 public:
  ImportSource(Path file, ObjMaterials objMaterials, Rehearsal rehearsal, Warn warn);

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
