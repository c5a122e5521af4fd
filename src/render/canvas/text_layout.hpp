#pragma once

#include "render/canvas/fonts.hpp"

namespace zygote {

struct PlacedCharacter {
  char32_t character = 0;
  Vec2 pen{0};  ///< On the baseline, in the canvas's units.
};

struct TextLayout {
  float size = 0;  ///< The em, after any shrinking.
  std::vector<PlacedCharacter> characters;
};

/// Wraps, shrinks and aligns a text as Canvas::Text describes.
TextLayout layOut(const Canvas::Text& text, const Fonts& fonts);

}  // namespace zygote
