// The pictures of texture/ that the renderer needs. doc/rendering.md says what their channels hold.
#pragma once

#include "core/algebra.hpp"
#include "core/image.hpp"

namespace zygote::assetgen {

Image tissueTexture();
Image spriteTexture();
Image toonTexture();
Image skyTexture();

/// `colourAt` is given each pixel's column and row, and gives channels from 0 to 1.
template <typename ColourAt>
Image paint(int width, int height, const ColourAt& colourAt) {
  Image image(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const glm::u8vec4 bytes(glm::round(glm::clamp(Vec4(colourAt(x, y)), 0.0F, 1.0F) * 255.0F));
      image.at(x, y) = {bytes.r, bytes.g, bytes.b, bytes.a};
    }
  }
  return image;
}

/// The centre of a pixel, from 0 to 1 across a square.
inline Vec2 centreOf(int x, int y, int side) {
  return (Vec2(x, y) + 0.5F) / static_cast<float>(side);
}

/// A Gaussian that is 1 at 0.
inline float bell(float offset, float width) {
  return std::exp(-offset * offset / (width * width));
}

}  // namespace zygote::assetgen
