// A person's place in a race on one screen.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "core/algebra.hpp"

namespace zygote {

inline constexpr std::size_t kMinSeats = 2;
inline constexpr std::size_t kMaxSeats = 4;
/// A head start in strength: each step makes that player's strokes 5% stronger, and the damage they take 15% less.
inline constexpr int kMaxHandicap = 3;

struct Seat {
  int colour = 0;    ///< Of kSeatColours.
  int handicap = 0;  ///< From 0 to kMaxHandicap.

  bool operator==(const Seat&) const = default;
};

struct SeatColour {
  std::string_view name;
  Vec3 colour;
};

/// None is a rival's. The first four are the easiest to tell apart.
inline constexpr std::array<SeatColour, 6> kSeatColours{{
    {"Aqua", rgb(0x2ff3e6)},
    {"Cherry", rgb(0xff2d55)},
    {"Pearl", rgb(0xf4f1ff)},
    {"Violet", rgb(0x8a63ff)},
    {"Rose", rgb(0xffa6cf)},
    {"Lime", rgb(0xc8ff1f)},
}};

}  // namespace zygote
