#pragma once

#include <functional>
#include <memory>

#include "core/algebra.hpp"
#include "core/image.hpp"

namespace zygote {

namespace gl {
class Target;
}

/// Shows two ways of drawing one picture, half of each, and times them. It must not outlive the Window.
class SplitComparison {
 public:
  /// Draws a whole picture into the window.
  using Draw = std::function<void()>;

  /// The processor's and the graphics card's work on each, together.
  struct Seconds {
    float left = 0;
    float right = 0;
  };

  SplitComparison();
  ~SplitComparison();

  Seconds draw(const Draw& left, const Draw& right, glm::ivec2 pixels);

 private:
  std::unique_ptr<gl::Target> firstPicture_;
  bool leftIsFirst_ = false;  ///< They take turns, since the first also fills the caches.
};

/// The left half of one, and the right half of another of the same size.
Image joinHalves(Image left, const Image& right);

}  // namespace zygote
