// Wavefront OBJ and MTL, to a thousandth.
#pragma once

#include <string>
#include <vector>

#include "scene/material.hpp"
#include "scene/primitive.hpp"

namespace zygote {

struct ObjMaterial {
  std::string name;
  Material material;
  std::string textureFile;  ///< From the model's folder, if it has one.
};

struct ObjShape {
  std::string object;
  std::string material;
  Primitive mesh;
};

/// `library` is the MTL file's name.
std::string encodeObj(const std::string& library, const std::vector<ObjShape>& shapes);
std::string encodeMtl(const std::vector<ObjMaterial>& materials);

}  // namespace zygote
