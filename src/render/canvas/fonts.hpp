#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/image.hpp"
#include "stage/canvas.hpp"

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace zygote {

/// How much of each pixel a character covers.
struct GlyphBitmap {
  Grid<std::uint8_t> coverage;
  glm::ivec2 corner{0};  ///< Its top left, from the pen on the baseline, with y down.
};

/// The faces that text is set in. A character that one lacks comes from DejaVu Sans.
class Fonts {
 public:
  /// With no usable font at all it warns, and every character is blank.
  Fonts(const Path& dataRoot, const Warn& warn);

  /// In ems, with the kerning before `next`.
  float advance(Canvas::Font font, char32_t character, char32_t next) const;
  /// `shift` moves it to the right by part of a pixel.
  GlyphBitmap rasterise(Canvas::Font font, char32_t character, int pixelsPerEm, float shift) const;

 private:
  using Face = std::unique_ptr<FT_FaceRec_, int (*)(FT_FaceRec_*)>;

  FT_FaceRec_* faceFor(Canvas::Font font, char32_t character) const;

  std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
  std::array<std::vector<Face>, 3> faces_;  ///< For each Canvas::Font, in the order that they are tried.
};

}  // namespace zygote
