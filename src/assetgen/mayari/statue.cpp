// Mayari's mother in marble, holding up the moon, on a drum of mosaic. The mosaic's fine grid is there to show what
// texture filtering and mipmaps do.
#include "assetgen/mayari/statue.hpp"

#include <algorithm>

#include "assetgen/mayari/prop.hpp"
#include "assetgen/mayari/solids.hpp"
#include "core/file.hpp"
#include "core/image.hpp"
#include "core/random.hpp"

namespace zygote::assetgen {
namespace {

constexpr int kSide = 256;
constexpr int kTile = 8;

Pixel pixelOf(Vec3 colour) {
  const glm::ivec3 bytes(glm::clamp(colour, 0.0F, 1.0F) * 255.0F + 0.5F);
  return {static_cast<std::uint8_t>(bytes.r), static_cast<std::uint8_t>(bytes.g), static_cast<std::uint8_t>(bytes.b)};
}

Image marble() {
  Image image(kSide, kSide);
  Random random(5);
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const Vec2 at = Vec2(column, row) * (kTau / kSide);
      const float swirl =
          std::sin(2 * at.x + at.y + 1.3F * std::sin(3 * at.y - at.x) + 0.5F * std::sin(7 * at.x + 4 * at.y));
      const float vein = std::pow(1 - std::abs(swirl), 7.0F);
      const Vec3 stone = glm::mix(rgb(0xe9e2ee), rgb(0xd8d4ec), 0.5F + 0.5F * swirl);
      image.at(column, row) = pixelOf(glm::mix(stone, rgb(0x9f9bcb), 0.6F * vein) * random.between(0.97F, 1.02F));
    }
  }
  return image;
}

/// A crescent and two stars on the night, between borders. `at` runs from -1 to 1.
Vec3 mosaicColour(Vec2 at) {
  if (std::abs(at.y) > 0.87F) return rgb(0xf4ead8);
  if (std::abs(at.y) > 0.75F) return rgb(0x4fb8b0);
  const bool moon = glm::length(at + Vec2(0.15F, 0)) < 0.58F && glm::length(at - Vec2(0.12F, -0.1F)) > 0.46F;
  const auto star = [at](Vec2 centre) { return glm::dot(glm::sqrt(glm::abs(at - centre)), Vec2(1)) < 0.48F; };
  return moon || star({0.34F, -0.16F}) || star({0.78F, 0.41F}) ? rgb(0xffcf4d) : rgb(0x3c4aa0);
}

Image mosaic() {
  Image image(kSide, kSide);
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const glm::ivec2 tile(column / kTile, row / kTile);
      const float shade =
          Random(static_cast<std::uint64_t>(tile.y) * kSide + static_cast<std::uint64_t>(tile.x)).between(0.86F, 1.08F);
      const Vec3 colour = mosaicColour((Vec2(tile) + 0.5F) * (2.0F * kTile / kSide) - 1.0F) * shade;
      const bool grout = column % kTile == 0 || row % kTile == 0;
      image.at(column, row) = pixelOf(grout ? glm::mix(colour, rgb(0x35304f), 0.55F) : colour);
    }
  }
  return image;
}

/// Wraps a texture round the y axis, `repeats` times, and down from `top` over `height`. Triangles get their own
/// vertices, so that none straddles the seam.
Primitive wrapped(const Primitive& mesh, float repeats, float top, float height) {
  Primitive result;
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const auto turnsOf = [&](std::size_t index) {
      const Vec3 position = mesh.vertices[mesh.indices[index]].position;
      return std::atan2(position.x, position.z) / kTau;
    };
    Vertex vertex = mesh.vertices[mesh.indices[i]];
    const float first = turnsOf(i - i % 3);
    vertex.uv = {(first + std::remainder(turnsOf(i) - first, 1.0F)) * repeats, (top - vertex.position.y) / height};
    result.vertices.push_back(vertex);
    result.indices.push_back(static_cast<std::uint32_t>(i));
  }
  return result;
}

/// Projects a texture from the front, a little askew so that no upright side gets only streaks.
Primitive projected(Primitive mesh) {
  for (Vertex& vertex : mesh.vertices) {
    const Vec3 at = vertex.position;
    vertex.uv = Vec2(at.x + 0.6F * at.z, 0.5F * at.z - at.y) / 5.0F;
  }
  return mesh;
}

/// She faces +Z.
std::vector<Primitive> figure() {
  std::vector<Primitive> parts{lathe({{4.4F, -0.8F}, {4.4F, 0.4F}}, 20),
                               lathe({{3.7F, 3}, {4, 3.25F}, {3.6F, 3.5F}}, 20),
                               lathe({{2.5F, 3.5F}, {2.35F, 4.4F}, {1.6F, 6.4F}, {0.9F, 8}, {0, 8.6F}}, 14, 2),
                               ball({0, 9.5F, 0}, {1.85F, 1.6F, 1.65F}, 4),
                               tube({{0, 4.2F, -2},
                                     {2.2F, 3.95F, -2},
                                     {3.1F, 3.95F, 0.2F},
                                     {2, 3.95F, 2.3F},
                                     {0, 4.1F, 2.9F},
                                     {-1.3F, 4.8F, 2.7F}},
                                    0.5F, 0.2F, 6, 2)};
  for (const float side : {-1.0F, 1.0F}) {
    parts.push_back(
        tube({{side * 0.9F, 7.5F, 0}, {side * 1.7F, 6.7F, 1}, {side * 0.8F, 6.3F, 2.1F}}, 0.45F, 0.32F, 6, 2));
    const std::vector<Vec3> ear{
        {side * 1.1F, 10.5F, -0.2F}, {side * 2.3F, 10.7F, -0.4F}, {side * 3, 9.6F, -0.5F}, {side * 3, 7.8F, -0.4F}};
    parts.push_back(makeStrand(
        ear, [](float along) { return 0.3F + 0.36F * std::sin(2.7F * along); }, 6, 2));
  }
  return parts;
}

}  // namespace

void writeStatue(const Path& modelFolder, const Path& textureFolder) {
  writeAtomically(textureFolder / "marble.png", encodePng(marble()));
  writeAtomically(textureFolder / "mosaic.png", encodePng(mosaic()));
  const std::string textures = textureFolder.lexically_relative(modelFolder).generic_string();

  Prop::Piece stone{{"marble", Vec3(1), Vec3(0), textures + "/marble.png"}};
  for (const Primitive& part : figure()) stone.meshes.push_back(projected(part));
  Prop::Piece gilding{
      {"gilding", rgb(0xffc94a), Vec3(0), textures + "/marble.png"},
      {projected(transformed(crescent(1.5F, 0.55F, 8), moved({0, 12.9F, 0}) * turnedDegrees(70, -kForward))),
       projected(transformed(star(0.95F), moved({0, 6.7F, 2.35F})))}};
  Prop::Piece eyes{{"eyes", rgb(0x55508f), Vec3(0), textures + "/marble.png"}};
  for (const float side : {-1.0F, 1.0F}) {
    eyes.meshes.push_back(projected(tube(
        {{side * 0.4F, 9.45F, 1.6F}, {side * 0.72F, 9.25F, 1.5F}, {side * 1.05F, 9.45F, 1.36F}}, 0.07F, 0.07F, 4, 2)));
  }
  const Prop::Piece drum{{"mosaic", Vec3(1), Vec3(0), textures + "/mosaic.png"},
                         {wrapped(lathe({{3.6F, 0.4F}, {3.6F, 3}}, 20), 8, 3, 2.6F)}};
  writeProp(modelFolder, {"statue", {stone, gilding, eyes, drum}});
}

}  // namespace zygote::assetgen
