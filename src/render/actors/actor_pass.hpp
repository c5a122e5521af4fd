#pragma once

#include "render/actors/draw_list.hpp"

namespace zygote {

/// Shades the parts of a DrawList.
class ActorPass {
 public:
  struct Layer {
    const DrawItem* item = nullptr;
    float depth = 0;  ///< Of its actor.
  };

  explicit ActorPass(DrawList& drawList) : drawList_(drawList) {}

  /// Sorts the visible items of the draw list.
  void prepare(const RenderContext& context);
  void drawOpaque(const RenderContext& context, Lighting lighting);

  /// In the order to draw them: the farthest actor first, and within an actor the smallest part first, so that a
  /// nucleus shows through the membrane round it.
  std::span<const Layer> translucent() const { return translucent_; }
  void drawTranslucent(const RenderContext& context, const DrawItem& item);

 private:
  void shade(const RenderContext& context, const DrawItem& item, Lighting lighting);

  DrawList& drawList_;
  DerivedCache<Image, gl::Texture> textures_;
  std::vector<Layer> opaque_;
  std::vector<Layer> translucent_;
};

}  // namespace zygote
