#include "render/split_comparison.hpp"

#include <chrono>

#include "render/gl/texture.hpp"

namespace zygote {
namespace {

/// OpenGL only queues its work, so the clock runs from an empty queue to an empty queue.
float secondsToDraw(const SplitComparison::Draw& draw) {
  glFinish();
  const auto start = std::chrono::steady_clock::now();
  draw();
  glFinish();
  return std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

SplitComparison::SplitComparison() = default;
SplitComparison::~SplitComparison() = default;

SplitComparison::Seconds SplitComparison::draw(const Draw& left, const Draw& right, glm::ivec2 pixels) {
  pixels = glm::max(pixels, 1);
  if (!firstPicture_ || firstPicture_->size() != pixels) firstPicture_ = std::make_unique<gl::Target>(pixels, GL_RGBA8);
  leftIsFirst_ = !leftIsFirst_;
  const int from = leftIsFirst_ ? 0 : pixels.x / 2;
  const int to = leftIsFirst_ ? pixels.x / 2 : pixels.x;
  const auto copyHalf = [&](GLenum windowsPart) {
    firstPicture_->bind();
    glBindFramebuffer(windowsPart, 0);
    glBlitFramebuffer(from, 0, to, pixels.y, from, 0, to, pixels.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl::Output{pixels}.bind();
  };

  const float first = secondsToDraw(leftIsFirst_ ? left : right);
  copyHalf(GL_READ_FRAMEBUFFER);
  const float second = secondsToDraw(leftIsFirst_ ? right : left);
  copyHalf(GL_DRAW_FRAMEBUFFER);
  return leftIsFirst_ ? Seconds{first, second} : Seconds{second, first};
}

Image joinHalves(Image left, const Image& right) {
  for (int y = 0; y < left.height; ++y) {
    for (int x = left.width / 2; x < left.width; ++x) left.at(x, y) = right.at(x, y);
  }
  return left;
}

}  // namespace zygote
