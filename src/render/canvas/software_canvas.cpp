#include "render/canvas/software_canvas.hpp"

#include <algorithm>

#include "render/canvas/text_layout.hpp"

namespace zygote {
namespace {

/// Each shape is a signed distance, as in the canvas's shaders.
struct SoftwarePainter {
  Image& image;
  const Fonts& fonts;

  void blend(glm::ivec2 place, Colour colour, float coverage) const {
    if (!image.contains(place.x, place.y)) return;
    Pixel& pixel = image.at(place.x, place.y);
    const glm::u8vec3 mixed(
        glm::mix(Vec3(pixel.red, pixel.green, pixel.blue), Vec3(colour) * 255.0F, colour.a * coverage) + 0.5F);
    pixel = {mixed.r, mixed.g, mixed.b};
  }

  template <typename Distance>
  void fill(Vec2 low, Vec2 high, Colour colour, const Distance& distanceTo) const {
    const Vec2 size(image.width, image.height);
    const glm::ivec2 first(glm::clamp(low - 1.0F, Vec2(0), size));
    const glm::ivec2 end(glm::clamp(high + 2.0F, Vec2(0), size));
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x)
        blend({x, y}, colour, std::clamp(0.5F - distanceTo(Vec2(x, y) + 0.5F), 0.0F, 1.0F));
    }
  }

  void operator()(const Canvas::Box& box) const {
    fill(box.corner, box.corner + box.size, box.colour, [&](Vec2 point) {
      const Vec2 beyond = glm::abs(point - box.corner - box.size / 2.0F) - box.size / 2.0F + box.rounding;
      return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) - box.rounding;
    });
  }

  void operator()(const Canvas::Disc& disc) const {
    fill(disc.centre - disc.radius, disc.centre + disc.radius, disc.colour,
         [&](Vec2 point) { return glm::distance(point, disc.centre) - disc.radius; });
  }

  void operator()(const Canvas::Arc& ring) const {
    const float reach = ring.radius + ring.width;
    fill(ring.centre - reach, ring.centre + reach, ring.colour,
         [&](Vec2 point) { return std::abs(glm::distance(point, ring.centre) - ring.radius) - ring.width / 2; });
  }

  void operator()(const Canvas::Stroke& line) const {
    const Vec2 along = line.to - line.from;
    fill(glm::min(line.from, line.to) - line.width, glm::max(line.from, line.to) + line.width, line.colour,
         [&](Vec2 point) {
           const float share =
               std::clamp(glm::dot(point - line.from, along) / std::max(glm::dot(along, along), 1e-6F), 0.0F, 1.0F);
           return glm::distance(point, line.from + along * share) - line.width / 2;
         });
  }

  void operator()(const Canvas::Text& text) const {
    const TextLayout layout = layOut(text, fonts);
    for (const PlacedCharacter& placed : layout.characters) {
      const GlyphBitmap glyph =
          fonts.rasterise(text.font, placed.character, static_cast<int>(layout.size), glm::fract(placed.pen.x));
      for (int y = 0; y < glyph.coverage.height; ++y) {
        for (int x = 0; x < glyph.coverage.width; ++x) {
          blend(glm::ivec2(placed.pen) + glyph.corner + glm::ivec2(x, y), text.colour,
                static_cast<float>(glyph.coverage.at(x, y)) / 255);
        }
      }
    }
  }

  void operator()(const Canvas::Triangle& /*unused*/) const {}
  void operator()(const Canvas::Picture& /*unused*/) const {}
};

}  // namespace

Image paintInSoftware(const Diagram& diagram, const Fonts& fonts) {
  Image image = diagram.background;
  for (const Canvas::Shape& shape : diagram.canvas.shapes) std::visit(SoftwarePainter{image, fonts}, shape);
  return image;
}

}  // namespace zygote
