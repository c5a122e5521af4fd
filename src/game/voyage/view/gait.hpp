#pragma once

#include <unordered_map>

#include "game/common/entity.hpp"
#include "game/voyage/view/frame_state.hpp"

namespace zygote::voyage {

/// The clips of a player's model, in their order there. Any other creature has only the first.
enum class SwimClip { Cruise, Dash, Turn, Hit };

/// How one creature is moving its body.
struct Gait {
  float cycles = 0;  ///< Through its clip, from 0 to 1.
  float rate = 0;    ///< Cycles a second.
  float swing = 1;   ///< Multiplies the clip's angles.
  Vec2 turning{0};   ///< Its rates of pitch and yaw, eased.
  float dash = 0;    ///< From 0 to 1: how far it has gone over from cruising to dashing.
  float flinch = 1;  ///< How far it is through the clip of a hit. At 1 that is over.

  /// One tick of a sperm's tail, which beats faster and wider with speed, and kicks on each stroke.
  void swim(const Swimmer& body);
  /// The same for a player, who also dashes and is hit.
  void race(const Player& player);
  /// One tick of a cell that moves faster when it is roused.
  void crawl(const Enemy& enemy);

  /// Poses it as it was `lag` seconds ago, trailing through its turn. `offset` is in cycles.
  void animate(Entity& entity, float lag, float offset = 0) const;
  /// A swimmer's placement with the bank of its turn and the wag of its head.
  Placement leaning(Placement placement, float lag) const;
};

class Gaits {
 public:
  void advance(const State& state);

  /// By its index in State::players.
  Gait ofPlayer(std::size_t index) const { return index < players_.size() ? players_[index] : Gait{}; }
  Gait of(const Enemy& enemy) const;

 private:
  std::vector<Gait> players_;
  std::unordered_map<Id, Gait> enemies_;
};

/// From 1 just after a stroke down to 0.
float kickOf(const Tail& tail);

bool isSperm(Species species);

}  // namespace zygote::voyage
