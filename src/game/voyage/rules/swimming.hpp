// How a sperm moves. The player, the racers and the fighters all swim by these rules.
#pragma once

#include <optional>

#include "game/voyage/rules/state.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {

constexpr Side opposite(Side side) {
  return side == Side::Left ? Side::Right : Side::Left;
}

/// Beats the tail to one side, and returns the push: 0 if it was already there, and 1 at best.
float stroke(Swimmer& body, Side side, float strength = 1);

/// Strokes whenever that is due, to keep up `rate` strokes a second.
void strokeAtRate(Swimmer& body, float rate);

/// Turns for one tick. `stick` is pitch up, yaw left and roll left, each from -1 to 1.
void turn(Swimmer& body, Vec3 stick);

/// The roll input that brings a body's top upward.
float levellingRoll(const Placement& placement);

struct Medium {
  const World* world = nullptr;  ///< Null lets the body through the walls.
  Vec3 flow{0};
  float thickness = 1;  ///< Multiplies the drag.
  bool sticky = false;
};

struct Bump {
  Contact contact;
  float speed = 0;  ///< Into the wall.
};

/// Moves for one tick against drag, and says which wall was met. A sticky one holds the body until it points away.
std::optional<Bump> glide(Swimmer& body, const Medium& medium);

/// The water's flow as a sperm feels it.
Vec3 flowOn(const Swimmer& body, const Level& level, const Heart& heart);

/// Moves a body by `shift`, or as far as the cave allows. A null world allows anything.
void nudge(Body& body, Vec3 shift, const World* world);

}  // namespace zygote::voyage
