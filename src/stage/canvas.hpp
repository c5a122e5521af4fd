// Flat things drawn over the scene: the HUD, the screens and the console.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/algebra.hpp"

namespace zygote {

/// Red, green, blue and opacity, as they show on the screen.
using Colour = Vec4;

inline Colour faded(Colour colour, float opacity) {
  return {colour.r, colour.g, colour.b, colour.a * opacity};
}

/// Shapes in the order that they are painted, all with smooth edges. The origin is the top left and y runs down.
/// Units are square, and scaled so that the canvas is at least kMinSize in any window.
struct Canvas {
  static constexpr Vec2 kMinSize{960, 720};

  struct Box {
    Vec2 corner{0};
    Vec2 size{0};
    Colour colour{1};
    float rounding = 0;
    float softness = 0;  ///< How far the edge is blurred, for a glow or a shadow.
  };

  struct Disc {
    Vec2 centre{0};
    float radius = 0;
    Colour colour{1};
    float softness = 0;
  };

  /// Part of a ring, with round ends. Angles run clockwise from twelve o'clock, and `from <= to`.
  struct Arc {
    Vec2 centre{0};
    float radius = 0;
    float width = 1;
    Colour colour{1};
    float from = 0;
    float to = kTau;
    float softness = 0;
  };

  /// A line with round ends.
  struct Stroke {
    Vec2 from{0};
    Vec2 to{0};
    float width = 1;
    Colour colour{1};
    float softness = 0;
  };

  struct Triangle {
    Vec2 first{0};
    Vec2 second{0};
    Vec2 third{0};
    Colour colour{1};
  };

  /// texture/NAME.png, multiplied by `colour`.
  struct Picture {
    std::string name;
    Vec2 centre{0};
    Vec2 size{0};
    Colour colour{1};
    float turn = 0;
  };

  enum class Font { Regular, Bold, Mono };
  enum class Align { Left, Centre, Right };

  /// Every character of Font::Mono is this share of the text's size wide.
  static constexpr float kMonoAdvance = 0.6F;
  static constexpr float kLineSpacing = 1.3F;

  /// UTF-8, with a faint dark halo that keeps it readable on any scene. "\n" starts a new line.
  struct Text {
    std::string text;
    Vec2 position{0};  ///< y is the middle of the first line's capitals.
    float size = 20;   ///< The em.
    Colour colour{1};
    Align align = Align::Left;
    Font font = Font::Regular;
    float maxWidth = 0;  ///< If not 0, longer text wraps, up to `maxLines`, and then shrinks until it fits.
    int maxLines = 1;
    float tracking = 0;  ///< Added between letters, in ems.
  };

  using Shape = std::variant<Box, Disc, Arc, Stroke, Triangle, Picture, Text>;

  Vec2 size = kMinSize;
  std::vector<Shape> shapes;

  void add(Shape shape) { shapes.push_back(std::move(shape)); }

  static Vec2 sizeFor(float aspect) { return glm::max(kMinSize, Vec2(kMinSize.y * aspect, kMinSize.x / aspect)); }
};

/// The colours that every game's HUD and every screen share.
namespace ink {
inline constexpr Colour kText{0.93F, 0.97F, 1, 1};
inline constexpr Colour kQuiet{0.62F, 0.72F, 0.8F, 1};
inline constexpr Colour kAccent{0.45F, 0.93F, 0.95F, 1};
inline constexpr Colour kGold{1, 0.82F, 0.45F, 1};
inline constexpr Colour kDanger{1, 0.42F, 0.38F, 1};
inline constexpr Colour kPanel{0.015F, 0.025F, 0.05F, 0.78F};
}  // namespace ink

}  // namespace zygote
