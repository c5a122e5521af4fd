#include "render/canvas/glyph_atlas.hpp"

namespace zygote {
namespace {

struct Texel {
  std::uint8_t coverage = 0;
  std::uint8_t halo = 0;
};

/// Blurs the halo along each row with a box, and swaps rows for columns: twice makes a square blur.
Grid<Texel> blurAndTranspose(const Grid<Texel>& source, int radius) {
  Grid<Texel> result(source.height, source.width);
  for (int y = 0; y < source.height; ++y) {
    int sum = 0;
    for (int x = -radius; x < source.width; ++x) {
      if (x + radius < source.width) sum += source.at(x + radius, y).halo;
      if (x > radius) sum -= source.at(x - radius - 1, y).halo;
      if (x >= 0) result.at(y, x) = {source.at(x, y).coverage, static_cast<std::uint8_t>(sum / (2 * radius + 1))};
    }
  }
  return result;
}

Grid<Texel> withHalo(const Grid<std::uint8_t>& coverage, int radius, int margin) {
  Grid<Texel> texels(coverage.width + 2 * margin, coverage.height + 2 * margin);
  for (int y = 0; y < coverage.height; ++y) {
    for (int x = 0; x < coverage.width; ++x) texels.at(x + margin, y + margin) = {coverage.at(x, y), coverage.at(x, y)};
  }
  for (int pass = 0; pass < 4; ++pass) texels = blurAndTranspose(texels, radius);
  return texels;
}

}  // namespace

std::optional<GlyphAtlas::Glyph> GlyphAtlas::find(const Key& key, const Fonts& fonts) {
  if (const auto found = glyphs_.find(key); found != glyphs_.end()) return found->second;

  const GlyphBitmap bitmap =
      fonts.rasterise(key.font, key.character, key.pixelsPerEm, static_cast<float>(key.shift) / kShifts);
  const int radius = 1 + key.pixelsPerEm / 28;
  const int margin = 2 * radius + 1;
  const Grid<Texel> texels = withHalo(bitmap.coverage, radius, margin);
  if (next_.x + texels.width > kSide) next_ = {0, shelfBottom_};
  if (texels.width > kSide || next_.y + texels.height > kSide) return std::nullopt;

  texture_.bind(gl::Unit::Editing);
  glTexSubImage2D(GL_TEXTURE_2D, 0, next_.x, next_.y, texels.width, texels.height, GL_RG, GL_UNSIGNED_BYTE,
                  texels.values.data());
  // The outermost texels are blank and are left out, so that filtering never reaches a neighbour.
  const Glyph glyph{next_ + 1, {texels.width - 2, texels.height - 2}, bitmap.corner - margin + 1};
  next_.x += texels.width;
  shelfBottom_ = std::max(shelfBottom_, next_.y + texels.height);
  return glyphs_[key] = glyph;
}

void GlyphAtlas::clear() {
  glyphs_.clear();
  next_ = {0, 0};
  shelfBottom_ = 0;
}

}  // namespace zygote
