#include "scene/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <glm/gtc/type_ptr.hpp>
#include <map>

#include "core/os.hpp"
#include "core/text.hpp"
#include "scene/import_source.hpp"
#include "scene/obj_file.hpp"
#include "scene/shapes.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMaxNodes = 10'000;
constexpr std::size_t kMaxTriangles = 2'000'000;
constexpr std::string_view kGuardFlag = "--crash-guard";
constexpr std::chrono::seconds kMaxImportTime{30};
constexpr float kMaxNumber = 1e9F;
/// What Assimp's documentation gives for a file that states no rate.
constexpr double kDefaultTicksPerSecond = 25;

float checked(double number) {
  if (!(std::abs(number) <= kMaxNumber)) throw Error("holds a number that is huge, infinite or not a number");
  return static_cast<float>(number);
}

Vec3 convert(const aiVector3D& vector) {
  return {checked(vector.x), checked(vector.y), checked(vector.z)};
}

Quat convert(const aiQuaternion& turn) {
  return glm::normalize(Quat(checked(turn.w), checked(turn.x), checked(turn.y), checked(turn.z)));
}

Mat4 convert(const aiMatrix4x4& matrix) {
  Mat4 result;
  for (unsigned row = 0; row < 4; ++row) {
    for (unsigned column = 0; column < 4; ++column) {
      result[static_cast<int>(column)][static_cast<int>(row)] = checked(matrix[row][column]);
    }
  }
  return result;
}

NodePose decompose(const aiMatrix4x4& matrix) {
  aiVector3D scale;
  aiQuaternion rotation;
  aiVector3D translation;
  matrix.Decompose(scale, rotation, translation);
  return {convert(translation), convert(rotation), convert(scale)};
}

Primitive convertShape(const aiMesh& source) {
  Primitive mesh;
  for (unsigned i = 0; i < source.mNumVertices; ++i) {
    Vertex vertex{convert(source.mVertices[i])};
    if (source.HasTextureCoords(0)) vertex.uv = convert(source.mTextureCoords[0][i]);
    if (source.HasVertexColors(0)) {
      const aiColor4D& colour = source.mColors[0][i];
      vertex.colour = glm::clamp(convert(aiVector3D(colour.r, colour.g, colour.b)), 0.0F, 1.0F);
    }
    mesh.vertices.push_back(vertex);
  }
  for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
    if (face.mNumIndices == 3) mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
  }
  smoothNormals(mesh);
  for (std::size_t i = 0; source.HasNormals() && i < mesh.vertices.size(); ++i) {
    const Vec3 normal(source.mNormals[i].x, source.mNormals[i].y, source.mNormals[i].z);
    if (glm::length(normal) < kMaxNumber) mesh.vertices[i].normal = directionOr(normal, mesh.vertices[i].normal);
  }
  return mesh;
}

/// Keeps each vertex's four heaviest bones. One that has none follows the bone after the last.
void addWeights(Primitive& mesh, const aiMesh& source) {
  for (Vertex& vertex : mesh.vertices) vertex.weights = Vec4(0);
  for (unsigned bone = 0; bone < source.mNumBones; ++bone) {
    for (const aiVertexWeight& weight : std::span(source.mBones[bone]->mWeights, source.mBones[bone]->mNumWeights)) {
      if (weight.mVertexId >= mesh.vertices.size()) throw Error("has a bone that moves a vertex that isn't there");
      Vertex& vertex = mesh.vertices[weight.mVertexId];
      float* const weights = glm::value_ptr(vertex.weights);
      float* const lightest = std::min_element(weights, weights + 4);
      if (checked(weight.mWeight) <= *lightest) continue;
      *lightest = weight.mWeight;
      vertex.bones[static_cast<std::size_t>(lightest - weights)] = static_cast<std::uint16_t>(bone);
    }
  }
  for (Vertex& vertex : mesh.vertices) {
    const float sum = glm::dot(vertex.weights, Vec4(1));
    vertex.weights = sum > 0 ? vertex.weights / sum : Vec4(1, 0, 0, 0);
    if (sum <= 0) vertex.bones[0] = static_cast<std::uint16_t>(source.mNumBones);
  }
}

template <typename Value, typename SourceKey>
std::vector<Clip::Key<Value>> convertKeys(std::span<SourceKey> source, double ticksPerSecond) {
  std::vector<Clip::Key<Value>> keys;
  for (const SourceKey& key : source) keys.push_back({checked(key.mTime / ticksPerSecond), convert(key.mValue)});
  std::ranges::stable_sort(keys, [](const auto& one, const auto& other) { return one.seconds < other.seconds; });
  return keys;
}

/// Turns Assimp's scene into a Model. Its Errors lack the file's name.
class Converter {
 public:
  explicit Converter(ImportSource& source) : source_(source), shapes_(source.scene().mNumMeshes) {}

  Model convertAll() {
    const aiScene& scene = source_.scene();
    addNodes(*scene.mRootNode);
    if (triangles_ == 0) throw Error("has no faces with any area");
    for (const auto& [node, mesh] : skinned_) bindBones(node, *mesh);
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
      if (animation->mNumChannels > 0) model_.clips.push_back(convertClip(*animation));
    }
    model_.bounds = model_.boundsAt({});
    checked(model_.bounds.radius);
    return std::move(model_);
  }

 private:
  void addNodes(const aiNode& root) {
    std::vector<std::pair<const aiNode*, std::optional<std::size_t>>> waiting{{&root, std::nullopt}};
    while (!waiting.empty()) {
      const auto [source, parent] = waiting.back();
      waiting.pop_back();
      const std::size_t node = addNode(source->mName.C_Str(), parent, source->mTransformation);
      nodesByName_.emplace(source->mName.C_Str(), node);
      for (const unsigned mesh : std::span(source->mMeshes, source->mNumMeshes)) {
        attachMesh(source->mNumMeshes == 1 ? node : addNode(source->mName.C_Str(), node, {}), mesh);
      }
      for (unsigned child = source->mNumChildren; child > 0; --child) {
        waiting.emplace_back(source->mChildren[child - 1], node);
      }
    }
  }

  std::size_t addNode(const char* name, std::optional<std::size_t> parent, const aiMatrix4x4& transform) {
    if (model_.nodes.size() == kMaxNodes) throw Error(fmt::format("has more than {} nodes", kMaxNodes));
    model_.nodes.push_back({.name = name, .parent = parent, .transform = convert(transform)});
    rest_.push_back(decompose(transform));
    return model_.nodes.size() - 1;
  }

  void attachMesh(std::size_t node, unsigned index) {
    const aiMesh& mesh = *source_.scene().mMeshes[index];
    if (!shapes_[index]) {
      Primitive shape = convertShape(mesh);
      for (Vertex& vertex : shape.vertices)
        vertex.colour = source_.hasLinearColours() ? fromLinear(vertex.colour) : vertex.colour;
      if (mesh.HasBones()) addWeights(shape, mesh);
      shapes_[index] = std::make_shared<const Primitive>(std::move(shape));
    }
    if (shapes_[index]->indices.empty()) return;
    triangles_ += shapes_[index]->indices.size() / 3;
    if (triangles_ > kMaxTriangles) throw Error(fmt::format("has more than {} triangles", kMaxTriangles));
    model_.nodes[node].primitive = shapes_[index];
    model_.nodes[node].material = source_.material(mesh.mMaterialIndex);
    if (mesh.HasBones()) skinned_.emplace_back(node, &mesh);
  }

  void bindBones(std::size_t node, const aiMesh& mesh) {
    if (mesh.mNumBones >= kMaxImportedBones) throw Error("has a triangle that follows too many bones");
    std::vector<Bone>& bones = model_.nodes[node].bones;
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
      bones.push_back({findNode(bone->mName), convert(bone->mOffsetMatrix)});
    }
    if (source_.isFbx()) bindFromMeshSpace(node);
    bones.push_back({node});
  }

  /// An FBX bone's offset starts from the mesh's space in Assimp 5.2, and from the scene's in 5.4. At rest, the first
  /// kind puts the mesh where its node is, and the second leaves it at the origin.
  void bindFromMeshSpace(std::size_t node) {
    std::vector<Bone>& bones = model_.nodes[node].bones;
    const Mat4 mesh = restPlacementOf(node);
    const Mat4 atRest = restPlacementOf(bones.front().node) * bones.front().inverseBind;
    float nearerToOrigin = 0;
    for (int column = 0; column < 4; ++column) {
      nearerToOrigin += glm::distance(atRest[column], mesh[column]) - glm::distance(atRest[column], Mat4(1)[column]);
    }
    if (nearerToOrigin <= 0) return;
    for (Bone& bone : bones) bone.inverseBind *= mesh;
  }

  Mat4 restPlacementOf(std::size_t node) const {
    Mat4 placed(1);
    for (std::optional<std::size_t> above = node; above; above = model_.nodes[*above].parent)
      placed = model_.nodes[*above].transform * placed;
    return placed;
  }

  Clip convertClip(const aiAnimation& animation) {
    const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : kDefaultTicksPerSecond;
    Clip clip{animation.mName.C_Str(), checked(animation.mDuration / rate)};
    for (const aiNodeAnim* source : std::span(animation.mChannels, animation.mNumChannels)) {
      // A clip may move a camera or a light, which are not imported.
      if (!nodesByName_.contains(source->mNodeName.C_Str())) continue;
      const std::size_t node = findNode(source->mNodeName);
      model_.nodes[node].rest = rest_[node];
      clip.channels.push_back({node,
                               convertKeys<Vec3>(std::span(source->mPositionKeys, source->mNumPositionKeys), rate),
                               convertKeys<Quat>(std::span(source->mRotationKeys, source->mNumRotationKeys), rate),
                               convertKeys<Vec3>(std::span(source->mScalingKeys, source->mNumScalingKeys), rate)});
    }
    return clip;
  }

  std::size_t findNode(const aiString& name) const {
    const auto found = nodesByName_.find(name.C_Str());
    if (found == nodesByName_.end()) throw Error(fmt::format("has no node for its bone {}", inQuotes(name.C_Str())));
    return found->second;
  }

  ImportSource& source_;
  Model model_;
  Pose rest_;
  std::vector<std::shared_ptr<const Primitive>> shapes_;
  std::map<std::string, std::size_t> nodesByName_;
  std::vector<std::pair<std::size_t, const aiMesh*>> skinned_;
  std::size_t triangles_ = 0;
};

}  // namespace

Model importModel(const Path& file, const Warn& warn, CrashGuard guard, const SearchPath& layers) {
  if (lowercase(file.extension().string()) == ".obj") return loadObj(file, warn, layers);
  try {
    if (guard == CrashGuard::On &&
        !os::runsCleanly({os::executable().string(), std::string(kGuardFlag), file.string()}, kMaxImportTime)) {
      throw Error(file, "is not a usable model: it is damaged in a way that makes the importer crash or hang");
    }
  } catch (const std::system_error& error) {
    throw Error(file, fmt::format("cannot start a process to try it in: {}", error.what()));
  }
  ImportSource source(file, warn, layers);
  try {
    return Converter(source).convertAll();
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

void serveAsCrashGuard(int count, char** arguments) {
  if (count != 3 || arguments[1] != kGuardFlag) return;
  os::silenceCrashes();
  try {
    const ImportSource source(arguments[2], nullptr, {});
  } catch (const Error&) {
    // The real import will throw it again.
  }
  std::_Exit(0);
}

}  // namespace zygote
