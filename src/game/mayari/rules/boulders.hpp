// The boulders of one puzzle. Invariant: each is in play, on its way to a seat, or seated, so none is ever used up.
#pragma once

#include "game/mayari/level/valley.hpp"
#include "game/mayari/rules/shadows.hpp"

namespace zygote::mayari {

struct Boulder {
  enum class Phase { Rolling, Gliding, Seated };

  Body body;
  Vec3 home{0};  ///< Of its centre.
  Phase phase = Phase::Rolling;
  physics::BodyId id{};  ///< It has no body while it glides.
  std::size_t seat = 0;
  int ticksLost = 0;
  int ticksIdle = 0;
};

class Boulders {
 public:
  Boulders(const BoulderPuzzle& puzzle, physics::PhysicsWorld& simulation, bool solved);

  /// Before the simulation's step: she rolls the one that she runs into. Says whether there is one.
  bool push(physics::PhysicsWorld& simulation, const Player& player, const Input& input);
  /// Also before it: a boulder on a shadow keeps to the middle, as in a gutter.
  void guide(physics::PhysicsWorld& simulation, const Wedge& shadow);
  /// After it. `sea` is the height of the tide.
  void settle(physics::PhysicsWorld& simulation, const Terrain& terrain, float sea, Events& events);

  const BoulderPuzzle& plan() const { return *plan_; }
  const std::vector<Boulder>& all() const { return boulders_; }
  bool solved() const;

  void addTo(StateHash& hash) const;

 private:
  void roll(Boulder& boulder, physics::PhysicsWorld& simulation, float waterLevel, Events& events);
  void glide(Boulder& boulder, physics::PhysicsWorld& simulation, Events& events);
  void seat(Boulder& boulder, physics::PhysicsWorld& simulation);
  Vec3 seatedCentre(const Boulder& boulder) const;

  const BoulderPuzzle* plan_;
  std::vector<Boulder> boulders_;
  std::size_t seatsTaken_ = 0;
};

}  // namespace zygote::mayari
