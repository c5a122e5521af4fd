#pragma once

#include <type_traits>

#include "stage/canvas.hpp"

namespace zygote {

/// Scales a shape about the canvas's origin, and then moves it by `offset`.
inline void scaleShape(Canvas::Shape& shape, float scale, Vec2 offset) {
  const auto places = [=](auto&... place) { ((place = place * scale + offset), ...); };
  const auto lengths = [=](auto&... length) { ((length *= scale), ...); };
  std::visit(
      [&]<typename Kind>(Kind& it) {
        if constexpr (std::is_same_v<Kind, Canvas::Box>) {
          places(it.corner);
          lengths(it.size, it.rounding, it.softness);
        } else if constexpr (std::is_same_v<Kind, Canvas::Disc>) {
          places(it.centre);
          lengths(it.radius, it.softness);
        } else if constexpr (std::is_same_v<Kind, Canvas::Arc>) {
          places(it.centre);
          lengths(it.radius, it.width, it.softness);
        } else if constexpr (std::is_same_v<Kind, Canvas::Stroke>) {
          places(it.from, it.to);
          lengths(it.width, it.softness);
        } else if constexpr (std::is_same_v<Kind, Canvas::Triangle>) {
          places(it.first, it.second, it.third);
        } else if constexpr (std::is_same_v<Kind, Canvas::Picture>) {
          places(it.centre);
          lengths(it.size);
        } else {
          places(it.position);
          lengths(it.size, it.maxWidth);
        }
      },
      shape);
}

}  // namespace zygote
