#include "assetgen/mayari/prop.hpp"

#include <fmt/format.h>

#include "core/file.hpp"

namespace zygote::assetgen {
namespace {

/// Adding zero turns -0 into 0.
std::string spelled(Vec3 vector) {
  vector = glm::round(vector * 1000.0F) / 1000.0F + 0.0F;
  return fmt::format("{:g} {:g} {:g}", vector.x, vector.y, vector.z);
}

std::string materialText(const Surface& surface) {
  const bool polished = !surface.texture.empty();
  return fmt::format("newmtl {}\nKd {}\nKe {}\n", surface.name, spelled(surface.colour), spelled(surface.glow)) +
         (polished ? fmt::format("Ks 0.45 0.45 0.45\nNs 36\nmap_Kd {}\n", surface.texture) : "Ks 0 0 0\n");
}

}  // namespace

void writeProp(const Path& folder, const Prop& prop) {
  std::string materials;
  std::string text = fmt::format("mtllib {0}.mtl\no {0}\n", prop.name);
  std::size_t first = 1;
  std::size_t firstUv = 1;
  for (const Prop::Piece& piece : prop.pieces) {
    materials += materialText(piece.surface);
    text += fmt::format("usemtl {}\n", piece.surface.name);
    const bool textured = !piece.surface.texture.empty();
    for (const Primitive& mesh : piece.meshes) {
      for (const Vertex& vertex : mesh.vertices) {
        text += fmt::format("v {}\nvn {}\n", spelled(vertex.position), spelled(vertex.normal));
        if (textured) text += fmt::format("vt {:.4f} {:.4f}\n", vertex.uv.x, 1 - vertex.uv.y);
      }
      for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::string uv = textured ? std::to_string(firstUv + mesh.indices[i]) : "";
        text += fmt::format("{0} {1}/{2}/{1}{3}", i % 3 == 0 ? "f" : "", first + mesh.indices[i], uv,
                            i % 3 == 2 ? "\n" : "");
      }
      first += mesh.vertices.size();
      if (textured) firstUv += mesh.vertices.size();
    }
  }
  writeAtomically(folder / (prop.name + ".obj"), text);
  writeAtomically(folder / (prop.name + ".mtl"), materials);
}

}  // namespace zygote::assetgen
