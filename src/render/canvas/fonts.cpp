#include "render/canvas/fonts.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

#include <algorithm>
#include <optional>

#include "render/font_finder.hpp"

namespace zygote {
namespace {

/// Fontconfig patterns for each Canvas::Font: the choice, and the fallback.
constexpr std::array<std::array<const char*, 2>, 3> kPatterns{{
    {"Quicksand,DejaVu Sans:medium", "DejaVu Sans"},
    {"Quicksand,DejaVu Sans:bold", "DejaVu Sans:bold"},
    {"DejaVu Sans Mono,monospace", "DejaVu Sans"},
}};

}  // namespace

Fonts::Fonts(const Path& dataRoot, const Warn& warn) : library_(nullptr, FT_Done_FreeType) {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw Error("FreeType cannot start");
  library_.reset(library);
  const FontFinder finder(dataRoot);
  for (std::size_t font = 0; font < kPatterns.size(); ++font) {
    for (const char* pattern : kPatterns[font]) {
      const std::optional<FontFile> file = finder.find(pattern);
      FT_Face opened = nullptr;
      if (!file || FT_New_Face(library, file->path.c_str(), file->index, &opened) != 0) continue;
      Face face(opened, FT_Done_Face);
      if (FT_IS_SCALABLE(opened)) faces_[font].push_back(std::move(face));
    }
  }
  if (faces_[0].empty()) warn("no font is installed, so no text can be shown; install DejaVu Sans");
}

FT_Face Fonts::faceFor(Canvas::Font font, char32_t character) const {
  const std::vector<Face>& faces = faces_[static_cast<std::size_t>(font)];
  for (const Face& face : faces) {
    if (FT_Get_Char_Index(face.get(), character) != 0) return face.get();
  }
  return faces.empty() ? nullptr : faces.back().get();
}

float Fonts::advance(Canvas::Font font, char32_t character, char32_t next) const {
  FT_Face face = faceFor(font, character);
  if (font == Canvas::Font::Mono || !face) return Canvas::kMonoAdvance;
  const FT_UInt glyph = FT_Get_Char_Index(face, character);
  FT_Fixed width = 0;
  FT_Get_Advance(face, glyph, FT_LOAD_NO_SCALE, &width);
  FT_Vector kerning{};
  FT_Get_Kerning(face, glyph, FT_Get_Char_Index(face, next), FT_KERNING_UNSCALED, &kerning);
  return static_cast<float>(width + kerning.x) / static_cast<float>(face->units_per_EM);
}

GlyphBitmap Fonts::rasterise(Canvas::Font font, char32_t character, int pixelsPerEm, float shift) const {
  FT_Face face = faceFor(font, character);
  if (!face) return {};
  FT_Vector offset{std::lround(shift * 64), 0};
  FT_Set_Transform(face, nullptr, &offset);
  if (FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(pixelsPerEm)) != 0 ||
      FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
    return {};
  }
  const FT_Bitmap& bitmap = face->glyph->bitmap;
  GlyphBitmap glyph{{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)},
                    {face->glyph->bitmap_left, -face->glyph->bitmap_top}};
  for (int row = 0; row < glyph.coverage.height && bitmap.width > 0; ++row) {
    std::copy_n(bitmap.buffer + row * bitmap.pitch, bitmap.width, &glyph.coverage.at(0, row));
  }
  return glyph;
}

}  // namespace zygote
