#include "scene/import_source.hpp"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/file.hpp"
#include "core/text.hpp"
#include "scene/import.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMaxFileBytes = 128 * kMebibyte;
constexpr std::array<std::string_view, 6> kExtensions{".dae", ".gltf", ".glb", ".fbx", ".x", ".md5mesh"};
constexpr unsigned kSteps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_JoinIdenticalVertices |
                            aiProcess_LimitBoneWeights | aiProcess_SplitByBoneCount | aiProcess_FlipUVs;

std::string extensionOf(const Path& file) {
  return lowercase(file.extension().string());
}

/// Gives Assimp its files through core, which limits their size.
class Files : public Assimp::IOSystem {
 public:
  Files(const Path& model, std::string bytes, SearchPath layers) : model_(model), layers_(std::move(layers)) {
    contents_[model.lexically_normal()] = std::move(bytes);
  }

  bool Exists(const char* name) const override { return isRegularFile(find(name)); }

  char getOsSeparator() const override { return '/'; }

  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    const Path file = find(name);
    if (!contents_.contains(file)) contents_[file] = read(file);
    const std::optional<std::string>& bytes = contents_[file];
    if (!bytes) return nullptr;
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
  }

  void Close(Assimp::IOStream* stream) override { delete stream; }

 private:
  Path find(const Path& name) const try {
    const Path plain = name.lexically_normal();
    Path file =
        isThere(plain) ? plain : besideModel(model_, name.lexically_proximate(model_.parent_path()).string(), layers_);
    layers_.confine(model_, file);
    return file;
  } catch (const Error&) {
    return {};  // Assimp reports it as missing.
  }

  std::optional<std::string> read(const Path& file) const {
    try {
      return isRegularFile(find(file)) ? std::optional(readBytes(file, kMaxFileBytes)) : std::nullopt;
    } catch (const Error&) {
      return std::nullopt;  // Assimp reports it.
    }
  }

  Path model_;
  SearchPath layers_;
  std::map<Path, std::optional<std::string>> contents_;
};

/// Some exporters start each list of numbers with a space. Assimp 5.2 refuses that in a colour, and crashes on it in
/// a skin.
std::string withoutSpaceAfterTags(std::string_view xml) {
  std::string result;
  for (const char letter : xml) {
    const bool isSpace = letter == ' ' || letter == '\t' || letter == '\n';
    if (!isSpace || !result.ends_with('>')) result += letter;
  }
  return result;
}

std::string readModel(const Path& file) {
  const std::string extension = extensionOf(file);
  std::string bytes = readBytes(file, kMaxFileBytes);
  if (std::ranges::count(kExtensions, extension) == 0) {
    throw Error(file, "is not a kind of model that can be read: use .gltf, .glb, .dae, .obj, .fbx, .x or .md5mesh");
  }
  if (bytes.empty()) throw Error(file, "is empty");
  if (extension == ".dae") return withoutSpaceAfterTags(decodeText(file, std::move(bytes)));
  return extension == ".gltf" ? decodeText(file, std::move(bytes)) : bytes;
}

float withinOr(float value, float low, float high, float fallback) {
  return std::isfinite(value) ? std::clamp(value, low, high) : fallback;
}

}  // namespace

ImportSource::ImportSource(const Path& file, const Warn& warn, const SearchPath& layers)
    : isGltf_(extensionOf(file).starts_with(".gl")),
      isFbx_(extensionOf(file) == ".fbx"),
      textures_(file, warn, layers) {
  importer_.SetIOHandler(new Files(file, readModel(file), layers));  // The importer owns it.
  importer_.SetPropertyInteger(AI_CONFIG_PP_SBBC_MAX_BONES, kMaxImportedBones - 1);
  importer_.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  scene_ = importer_.ReadFile(file.string(), kSteps);
  if (!scene_) throw Error(file, fmt::format("is not a usable model: {}", trim(importer_.GetErrorString())));
  if (!scene_->mRootNode) throw Error(file, "holds no scene");
}

Material ImportSource::material(unsigned index) {
  const aiMaterial& source = *scene_->mMaterials[index];
  const auto readColour = [&](Vec3& colour, const char* key, unsigned type, unsigned slot) {
    aiColor3D read;
    if (source.Get(key, type, slot, read) != aiReturn_SUCCESS) return;
    for (int part = 0; part < 3; ++part) colour[part] = withinOr(read[static_cast<unsigned>(part)], 0, 1, colour[part]);
    if (isGltf_) colour = fromLinear(colour);
  };
  Material material;
  readColour(material.diffuse, AI_MATKEY_COLOR_DIFFUSE);
  readColour(material.specular, AI_MATKEY_COLOR_SPECULAR);
  readColour(material.glow, AI_MATKEY_COLOR_EMISSIVE);
  float number = 0;
  if (source.Get(AI_MATKEY_SHININESS, number) == aiReturn_SUCCESS && number > 0) {
    material.shininess = withinOr(number, 1, 1000, material.shininess);
  }
  // Exporters disagree on whether COLLADA's 0 is clear or solid, and nobody means a model to be invisible.
  if (source.Get(AI_MATKEY_OPACITY, number) == aiReturn_SUCCESS && number > 0) {
    material.opacity = withinOr(number, 0, 1, 1);
  }
  aiString name;
  if (source.Get("$mat.gltf.alphaMode", 0, 0, name) == aiReturn_SUCCESS && name != aiString("BLEND"))
    material.opacity = 1;
  if (source.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS) return material;
  std::optional<std::string_view> bytes;
  if (const aiTexture* embedded = scene_->GetEmbeddedTexture(name.C_Str())) {
    // A height of 0 marks the bytes of an image file, and the width is then their count. Raw pixels are not read.
    bytes.emplace(reinterpret_cast<const char*>(embedded->pcData), embedded->mHeight == 0 ? embedded->mWidth : 0);
  }
  material.texture = textures_.load(name.C_Str(), bytes);
  if (!isGltf_ && material.diffuse == Vec3(0)) material.diffuse = Vec3(1);  // As Maya writes a textured one.
  return material;
}

}  // namespace zygote
