// What the game and the generator of its models must agree on.
#pragma once

#include <array>

#include "core/algebra.hpp"

namespace zygote::obstacles {

/// Each Paint's colour.
inline constexpr std::array<Vec3, 8> kPaintColours{{{0.95F, 0.3F, 0.28F},
                                                    {1, 0.57F, 0.24F},
                                                    {1, 0.8F, 0.22F},
                                                    {0.46F, 0.78F, 0.3F},
                                                    {0.16F, 0.75F, 0.7F},
                                                    {0.26F, 0.58F, 0.96F},
                                                    {0.6F, 0.46F, 0.93F},
                                                    {0.98F, 0.48F, 0.66F}}};

/// The cells of toys.png, row by row. The first eight are the Paints. A plain one darkens toward its foot, and a
/// shape takes its shade from there; those from Stripes on are patterns, which wrap round a shape.
enum class Swatch {
  // clang-format off
  Red, Orange, Yellow, Green, Teal, Blue, Violet, Pink,
  White, Skin, Blush, Hair, Denim, Ink, Wood, Steel,
  Stripes, Segments, Chequer, Candy, WarmGores, CoolGores, Lifebuoy, Knit,
  // clang-format on
};
inline constexpr int kSwatchColumns = 8;
inline constexpr int kSwatchRows = 3;

/// blocks.png is a square of cells, with a column for each Paint.
namespace atlas {
inline constexpr int kCells = 8;
inline constexpr int kDeepRow = 0;
inline constexpr int kPaleRow = 1;
inline constexpr int kEdgeRow = 2;
inline constexpr int kFirstLetterRow = 3;
inline constexpr int kLetterRows = 4;
inline constexpr int kBiscuitRow = 7;  ///< Its top, and then its side.
}  // namespace atlas

/// The joints of runner.obj, which stands with its soles at the origin. Those in pairs are the right-hand ones.
namespace joint {
inline constexpr Vec3 kHip{0.13F, 0.68F, 0};
inline constexpr Vec3 kKnee{0.14F, 0.39F, 0};
inline constexpr Vec3 kWaist{0, 0.7F, 0};
inline constexpr Vec3 kShoulder{0.25F, 1.07F, 0};
inline constexpr Vec3 kElbow{0.31F, 0.86F, 0};
inline constexpr Vec3 kNeck{0, 1.17F, 0};
inline constexpr Vec3 kPigtail{0.38F, 1.5F, 0.14F};
inline constexpr Vec3 kPropeller{0, 2.02F, 0.03F};
inline constexpr Vec3 kScarf{0.05F, 1.16F, 0.18F};
/// The link of the scarf starts at the origin, and runs along +Z.
inline constexpr float kScarfLink = 0.17F;
}  // namespace joint

/// The gate's posts stand at x = -1 and 1 times this, before it is scaled to its platform.
inline constexpr float kGateReach = 5;
/// The bunting over a split gate, which is a unit wide, hangs from this height.
inline constexpr float kBuntingHeight = 8.6F;  ///< The camera passes under its lowest pennant.
inline constexpr float kPinwheelHeight = 5;

}  // namespace zygote::obstacles
