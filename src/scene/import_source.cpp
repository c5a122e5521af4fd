#include "scene/import_source.hpp"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <utility>

#include "core/file.hpp"
#include "core/rehearsal.hpp"
#include "core/text.hpp"
#include "scene/import.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMaxFileBytes = 128 * kMebibyte;
constexpr std::array<std::string_view, 7> kExtensions{".obj", ".dae", ".gltf", ".glb", ".fbx", ".x", ".md5mesh"};
constexpr unsigned kSteps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_JoinIdenticalVertices |
                            aiProcess_LimitBoneWeights | aiProcess_SplitByBoneCount | aiProcess_FlipUVs;

std::string extensionOf(const Path& file) {
  return lowercase(file.extension().string());
}

/// Gives Assimp its files through core, which limits their size and decodes text however it was saved.
class Files : public Assimp::IOSystem {
 public:
  Files(const Path& model, std::string bytes, Warn warn) : warn_(std::move(warn)) {
    contents_[model.lexically_normal()] = std::move(bytes);
  }

  bool Exists(const char* name) const override {
    std::error_code ignored;
    return std::filesystem::is_regular_file(name, ignored);
  }

  char getOsSeparator() const override { return '/'; }

  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    const Path file = Path(name).lexically_normal();
    if (!contents_.contains(file)) contents_[file] = read(file);
    const std::optional<std::string>& bytes = contents_[file];
    if (!bytes) return nullptr;
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
  }

  void Close(Assimp::IOStream* stream) override { delete stream; }

 private:
  std::optional<std::string> read(const Path& file) {
    const bool isMaterials = extensionOf(file) == ".mtl";
    try {
      if (!Exists(file.c_str())) throw Error(file, "there is no such file");
      return isMaterials ? readText(file, kMaxFileBytes) + '\n' : readBytes(file, kMaxFileBytes);
    } catch (const Error& error) {
      // Assimp goes on to try other spellings of the name.
      if (isMaterials && !std::exchange(warned_, true)) warn_(fmt::format("{}; grey stands in", error.what()));
      return std::nullopt;
    }
  }

  Warn warn_;
  std::map<Path, std::optional<std::string>> contents_;
  bool warned_ = false;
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

std::string readModel(const Path& file, ObjMaterials objMaterials) {
  const std::string extension = extensionOf(file);
  if (extension == ".obj") return readPlainObj(file, objMaterials);
  std::string bytes = readBytes(file, kMaxFileBytes);
  if (std::find(kExtensions.begin(), kExtensions.end(), extension) == kExtensions.end()) {
    throw Error(file, "is not a kind of model that can be read: use .gltf, .glb, .dae, .obj, .fbx, .x or .md5mesh");
  }
  if (bytes.empty()) throw Error(file, "is empty");
  if (extension == ".dae") return withoutSpaceAfterTags(decodeText(file, std::move(bytes)));
  return extension == ".gltf" ? decodeText(file, std::move(bytes)) : bytes;
}

/// For the kinds of image that core does not read, and those inside a model.
Image decodeImage(const Path& name, std::span<const stbi_uc> bytes) {
  const auto length = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(bytes.data(), length, &width, &height, nullptr) &&
      std::max(width, height) > kMaxImageSide) {
    throw Error(name, fmt::format("is {0}x{1}; the largest image is {2}x{2}", width, height, kMaxImageSide));
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> samples(
      stbi_load_from_memory(bytes.data(), length, &width, &height, nullptr, sizeof(Pixel)), stbi_image_free);
  if (!samples || width < 1 || height < 1) throw Error(name, "is not an image that can be read");
  Image image(width, height);
  std::copy_n(reinterpret_cast<const Pixel*>(samples.get()), image.values.size(), image.values.begin());
  return image;
}

Image standInTexture() {
  constexpr int kSide = 32;
  Image image(kSide, kSide);
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      image.at(column, row) = (row / 4 + column / 4) % 2 ? Pixel{235, 90, 200} : Pixel{235, 235, 235};
    }
  }
  return image;
}

float withinOr(float value, float low, float high, float fallback) {
  return std::isfinite(value) ? std::clamp(value, low, high) : fallback;
}

}  // namespace

ImportSource::ImportSource(Path file, ObjMaterials objMaterials, Rehearsal rehearsal, Warn warn)
    : file_(std::move(file)), warn_(std::move(warn)) {
  importer_.SetIOHandler(new Files(file_, readModel(file_, objMaterials), warn_));  // The importer owns it.
  importer_.SetPropertyInteger(AI_CONFIG_PP_SBBC_MAX_BONES, kMaxImportedBones - 1);
  importer_.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  const auto read = [this] { scene_ = importer_.ReadFile(file_.string(), kSteps); };
  if (rehearsal == Rehearsal::Needed && !survivesRehearsal(read, kMaxImportTime)) {
    throw Error(file_, "is not a usable model: it is damaged in a way that makes the importer crash or hang");
  }
  read();
  if (!scene_) throw Error(file_, fmt::format("is not a usable model: {}", trim(importer_.GetErrorString())));
  if (!scene_->mRootNode) throw Error(file_, "holds no scene");
}

Material ImportSource::material(unsigned index) {
  const aiMaterial& source = *scene_->mMaterials[index];
  const auto readColour = [&](Vec3& colour, const char* key, unsigned type, unsigned slot) {
    aiColor3D read;
    if (source.Get(key, type, slot, read) != aiReturn_SUCCESS) return;
    for (int part = 0; part < 3; ++part) colour[part] = withinOr(read[static_cast<unsigned>(part)], 0, 1, colour[part]);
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
  if (source.GetTexture(aiTextureType_DIFFUSE, 0, &name) == aiReturn_SUCCESS) material.texture = texture(name.C_Str());
  return material;
}

std::shared_ptr<const Image> ImportSource::texture(const std::string& name) {
  std::shared_ptr<const Image>& image = textures_[name];
  if (image) return image;
  try {
    image = std::make_shared<const Image>(readTexture(name));
  } catch (const Error& error) {
    warn_(located(file_, 0, fmt::format("a checkerboard stands in for the texture {}", error.what())));
    image = std::make_shared<const Image>(standInTexture());
  }
  return image;
}

Image ImportSource::readTexture(const std::string& name) const {
  if (const aiTexture* embedded = scene_->GetEmbeddedTexture(name.c_str())) {
    // A height of 0 marks the bytes of an image file, and the width is then their count.
    if (embedded->mHeight != 0) throw Error(name, "is stored as raw pixels");
    return decodeImage(name, {reinterpret_cast<const stbi_uc*>(embedded->pcData), embedded->mWidth});
  }
  std::string relative = name;
  std::replace(relative.begin(), relative.end(), '\\', '/');
  const Path file = (file_.parent_path() / relative).lexically_normal();
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) throw Error(file, "there is no such file");
  if (extensionOf(file) == ".png") return loadImage(file);
  const std::string bytes = readBytes(file, kMaxFileBytes);
  return decodeImage(file, {reinterpret_cast<const stbi_uc*>(bytes.data()), bytes.size()});
}

}  // namespace zygote
