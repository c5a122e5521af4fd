#include "render/canvas/canvas_pass.hpp"

#include <algorithm>

#include "render/canvas/text_layout.hpp"

namespace zygote {
namespace {

/// Up to this size, each character is rasterised for its own size and lands on whole pixels.
constexpr int kMaxExactEm = 64;

/// Larger text comes in steps and is scaled down, so that a growing title doesn't fill the atlas.
int rasterSize(float pixelsPerEm) {
  if (pixelsPerEm <= kMaxExactEm) return std::max(1, static_cast<int>(std::lround(pixelsPerEm)));
  const float stepped = std::exp2(std::ceil(std::log2(pixelsPerEm) * 6) / 6);
  return static_cast<int>(std::min<float>(std::ceil(stepped), GlyphAtlas::kMaxPixelsPerEm));
}

Vec2 turned(float angle) {
  return {std::cos(angle), std::sin(angle)};
}

}  // namespace

void CanvasPass::draw(const Canvas& canvas, glm::ivec2 pixels) {
  pixels_ = pixels;
  scale_ = std::min(pixels_.x / canvas.size.x, pixels_.y / canvas.size.y);
  gl::apply({.blend = gl::Blend::Over});
  for (const Canvas::Shape& shape : canvas.shapes) {
    std::visit(
        [this](const auto& each) {
          if (each.colour.a > 0) paint(each);
        },
        shape);
  }
  flush();
}

void CanvasPass::paintRounded(Vec2 centre, Vec2 halfSize, Vec2 axis, float rounding, float softness, Colour colour) {
  if (halfSize.x <= 0 || halfSize.y <= 0) return;
  const float blur = softness * scale_ + 0.5F;
  const Vec4 shape = Vec4(halfSize, std::min({rounding, halfSize.x, halfSize.y}), 0) * scale_;
  add("canvas_box.frag", nullptr, {centre * scale_, halfSize * scale_ + blur, axis, {blur, 0}, shape, colour});
}

void CanvasPass::paint(const Canvas::Box& box) {
  paintRounded(box.corner + box.size / 2.0F, box.size / 2.0F, {1, 0}, box.rounding, box.softness, box.colour);
}

void CanvasPass::paint(const Canvas::Disc& disc) {
  paintRounded(disc.centre, Vec2(disc.radius), {1, 0}, disc.radius, disc.softness, disc.colour);
}

void CanvasPass::paint(const Canvas::Stroke& stroke) {
  const Vec2 span = stroke.to - stroke.from;
  const float length = glm::length(span);
  paintRounded((stroke.from + stroke.to) / 2.0F, Vec2(length + stroke.width, stroke.width) / 2.0F,
               length > 0 ? span / length : Vec2(1, 0), stroke.width, stroke.softness, stroke.colour);
}

void CanvasPass::paint(const Canvas::Arc& arc) {
  const float blur = arc.softness * scale_ + 0.5F;
  const float radius = arc.radius * scale_;
  const float halfWidth = arc.width * scale_ / 2;
  const float halfAngle = std::clamp((arc.to - arc.from) / 2, 0.0F, kPi);
  // The quad holds only the arc, whose middle is turned to the quad's top.
  const Vec2 axis = turned((arc.from + arc.to) / 2);
  const float halfRise = radius * (1 - std::cos(halfAngle)) / 2;
  const Vec2 halfSize = Vec2(radius * std::sin(std::min(halfAngle, kPi / 2)), halfRise) + halfWidth + blur;
  const Vec2 centre = arc.centre * scale_ + Vec2(axis.y, -axis.x) * (radius - halfRise);
  add("canvas_arc.frag", nullptr,
      {centre, halfSize, axis, {blur, 0}, {std::sin(halfAngle), std::cos(halfAngle), radius, halfWidth}, arc.colour});
}

void CanvasPass::paint(const Canvas::Triangle& triangle) {
  // The quad stands on the longest side, so the third corner lies on its opposite edge.
  std::array corners{triangle.first * scale_, triangle.second * scale_, triangle.third * scale_};
  const auto side = [&](std::size_t from) { return glm::distance(corners[from], corners[(from + 1) % 3]); };
  const auto longest = std::max({0U, 1U, 2U}, [&](unsigned a, unsigned b) { return side(a) < side(b); });
  std::rotate(corners.begin(), corners.begin() + longest, corners.end());
  const Vec2 base = corners[1] - corners[0];
  const Vec2 toApex = corners[2] - corners[0];
  const float height = (base.x * toApex.y - base.y * toApex.x) / side(0);
  if (!(std::abs(height) > 0)) return;
  const Vec2 axis = base / std::copysign(side(0), height);
  const Vec2 halfSize = Vec2(side(0), std::abs(height)) / 2.0F;
  const Vec2 centre = corners[0] + base / 2.0F + Vec2(-axis.y, axis.x) * halfSize.y;
  const Vec4 shape{halfSize, glm::dot(corners[2] - centre, axis), 0};
  add("canvas_triangle.frag", nullptr, {centre, halfSize + 0.5F, axis, {0.5F, 0}, shape, triangle.colour});
}

void CanvasPass::paint(const Canvas::Picture& picture) {
  add("canvas_picture.frag", &device_.picture(picture.name, Load::Premultiplied),
      {picture.centre * scale_, picture.size * scale_ / 2.0F, turned(picture.turn), {}, {0, 0, 1, 1}, picture.colour});
}

void CanvasPass::paint(const Canvas::Text& text) {
  const TextLayout layout = layOut(text, fonts_);
  const float em = layout.size * scale_;
  if (!(em >= 1)) return;
  const bool exact = em <= kMaxExactEm;
  const int pixelsPerEm = rasterSize(em);
  const float zoom = exact ? 1 : em / static_cast<float>(pixelsPerEm);
  for (const PlacedCharacter& placed : layout.characters) {
    Vec2 pen = placed.pen * scale_;
    if (!glm::all(glm::lessThan(glm::abs(pen - pixels_ / 2.0F), pixels_ / 2.0F + 2 * em))) continue;
    GlyphAtlas::Key key{text.font, placed.character, pixelsPerEm};
    if (exact) {
      key.shift = static_cast<int>(glm::fract(pen.x) * GlyphAtlas::kShifts);
      pen = {std::floor(pen.x), std::round(pen.y)};
    }
    std::optional<GlyphAtlas::Glyph> glyph = atlas_.find(key, fonts_);
    if (!glyph) {
      flush();
      atlas_.clear();
      glyph = atlas_.find(key, fonts_);
    }
    if (!glyph) continue;
    const Vec2 halfSize = Vec2(glyph->size) * zoom / 2.0F;
    const Vec4 texels = Vec4(glyph->texel, glyph->texel + glyph->size) / float{GlyphAtlas::kSide};
    add("canvas_glyph.frag", &atlas_.texture(),
        {pen + Vec2(glyph->corner) * zoom + halfSize, halfSize, {1, 0}, {}, texels, text.colour});
  }
}

void CanvasPass::add(std::string_view shader, const gl::Texture* texture, const Quad& quad) {
  if (shader != runShader_ || texture != runTexture_) flush();
  runShader_ = shader;
  runTexture_ = texture;
  run_.records.push_back(quad);
}

void CanvasPass::flush() {
  if (run_.records.empty()) return;
  device_.programs.use("canvas.vert", runShader_).set("uPixels", pixels_);
  if (runTexture_) runTexture_->bind(gl::Unit::Picture);
  run_.upload();
  run_.bind();
  device_.drawStrips(4, run_.records.size());
  run_.records.clear();
}

}  // namespace zygote
