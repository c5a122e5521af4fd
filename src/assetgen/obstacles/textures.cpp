#include "assetgen/obstacles/textures.hpp"

#include <functional>

#include "assetgen/obstacles/figures.hpp"
#include "game/obstacles/view/toy_plans.hpp"

namespace zygote::obstacles {
namespace {

constexpr Vec3 kCream{1, 0.96F, 0.87F};
constexpr Vec3 kBeech{0.97F, 0.84F, 0.64F};
constexpr float kSoftEdge = 0.012F;

/// Given a point from -1 to 1, with y up.
using Brush = std::function<Vec3(Vec2 point)>;

void paintCell(Image& image, int side, int column, int row, const Brush& brush) {
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Vec2 point = ((Vec2(x, y) + 0.5F) / static_cast<float>(side) * 2.0F - 1.0F) * Vec2(1, -1);
      const glm::u8vec3 bytes(glm::round(glm::clamp(brush(point), 0.0F, 1.0F) * 255.0F));
      image.at(column * side + x, row * side + y) = {bytes.r, bytes.g, bytes.b};
    }
  }
}

/// Paints the inside of a figure.
Vec3 over(Vec3 under, Vec3 colour, float distance, float softness = kSoftEdge) {
  return glm::mix(colour, under, glm::smoothstep(-softness, softness, distance));
}

/// Darker and richer, as paint is in shade.
Vec3 deepened(Vec3 colour, float amount) {
  return glm::mix(colour, colour * colour * Vec3(0.86F, 0.8F, 0.9F), amount);
}

/// Paints a figure as if it stood out from the surface, lit from above.
Vec3 embossed(Vec3 under, Vec3 colour, Vec2 point, const std::function<float(Vec2)>& figure) {
  const Vec3 shaded = over(under, deepened(under, 0.8F), figure(point + Vec2(-0.015F, 0.04F)), 0.035F);
  const Vec3 lit = over(glm::mix(colour, Vec3(1), 0.4F), colour, figure(point + Vec2(-0.01F, 0.03F)), 0.02F);
  return over(shaded, lit, figure(point));
}

/// The grain of wood that runs along y, from 0 to 1.
float grain(Vec2 point) {
  const float wander = 0.09F * std::sin(point.y * 2.3F + point.x * 3) + 0.03F * std::sin(point.y * 5.1F - point.x * 7);
  const float rings = (point.x + wander) * 21;
  const float line = 0.5F + 0.5F * std::sin(rings + 1.7F * std::sin(rings * 0.37F));
  return line * line * line;
}

/// The top of a block: paint that is worn pale along its edges, with the grain showing through.
Vec3 paintedWood(Vec2 point, Vec3 paint) {
  const Vec3 face = deepened(paint, 0.1F * grain(point));
  const Vec3 grooved = over(face, deepened(paint, 0.3F), std::abs(toRoundedSquare(point, 0.8F, 0.14F)) - 0.012F);
  return over(glm::mix(paint, kCream, 0.3F), grooved, toRoundedSquare(point, 0.95F, 0.12F), 0.04F);
}

Vec3 letterFace(Vec2 point, Vec3 paint, int glyph) {
  constexpr float kGlyphScale = 0.56F;
  const Vec3 wood = deepened(glm::mix(kCream, kBeech, 0.35F), 0.3F * grain(point));
  const Vec3 framed = embossed(wood, paint, point, [](Vec2 at) { return -toRoundedSquare(at, 0.8F, 0.16F); });
  return embossed(framed, deepened(paint, 0.25F), point,
                  [&](Vec2 at) { return toGlyph(at / kGlyphScale, glyph) * kGlyphScale; });
}

Vec3 biscuitTop(Vec2 point) {
  constexpr Vec3 kDough{0.98F, 0.8F, 0.5F};
  constexpr Vec3 kCrust{0.8F, 0.52F, 0.24F};
  const float scallops = 0.035F * std::cos(kPi * 7 * std::min(std::abs(point.x), std::abs(point.y)));
  Vec3 colour = over(kCrust, kDough, toRoundedSquare(point, 0.8F, 0.25F), 0.3F);
  colour = over(colour, kCrust, std::abs(toRoundedSquare(point, 0.8F, 0.1F) + scallops) - 0.014F, 0.02F);
  const Vec2 hole = point - glm::clamp(glm::round(point / 0.42F), -1.0F, 1.0F) * 0.42F;
  colour = over(colour, kCrust, glm::length(hole) - 0.06F, 0.07F);
  return over(colour, {0.42F, 0.22F, 0.1F}, glm::length(hole) - 0.045F);
}

Vec3 biscuitSide(Vec2 point) {
  return embossed({0.84F, 0.58F, 0.29F}, {1, 0.62F, 0.72F}, point,
                  [](Vec2 at) { return std::abs(at.y) - 0.3F - 0.05F * std::sin(at.x * 3 * kPi); });
}

Vec3 plainColour(Swatch swatch) {
  switch (swatch) {
    case Swatch::White: return {1, 0.98F, 0.95F};
    case Swatch::Skin: return {0.98F, 0.76F, 0.6F};
    case Swatch::Blush: return {1, 0.58F, 0.52F};
    case Swatch::Hair: return {0.5F, 0.24F, 0.12F};
    case Swatch::Denim: return {0.17F, 0.3F, 0.66F};
    case Swatch::Ink: return {0.12F, 0.08F, 0.14F};
    case Swatch::Wood: return kBeech;
    case Swatch::Steel: return {0.78F, 0.8F, 0.86F};
    default: return kPaintColours.at(static_cast<std::size_t>(swatch));
  }
}

/// `count` bands from -1 to 1, in these colours by turns.
Vec3 bands(float along, int count, const std::vector<Swatch>& colours) {
  const auto colourOf = [&](float band) {
    return plainColour(colours[static_cast<std::size_t>(band + static_cast<float>(count) * 4) % colours.size()]);
  };
  const float place = (along + 1) / 2 * static_cast<float>(count);
  const float boundary = std::round(place);
  return over(colourOf(boundary), colourOf(boundary - 1), (place - boundary) * 2 / static_cast<float>(count));
}

Vec3 swatchAt(Swatch swatch, Vec2 point) {
  using enum Swatch;
  const Vec2 inner = point / kSwatchShare;
  switch (swatch) {
    case Stripes: return bands(inner.y, 8, {Red, White});
    case Segments: return bands(inner.x, 6, {Red, Yellow, Blue});
    case Chequer: return over(bands(inner.x, 2, {Ink, White}), bands(inner.x, 2, {White, Ink}), inner.y);
    case Candy: return bands(inner.y + inner.x / 5, 10, {Red, White});
    case WarmGores: return bands(inner.x, 12, {Red, White, Yellow, White});
    case CoolGores: return bands(inner.x, 12, {Violet, White, Teal, White});
    case Lifebuoy: return bands(inner.x, 8, {Red, White});
    case Knit: return bands(inner.y, 2, {Yellow, Orange});
    default: return deepened(plainColour(swatch), 0.55F * glm::smoothstep(-0.6F, 0.9F, -point.y));
  }
}

Vec3 crateFace(Vec2 point) {
  constexpr Vec3 kPlank{0.85F, 0.58F, 0.3F};
  constexpr Vec3 kBatten{0.96F, 0.73F, 0.42F};
  const float plank = std::round(point.x / 0.38F - 0.5F) + 0.5F;
  Vec3 colour = deepened(kPlank, 0.3F * grain(point + Vec2(plank, plank * 3)) + 0.12F * std::sin(plank * 2.4F));
  colour = over(colour, deepened(kPlank, 1.5F), 0.175F - std::abs(point.x - plank * 0.38F));
  const bool lying = std::abs(point.y) > std::abs(point.x);
  const Vec3 batten = deepened(kBatten, 0.25F * grain(lying ? Vec2(point.y, point.x) : point));
  colour = embossed(colour, kBatten, point, [](Vec2 at) { return std::abs(at.x - at.y) * 0.707F - 0.13F; });
  colour = embossed(colour, batten, point, [](Vec2 at) { return -toRoundedSquare(at, 0.72F, 0.02F); });
  colour = embossed(colour, plainColour(Swatch::Red), point, [](Vec2 at) {
    return std::max(0.52F - std::min(std::abs(at.x), std::abs(at.y)), -toRoundedSquare(at, 0.72F, 0.02F));
  });
  return embossed(colour, kCream, point, [](Vec2 at) { return glm::distance(glm::abs(at), Vec2(0.85F)) - 0.055F; });
}

}  // namespace

Image paintSwatches() {
  constexpr int kSide = 128;
  Image image(kSwatchColumns * kSide, kSwatchRows * kSide);
  for (int index = 0; index < kSwatchColumns * kSwatchRows; ++index) {
    paintCell(image, kSide, index % kSwatchColumns, index / kSwatchColumns,
              [&](Vec2 point) { return swatchAt(static_cast<Swatch>(index), point); });
  }
  return image;
}

Image paintBlocks() {
  constexpr int kSide = 192;
  Image image(atlas::kCells * kSide, atlas::kCells * kSide);
  for (int column = 0; column < atlas::kCells; ++column) {
    const Vec3 paint = kPaintColours.at(static_cast<std::size_t>(column));
    const auto cell = [&](int row, const Brush& brush) { paintCell(image, kSide, column, row, brush); };
    cell(atlas::kDeepRow, [&](Vec2 point) { return paintedWood(point, paint); });
    cell(atlas::kPaleRow, [&](Vec2 point) { return paintedWood(point, glm::mix(paint, Vec3(1), 0.22F)); });
    cell(atlas::kEdgeRow, [&](Vec2 point) {
      return embossed(paintedWood(point, glm::mix(kCream, kBeech, 0.3F)), paint, point,
                      [](Vec2 at) { return toChevron(at / 0.55F) * 0.55F - 0.13F; });
    });
    for (int row = 0; row < atlas::kLetterRows; ++row) {
      cell(atlas::kFirstLetterRow + row,
           [&](Vec2 point) { return letterFace(point, paint, row * atlas::kCells + column); });
    }
    cell(atlas::kBiscuitRow, column % 2 == 0 ? biscuitTop : biscuitSide);
  }
  return image;
}

Image paintCrate() {
  constexpr int kSide = 256;
  Image image(kSide, kSide);
  paintCell(image, kSide, 0, 0, crateFace);
  return image;
}

Image paintRamp(bool trap) {
  constexpr int kSide = 384;
  const Vec3 paint = trap ? Vec3(0.86F, 0.14F, 0.18F) : Vec3(0.1F, 0.72F, 0.3F);
  const Vec3 mark = trap ? plainColour(Swatch::Ink) : Vec3(0.92F, 1, 0.62F);
  // Arrows up a ramp and crosses on a trap, so that they differ by more than colour.
  const auto marks = [trap](Vec2 point) {
    const Vec2 at = Vec2(point.x, (point.y - glm::clamp(std::round(point.y / 0.6F), -1.0F, 1.0F) * 0.6F) * 1.7F);
    return trap ? toSegment(glm::abs(at), Vec2(0), Vec2(0.3F)) - 0.09F : toChevron(at / 0.6F) * 0.6F - 0.13F;
  };
  Image image(2 * kSide, kSide);
  paintCell(image, kSide, 0, 0, [&](Vec2 point) {
    const bool isStripe = trap && std::sin((point.y * 1.7F + std::abs(point.x)) * 16) > 0;
    const Vec3 marked = embossed(deepened(paint, 0.15F * grain(point)), mark, point, marks);
    return embossed(marked, isStripe ? mark : kCream, point, [](Vec2 at) { return 0.8F - std::abs(at.x); });
  });
  paintCell(image, kSide, 1, 0, [&](Vec2 point) { return deepened(paint, 0.3F + 0.2F * grain(point)); });
  return image;
}

}  // namespace zygote::obstacles
