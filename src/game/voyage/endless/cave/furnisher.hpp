#pragma once

#include "game/voyage/endless/cave/floor_plan.hpp"
#include "game/voyage/endless/cave/theme.hpp"
#include "game/voyage/endless/run.hpp"
#include "game/voyage/level/draft.hpp"

namespace zygote::voyage::endless {

inline constexpr float kPoolRadius = 24;

/// Fills the chambers and tunnels of a draft that has its world. The deeper the run, the more it puts in.
class Furnisher {
 public:
  Furnisher(Draft& draft, const Run& run, const Theme& theme, Random& random, const Warn& warn)
      : draft_(draft), run_(run), theme_(theme), random_(random), warn_(warn) {}

  void stage(const Chamber& chamber, Encounter encounter);
  void stageBoss(const Chamber& arena, Species boss);
  void decorate(const Chamber& chamber);

  /// `tunnel` names a passage of three knots.
  void obstruct(const std::string& tunnel, Obstacle obstacle);
  void makeShortcut(const std::string& tunnel);
  void bar(const std::string& tunnel, Barrier::Kind kind, float knot);

 private:
  /// `offset` is in the chamber's radii: to the right, and onward. It is drawn inward until there is room.
  Place spotIn(const Chamber& chamber, Vec2 offset, float height) const;
  Place anywhereIn(const Chamber& chamber);
  /// How many of a kind of enemy make up this `share` of a chamber's strength.
  int headcount(Species species, float share);
  void addEnemies(const Chamber& chamber, Species species, float share, Repose repose = Repose::Awake);
  void addFood(const Chamber& chamber);
  void addRisk(const Chamber& chamber);
  void addWheel(const Place& place, std::optional<float> heading, float scale);
  void addArms(const Chamber& chamber);
  void addDebris(const Chamber& chamber);
  void addCrypt(const Chamber& chamber, float share);
  /// Loads the model, if nothing has used it yet.
  std::size_t lookOf(std::string_view model, bool collides = true);

  Draft& draft_;
  const Run& run_;
  const Theme& theme_;
  Random& random_;
  const Warn& warn_;
};

}  // namespace zygote::voyage::endless
