#include "scene/obj_file.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <utility>

#include "core/file.hpp"
#include "core/text.hpp"
#include "scene/shapes.hpp"
#include "scene/texture_loader.hpp"

namespace zygote {
namespace {

using ObjWords = std::vector<std::string_view>;

constexpr std::size_t kMaxObjBytes = 32 * kMebibyte;
constexpr double kMaxObjCoordinate = 1e9;
constexpr std::size_t kMaxCorners = 256;
constexpr std::size_t kMaxObjNodes = 10'000;

/// Gives `take` the words of each statement, and adds the file and the line to its Errors.
void forEachStatement(const Path& file, const std::function<void(const ObjWords& words)>& take) {
  const std::string text = readText(file, kMaxObjBytes);
  int number = 0;
  for (std::size_t position = 0; position < text.size();) {
    std::string line(withoutCommentAfterText(takeLine(text, position)));
    // A backslash continues a line.
    for (++number; line.ends_with('\\') && position < text.size(); ++number) {
      line.back() = ' ';
      line += withoutCommentAfterText(takeLine(text, position));
    }
    // Only a name can hold a "#", as in 3ds Max's "Material #25".
    const ObjWords words = splitWords(line.starts_with('v') || line.starts_with('f') ? withoutComment(line) : line);
    try {
      if (!words.empty()) take(words);
    } catch (const Error& error) {
      throw Error(file, number, error.what());
    }
  }
}

/// A name, which may hold spaces.
std::string wordsFrom(const ObjWords& words, std::size_t first) {
  return first < words.size() ? std::string(words[first].begin(), words.back().end()) : "";
}

/// Its texture is read only if a face uses it.
struct MtlMaterial {
  Material material{.diffuse = Vec3(0.6F), .specular = Vec3(0)};
  bool hasDiffuse = false;
  std::string textureName;
  Vec2 textureScale{1};
  Vec2 textureOffset{0};
};

/// The numbers from `next` on, up to three, over `values`. It leaves `next` after them.
Vec3 takeNumbers(const ObjWords& words, std::size_t& next, Vec3 values) {
  for (int part = 0; part < 3 && next < words.size() && parseNumber(words[next]); ++part) {
    values[part] = static_cast<float>(std::clamp(*parseNumber(words[next++]), -kMaxObjCoordinate, kMaxObjCoordinate));
  }
  return values;
}

void readMaterials(const Path& file, std::map<std::string, MtlMaterial>& materials) {
  MtlMaterial* named = nullptr;
  forEachStatement(file, [&](const ObjWords& words) {
    const std::string keyword = lowercase(words[0]);
    if (keyword == "newmtl") named = &(materials[wordsFrom(words, 1)] = {});
    if (!named) return;
    Material& material = named->material;
    std::size_t next = 1;
    const Vec3 numbers = takeNumbers(words, next, Vec3(0));
    const Vec3 colour = glm::clamp(next == 2 ? Vec3(numbers.x) : numbers, 0.0F, 1.0F);
    if (keyword == "kd") material.diffuse = colour;
    if (keyword == "kd") named->hasDiffuse = colour != Vec3(0);
    if (keyword == "ks") material.specular = colour;
    if (keyword == "ke") material.glow = colour;
    if (keyword == "ns" && numbers.x > 0) material.shininess = std::clamp(numbers.x, 1.0F, 1000.0F);
    // Nobody means a model to be invisible.
    if (keyword == "d" && colour.x > 0) material.opacity = colour.x;
    if (keyword == "tr" && colour.x > 0 && colour.x < 1) material.opacity = 1 - colour.x;
    if (keyword != "map_kd") return;
    // Each option has up to three numbers, or else one word.
    for (next = 1; next + 2 < words.size() && words[next].starts_with('-');) {
      const std::size_t values = ++next;
      const Vec2 option = takeNumbers(words, next, Vec3(words[values - 1] == "-s" ? 1 : 0));
      if (words[values - 1] == "-s") named->textureScale = option;
      if (words[values - 1] == "-o") named->textureOffset = option;
      if (next == values) ++next;
    }
    named->textureName = wordsFrom(words, next);
  });
}

class ObjReader {
 public:
  ObjReader(const Path& file, const Warn& warn, bool withMaterials, const SearchPath& layers = {})
      : file_(file), warn_(warn), withMaterials_(withMaterials), layers_(layers), textures_(file, warn, layers) {}

  Model read() {
    forEachStatement(file_, [this](const ObjWords& words) { take(words); });
    finishShape();
    if (shapes_.empty()) throw Error(file_, "has no faces");
    if (badNormals_ > 0 && warn_)
      warn_(
          located(file_, 0, fmt::format("{} of its normals are not numbers, and were worked out again", badNormals_)));
    for (auto& [object, material, mesh] : shapes_) addNode(object, materials_[material], std::move(mesh));
    model_.bounds = model_.boundsAt({});
    return std::move(model_);
  }

 private:
  /// Indices into the three lists, from 1, or 0 for none.
  using Corner = std::array<std::size_t, 3>;

  struct Shape {
    std::string object;
    std::string material;
    Primitive mesh;
  };

  void take(const ObjWords& words) {
    if (words[0] == "v") positions_.push_back(vectorOf(words, 3));
    if (words[0] == "vn") addNormal(words);
    if (words[0] == "f") addFace(words);
    if (!withMaterials_ || words.size() < 2) return;
    if (words[0] == "vt") texturePoints_.push_back(vectorOf(words, 2));
    if (words[0] == "mtllib") addLibrary(wordsFrom(words, 1));
    if (words[0] == "usemtl" || words[0] == "o" || words[0] == "g") {
      std::string& name = words[0] == "usemtl" ? material_ : object_;
      if (name != wordsFrom(words, 1)) finishShape();
      name = wordsFrom(words, 1);
    }
  }

  static Vec3 vectorOf(const ObjWords& words, std::size_t count) {
    if (words.size() <= count)
      throw Error(fmt::format("'{}' needs {} numbers", words[0], count == 2 ? "two" : "three"));
    Vec3 vector(0);
    for (std::size_t i = 1; i <= count; ++i) {
      const std::optional<double> number = parseNumber(words[i]);
      if (!number || std::abs(*number) > kMaxObjCoordinate) throw Error(inQuotes(words[i]) + " is not a coordinate");
      vector[static_cast<int>(i - 1)] = static_cast<float>(*number);
    }
    return vector;
  }

  void addNormal(const ObjWords& words) {
    try {
      normals_.push_back(vectorOf(words, 3));
    } catch (const Error&) {
      normals_.emplace_back(0);
      ++badNormals_;
    }
  }

  void addLibrary(const std::string& name) {
    const Path named = besideModel(file_, name, layers_);
    const Path namesake = Path(file_).replace_extension(".mtl");
    const Path library = isThere(named) || !isThere(namesake) ? named : namesake;
    if (!libraries_.insert(library).second) return;
    try {
      readMaterials(library, materials_);
    } catch (const Error& error) {
      warn_(fmt::format("{}; grey stands in", error.what()));
    }
  }

  /// A corner is POSITION, POSITION/UV, POSITION//NORMAL or POSITION/UV/NORMAL.
  void addFace(const ObjWords& words) {
    if (words.size() < 4 || words.size() > kMaxCorners + 1) {
      throw Error(fmt::format("a face needs from 3 to {} corners", kMaxCorners));
    }
    std::vector<std::uint32_t> polygon;
    for (std::string_view rest : std::span(words).subspan(1)) {
      const auto nextPart = [&rest] {
        const std::string_view part = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        return part;
      };
      Corner corner{resolve(nextPart(), positions_)};
      if (const std::string_view uv = nextPart(); !uv.empty() && withMaterials_)
        corner[1] = resolve(uv, texturePoints_);
      if (!rest.empty()) corner[2] = resolve(rest, normals_);
      const auto [entry, isNew] = corners_.try_emplace(corner, static_cast<std::uint32_t>(corners_.size()));
      if (isNew) shape_.vertices.push_back({positions_[corner[0] - 1]});
      polygon.push_back(entry->second);
    }
    addPolygon(shape_, std::move(polygon));
  }

  /// A negative index counts back from the latest.
  static std::size_t resolve(std::string_view word, const std::vector<Vec3>& list) {
    const std::int64_t index = parseInteger(word).value_or(0);
    const std::int64_t count = std::ssize(list);
    if (index == 0 || index > count || index < -count) {
      throw Error(
          fmt::format("a face refers to {}, which is not among the {} listed before it", inQuotes(word), count));
    }
    return static_cast<std::size_t>(index < 0 ? count + 1 + index : index);
  }

  void finishShape() {
    if (shape_.indices.empty()) return;
    if (shapes_.size() == kMaxObjNodes) throw Error(fmt::format("has more than {} nodes", kMaxObjNodes));
    smoothNormals(shape_);
    for (const auto& [corner, index] : std::exchange(corners_, {})) {
      Vertex& vertex = shape_.vertices[index];
      if (corner[1] > 0) vertex.uv = texturePoints_[corner[1] - 1];
      if (corner[2] > 0) vertex.normal = directionOr(normals_[corner[2] - 1], vertex.normal);
    }
    shapes_.push_back({object_, material_, std::exchange(shape_, {})});
  }

  void addNode(const std::string& name, const MtlMaterial& named, Primitive mesh) {
    Material material = named.material;
    if (!named.textureName.empty()) material.texture = textures_.load(named.textureName);
    // A texture is all of the colour where there is no Kd, or a black one, as Maya writes.
    if (material.texture && !named.hasDiffuse) material.diffuse = Vec3(1);
    for (Vertex& vertex : mesh.vertices) {
      const Vec2 point = vertex.uv * named.textureScale + named.textureOffset;
      vertex.uv = {point.x, 1 - point.y};
    }
    model_.nodes.push_back(
        {.name = name, .primitive = std::make_shared<Primitive>(std::move(mesh)), .material = material});
  }

  Path file_;
  Warn warn_;
  bool withMaterials_;
  int badNormals_ = 0;
  SearchPath layers_;
  TextureLoader textures_;
  std::vector<Vec3> positions_;
  std::vector<Vec3> texturePoints_;
  std::vector<Vec3> normals_;
  std::set<Path> libraries_;
  std::map<std::string, MtlMaterial> materials_;
  Model model_;
  std::vector<Shape> shapes_;  ///< They get their materials last, since a library may come after its first use.
  // The shape being read.
  std::string object_;
  std::string material_;
  std::map<Corner, std::uint32_t> corners_;
  Primitive shape_;
};

}  // namespace

Model loadObj(const Path& file, const Warn& warn, const SearchPath& layers) {
  return ObjReader(file, warn, true, layers).read();
}

Primitive loadObjShape(const Path& file, const Warn& warn) {
  return *ObjReader(file, warn, false).read().nodes.front().primitive;
}

}  // namespace zygote
