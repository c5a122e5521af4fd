#pragma once

#include "render/canvas/glyph_atlas.hpp"
#include "render/device.hpp"

namespace zygote {

/// Paints a Canvas over what is bound. Every shape is one quad, and a run of shapes of a family is one draw call.
class CanvasPass {
 public:
  CanvasPass(Device& device, const Path& dataRoot, const Warn& warn) : device_(device), fonts_(dataRoot, warn) {}

  void draw(const Canvas& canvas, glm::ivec2 pixels);

 private:
  /// A turned rectangle, in pixels. `shape` means what the family's fragment shader says.
  struct Quad {
    Vec2 centre{0};
    Vec2 halfSize{0};
    Vec2 axis{1, 0};  ///< The direction of its own x.
    Vec2 blur{0};     ///< Half the width of its edge, and padding.
    Vec4 shape{0};
    Colour colour{1};
  };

  void paint(const Canvas::Box& box);
  void paint(const Canvas::Disc& disc);
  void paint(const Canvas::Arc& arc);
  void paint(const Canvas::Stroke& stroke);
  void paint(const Canvas::Triangle& triangle);
  void paint(const Canvas::Picture& picture);
  void paint(const Canvas::Text& text);
  void paintRounded(Vec2 centre, Vec2 halfSize, Vec2 axis, float rounding, float softness, Colour colour);

  void add(std::string_view shader, const gl::Texture* texture, const Quad& quad);
  void flush();

  Device& device_;
  Fonts fonts_;
  GlyphAtlas atlas_;
  Vec2 pixels_{1};
  float scale_ = 1;  ///< Pixels to a unit.
  gl::Stream<Quad, gl::Per::Instance> run_;
  std::string_view runShader_;
  const gl::Texture* runTexture_ = nullptr;
};

}  // namespace zygote
