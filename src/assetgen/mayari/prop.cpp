#include "assetgen/mayari/prop.hpp"

#include "core/file.hpp"
#include "export/obj_writer.hpp"
#include "scene/shapes.hpp"

namespace zygote::assetgen {

void writeProp(const Path& folder, const Prop& prop) {
  std::vector<ObjMaterial> materials;
  std::vector<ObjShape> shapes;
  for (const auto& [surface, meshes] : prop.pieces) {
    Material material{.diffuse = surface.colour, .specular = Vec3(0), .glow = surface.glow};
    if (!surface.texture.empty()) material = {surface.colour, Vec3(0.45F), 36, surface.glow};
    materials.push_back({surface.name, material, surface.texture});
    Primitive& whole = shapes.emplace_back(ObjShape{prop.name, surface.name}).mesh;
    for (const Primitive& mesh : meshes) append(whole, mesh, Mat4(1));
  }
  writeAtomically(folder / (prop.name + ".obj"), encodeObj(prop.name + ".mtl", shapes));
  writeAtomically(folder / (prop.name + ".mtl"), encodeMtl(materials));
}

}  // namespace zygote::assetgen
