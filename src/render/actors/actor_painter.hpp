#pragma once

#include "render/actors/cast.hpp"

namespace zygote {

/// Shades the parts of a Cast.
class ActorPainter {
 public:
  struct Layer {
    const Part* part = nullptr;
    float depth = 0;  ///< Of its actor.
  };

  explicit ActorPainter(Cast& cast) : cast_(cast) {}

  /// Sorts the visible parts of the gathered cast.
  void prepare(const Shot& shot);
  void drawOpaque(const Shot& shot, Lighting lighting);

  /// In the order to draw them: the farthest actor first, and within an actor the smallest part first, so that a
  /// nucleus shows through the membrane round it.
  std::span<const Layer> translucent() const { return translucent_; }
  void drawTranslucent(const Shot& shot, const Part& part);

 private:
  void shade(const Shot& shot, const Part& part, Lighting lighting);

  Cast& cast_;
  DerivedCache<Image, gl::Texture> textures_;
  std::vector<Layer> opaque_;
  std::vector<Layer> translucent_;
};

}  // namespace zygote
