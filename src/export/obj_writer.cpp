#include "export/obj_writer.hpp"

#include <fmt/format.h>

#include <map>

namespace zygote {
namespace {

/// Adding zero turns -0 into 0.
template <int Count>
std::string spelled(glm::vec<Count, float> vector) {
  std::string text;
  for (int part = 0; part < Count; ++part) text += fmt::format(" {:g}", std::round(vector[part] * 1000) / 1000 + 0.0F);
  return text;
}

}  // namespace

std::string encodeObj(const std::string& library, const std::vector<ObjShape>& shapes) {
  std::string text = fmt::format("mtllib {}\n", library);
  // Each of the three lists holds each distinct line once.
  std::map<std::string, std::map<std::string, std::size_t>> lists;
  const auto numberOf = [&](const std::string& list, const std::string& numbers) {
    const auto [entry, isNew] = lists[list].emplace(numbers, lists[list].size() + 1);
    if (isNew) text += list + numbers + "\n";
    return entry->second;
  };
  for (const ObjShape& shape : shapes) {
    text += fmt::format("o {}\nusemtl {}\n", shape.object, shape.material);
    std::vector<std::string> corners;
    for (const Vertex& vertex : shape.mesh.vertices) {
      const std::size_t position = numberOf("v", spelled(vertex.position));
      const std::size_t uv = numberOf("vt", spelled(Vec2(vertex.uv.x, 1 - vertex.uv.y)));
      corners.push_back(fmt::format("{}/{}/{}", position, uv, numberOf("vn", spelled(vertex.normal))));
    }
    const std::vector<std::uint32_t>& indices = shape.mesh.indices;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      text += fmt::format("f {} {} {}\n", corners[indices[i]], corners[indices[i + 1]], corners[indices[i + 2]]);
    }
  }
  return text;
}

std::string encodeMtl(const std::vector<ObjMaterial>& materials) {
  std::string text;
  for (const auto& [name, material, textureFile] : materials) {
    text += fmt::format("newmtl {}\nKd{}\nKs{}\nNs {}\nKe{}\n", name, spelled(material.diffuse),
                        spelled(material.specular), material.shininess, spelled(material.glow));
    if (!textureFile.empty()) text += fmt::format("map_Kd {}\n", textureFile);
  }
  return text;
}

}  // namespace zygote
