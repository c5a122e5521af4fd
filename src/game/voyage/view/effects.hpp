#pragma once

#include "game/voyage/rules/event.hpp"
#include "game/voyage/view/enemy_look.hpp"
#include "stage/particle_eng.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {

/// The particles, brief lights and husks that events leave in the water.
class Effects {
 public:
  /// `events` include those that befell rivals.
  void watch(const Level& level, const State& state, const Events& events);
  void strikeSparks(const Player& skimmer, const Contact& wall);
  void paint(const SceneBuilder& scene) const;

  std::size_t particleCount() const { return particles_.size(); }

 private:
  struct Flare {
    Vec3 position{0};
    Colour colour{1};
    float reach = 0;
    float strength = 1;
  };

  void reactToPlayer(const Level& level, const State& state, const Event& event);
  void reactToRival(const State& state, const Event& event);
  void reactToMove(const Player& player, const Event& event);
  void reactToMechanism(const Level& level, const Event& event);
  void reactToFight(const Level& level, const Event& event);
  void reactToLevel(const State& state, const Event& event);
  void leaveTrails(const Level& level, const State& state);
  void explode(Vec3 position, float radius, Colour colour);
  void celebrate(Vec3 position, float scale, Colour colour);

  ParticleEng particles_;
  std::vector<Flare> flares_;
  std::vector<Husk> husks_;
};

/// How hard an event shakes the camera, from 0 to 1.
float joltOf(const Event& event, Vec3 player);

}  // namespace zygote::voyage
