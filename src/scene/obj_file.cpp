#include "scene/obj_file.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <assimp/Importer.hpp>

#include "core/file.hpp"
#include "core/text.hpp"
#include "scene/shapes.hpp"

namespace zygote {
namespace {

constexpr std::size_t kLargestFile = 32 * kMebibyte;
constexpr double kFarthestVertex = 1e9;
constexpr std::size_t kMostCorners = 256;

/// Rewrites just the geometry in its plainest spelling. Assimp would follow `mtllib` to any file, and its errors
/// name no line.
class Geometry {
 public:
  void add(const std::vector<std::string_view>& words) {
    if (words[0] == "v") addVector(words, positions_);
    if (words[0] == "vn") addVector(words, normals_);
    if (words[0] == "f") addFace(words);
  }

  bool hasFaces() const { return !faces_.empty(); }
  std::string text() const { return vectors_ + faces_; }

 private:
  void addVector(const std::vector<std::string_view>& words, std::int64_t& count) {
    if (words.size() < 4) throw Error(fmt::format("'{}' needs three numbers", words[0]));
    vectors_ += words[0];
    for (std::size_t i = 1; i < 4; ++i) {
      const std::optional<double> number = parseNumber(words[i]);
      if (!number || std::abs(*number) > kFarthestVertex) throw Error(inQuotes(words[i]) + " is not a coordinate");
      vectors_ += fmt::format(" {:.9f}", *number);
    }
    vectors_ += '\n';
    ++count;
  }

  /// A corner is POSITION, POSITION/UV, POSITION//NORMAL or POSITION/UV/NORMAL.
  void addFace(const std::vector<std::string_view>& words) {
    if (words.size() < 4 || words.size() > kMostCorners + 1) {
      throw Error(fmt::format("a face needs from 3 to {} corners", kMostCorners));
    }
    faces_ += 'f';
    for (std::size_t i = 1; i < words.size(); ++i) {
      const std::string_view corner = words[i];
      faces_ += fmt::format(" {}", resolve(corner.substr(0, corner.find('/')), positions_));
      if (corner.find('/') != corner.rfind('/') && !corner.ends_with('/')) {
        faces_ += fmt::format("//{}", resolve(corner.substr(corner.rfind('/') + 1), normals_));
      }
    }
    faces_ += '\n';
  }

  /// A negative index counts back from the latest.
  static std::int64_t resolve(std::string_view word, std::int64_t count) {
    const std::int64_t index = parseInteger(word).value_or(0);
    if (index == 0 || index > count || index < -count) {
      throw Error(
          fmt::format("a face refers to {}, which is not among the {} listed before it", inQuotes(word), count));
    }
    return index < 0 ? count + 1 + index : index;
  }

  std::string vectors_;
  std::string faces_;
  std::int64_t positions_ = 0;
  std::int64_t normals_ = 0;
};

std::string readGeometry(const Path& file) {
  const std::string text = readText(file, kLargestFile);
  Geometry geometry;
  int number = 0;
  for (const std::string_view line : splitLines(text)) {
    ++number;
    const std::vector<std::string_view> words = splitWords(line.substr(0, line.find('#')));
    try {
      if (!words.empty()) geometry.add(words);
    } catch (const Error& error) {
      throw Error(file, number, error.what());
    }
  }
  if (!geometry.hasFaces()) throw Error(file, "has no faces");
  return geometry.text();
}

Primitive fromAssimp(const aiMesh& source) {
  Primitive mesh;
  for (const aiVector3D& position : std::span(source.mVertices, source.mNumVertices)) {
    mesh.vertices.push_back({Vec3(position.x, position.y, position.z)});
  }
  for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
    if (face.mNumIndices == 3) mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
  }
  smoothNormals(mesh);
  for (std::size_t i = 0; source.HasNormals() && i < mesh.vertices.size(); ++i) {
    const aiVector3D& normal = source.mNormals[i];
    mesh.vertices[i].normal = directionOr(Vec3(normal.x, normal.y, normal.z), mesh.vertices[i].normal);
  }
  return mesh;
}

}  // namespace

Primitive loadObj(const Path& file) {
  const std::string text = readGeometry(file);
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFileFromMemory(text.data(), text.size(),
                                                     aiProcess_Triangulate | aiProcess_JoinIdenticalVertices, "obj");
  if (!scene) throw Error(file, importer.GetErrorString());
  Primitive whole;
  for (const aiMesh* part : std::span(scene->mMeshes, scene->mNumMeshes)) append(whole, fromAssimp(*part), Mat4(1));
  if (whole.indices.empty()) throw Error(file, "has no faces with any area");
  return whole;
}

}  // namespace zygote
