#include "scene/obj_file.hpp"

#include <fmt/format.h>

#include "core/file.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr std::size_t kMaxObjBytes = 32 * kMebibyte;
constexpr double kMaxObjCoordinate = 1e9;
constexpr std::size_t kMaxCorners = 256;

class Geometry {
 public:
  explicit Geometry(ObjMaterials materials) : materials_(materials) {}

  void add(const std::vector<std::string_view>& words) {
    if (words[0] == "v") addVector(words, 3, positions_);
    if (words[0] == "vn") addVector(words, 3, normals_);
    if (words[0] == "vt" && materials_ == ObjMaterials::Keep) addVector(words, 2, texturePoints_);
    if (words[0] == "f") addFace(words);
    if (words.size() < 2 || materials_ == ObjMaterials::Drop) return;
    const std::string line(words.front().begin(), words.back().end());
    if (words[0] == "mtllib") vectors_ += line + '\n';
    if (words[0] == "usemtl" || words[0] == "o" || words[0] == "g") faces_ += line + '\n';
  }

  bool hasFaces() const { return hasFaces_; }
  std::string text() const { return vectors_ + faces_; }

 private:
  void addVector(const std::vector<std::string_view>& words, std::size_t numbers, std::int64_t& count) {
    if (words.size() <= numbers) {
      throw Error(fmt::format("'{}' needs {} numbers", words[0], numbers == 2 ? "two" : "three"));
    }
    vectors_ += words[0];
    for (std::size_t i = 1; i <= numbers; ++i) {
      const std::optional<double> number = parseNumber(words[i]);
      if (!number || std::abs(*number) > kMaxObjCoordinate) throw Error(inQuotes(words[i]) + " is not a coordinate");
      vectors_ += fmt::format(" {:.9f}", *number);
    }
    vectors_ += '\n';
    ++count;
  }

  /// A corner is POSITION, POSITION/UV, POSITION//NORMAL or POSITION/UV/NORMAL.
  void addFace(const std::vector<std::string_view>& words) {
    if (words.size() < 4 || words.size() > kMaxCorners + 1) {
      throw Error(fmt::format("a face needs from 3 to {} corners", kMaxCorners));
    }
    faces_ += 'f';
    for (std::size_t i = 1; i < words.size(); ++i) {
      std::string_view rest = words[i];
      const auto nextPart = [&rest] {
        const std::string_view part = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        return part;
      };
      faces_ += fmt::format(" {}", resolve(nextPart(), positions_));
      const std::string_view texturePoint = nextPart();
      const bool textured = !texturePoint.empty() && materials_ == ObjMaterials::Keep;
      if (textured) faces_ += fmt::format("/{}", resolve(texturePoint, texturePoints_));
      if (!rest.empty()) faces_ += fmt::format("{}{}", textured ? "/" : "//", resolve(rest, normals_));
    }
    faces_ += '\n';
    hasFaces_ = true;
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

  ObjMaterials materials_;
  std::string vectors_;
  std::string faces_;
  std::int64_t positions_ = 0;
  std::int64_t normals_ = 0;
  std::int64_t texturePoints_ = 0;
  bool hasFaces_ = false;
};

}  // namespace

std::string readPlainObj(const Path& file, ObjMaterials materials) {
  const std::string text = readText(file, kMaxObjBytes);
  Geometry geometry(materials);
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

}  // namespace zygote
