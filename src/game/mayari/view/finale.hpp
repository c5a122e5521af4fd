// The last scene of a valley that has an ending: she flies from the portal to the moon, with the creatures round her,
// and the shards that she has gathered stream after.
#pragma once

#include "game/mayari/view/set_pieces.hpp"

namespace zygote::mayari {

/// Each page of the ending, and then the count of the shards, is shown for this long.
inline constexpr float kPageSeconds = 5.5F;

/// From touching the portal until the last scene has played out.
int farewellTicks(const Valley& valley);

class Finale {
 public:
  /// Nothing, unless she has reached the portal of a valley with an ending.
  static std::optional<Finale> of(const State& state, float blend);

  /// Of her feet.
  Placement her() const;
  /// It leaves the chase camera's place smoothly.
  Placement eye(const Placement& chase) const;
  void addTo(const SceneBuilder& scene, int shards) const;

 private:
  Vec3 pathAt(float seconds) const;

  Vec3 start_{0};
  float seconds_ = 0;
  float length_ = 0;
};

}  // namespace zygote::mayari
