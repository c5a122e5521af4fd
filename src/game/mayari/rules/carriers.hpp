// Rafts and creatures: platforms that move, and take her with them.
#pragma once

#include "game/mayari/level/valley.hpp"
#include "game/mayari/rules/player.hpp"

namespace zygote::mayari {

/// The hour, and what follows from it.
struct Conditions {
  bool night = false;
  float tide = 0;      ///< From 0 at the ebb to 1 at the flood.
  Vec2 calledFrom{0};  ///< Where she last called the night.
};

/// The height of the sea's surface, or Terrain::kDry.
float seaLevel(const Terrain& terrain, float tide);

class CarrierState {
 public:
  /// All that it remembers.
  struct Whereabouts {
    Vec3 top{0};
    float heading = 0;
    float swum = 0;  ///< Along its route, in all.
  };

  /// The terrain must outlive it.
  CarrierState(const Carrier& carrier, const Terrain& terrain, physics::PhysicsWorld& simulation);

  /// Before the simulation's step. A creature that she has not `met` stays at home.
  void tick(physics::PhysicsWorld& simulation, const Player& player, const Conditions& conditions, bool met);
  void sendHome(physics::PhysicsWorld& simulation, const Conditions& conditions);
  void restore(physics::PhysicsWorld& simulation, const Whereabouts& whereabouts);

  const Carrier& plan() const { return *plan_; }
  const Whereabouts& whereabouts() const { return now_; }
  const Whereabouts& previous() const { return before_; }
  Vec3 top() const { return now_.top; }
  Vec3 velocity() const { return (now_.top - before_.top) / kTickSeconds; }
  bool carries(const Player& player) const { return player.standingOn() == body_; }

 private:
  Vec3 afloat(Vec2 place, float tide) const;
  Vec3 onRoute(float swum) const;
  void steer(const physics::PhysicsWorld& simulation, const Player& player, float tide);
  /// Above 0 where a swan may not go, and the more so the farther in.
  float trespass(const physics::PhysicsWorld& simulation, Vec2 place, float tide) const;
  Placement bodyPlacement() const;

  const Carrier* plan_;
  const Terrain* terrain_;
  std::vector<float> distances_;  ///< Along the route, to each of its points.
  Whereabouts now_;
  Whereabouts before_;
  physics::BodyId body_{};
};

}  // namespace zygote::mayari
