#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "render/canvas/fonts.hpp"
#include "render/gl/texture.hpp"

namespace zygote {

/// Characters, each rasterised for the size that it is shown at. Red is the character and green its halo.
class GlyphAtlas {
 public:
  static constexpr int kSide = 1024;
  static constexpr int kMaxPixelsPerEm = 480;
  static constexpr int kShifts = 3;  ///< The places within a pixel where a character can start.

  struct Key {
    Canvas::Font font{};
    char32_t character = 0;
    int pixelsPerEm = 0;
    int shift = 0;

    auto fields() const { return std::tie(font, character, pixelsPerEm, shift); }
    bool operator<(const Key& other) const { return fields() < other.fields(); }
  };

  struct Glyph {
    glm::ivec2 texel{0};
    glm::ivec2 size{0};
    glm::ivec2 corner{0};  ///< From the pen.
  };

  /// Nothing, if there is no room for it until `clear`.
  std::optional<Glyph> find(const Key& key, const Fonts& fonts);
  void clear();
  const gl::Texture& texture() const { return texture_; }

 private:
  gl::Texture texture_{{kSide, kSide}, GL_RG8};
  std::map<Key, Glyph> glyphs_;
  glm::ivec2 next_{0};  ///< Glyphs fill shelves, from left to right.
  int shelfBottom_ = 0;
};

}  // namespace zygote
