// The plan of a cave: chambers on a grid, and the tunnels between neighbours.
#pragma once

#include "core/random.hpp"
#include "world/carver/sketch.hpp"

namespace zygote::voyage::endless {

struct Chamber {
  enum class Kind { Start, Main, Side, Arena, Hall };

  Kind kind = Kind::Main;
  Knot shape;
  Vec2 onward{1, 0};  ///< The way that a swimmer enters it.
};

struct Tunnel {
  std::size_t from = 0;  ///< Into FloorPlan::chambers, as is `to`, which is nearer to the exits.
  std::size_t to = 0;
  bool isShortcut = false;
};

struct FloorPlan {
  Vec2 extent{0};
  std::vector<Chamber> chambers;  ///< The main way in order, from the start to the hall, and then the side chambers.
  std::size_t hall = 0;
  std::vector<Tunnel> tunnels;
};

struct PlanRequest {
  std::size_t chambers = 0;  ///< On the main way, from 6 to 12.
  bool hasArena = false;     ///< Just before the hall, with no way round it.
  bool isLevel = false;
};

/// The main way is a walk that never crosses itself, so its ends are joined. There is always a loop: a side chamber
/// across one of its corners. Where it doubles back, a shortcut makes another.
FloorPlan drawFloorPlan(const PlanRequest& request, Random& random);

}  // namespace zygote::voyage::endless
