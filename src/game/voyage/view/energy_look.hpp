#pragma once

#include "game/voyage/rules/event.hpp"
#include "game/voyage/view/scene_builder.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {

/// How the person earns and spends energy. All that is earned is gold, and flows into the body. Unlike particles, these
/// sights keep up with the swimmer.
class EnergyLook {
 public:
  /// `events` are the person's own.
  void watch(const Level& level, const State& state, const Events& events);
  void paint(const SceneBuilder& scene) const;

  /// The wall that the person is skimming, if any.
  const std::optional<Contact>& skimmed() const { return skimmed_; }

 private:
  /// It spreads from the head.
  struct Ring {
    float radius = 1;
    float age = 0;  ///< Negative while it waits.
    float strength = 1;
  };

  /// It flies to the head along an arc.
  struct Spark {
    Vec3 from{0};  ///< Both are offsets from the head.
    Vec3 bow{0};
    float age = 0;
  };

  void release(Vec3 offset, int sparks);

  std::vector<Ring> rings_;
  std::vector<Spark> sparks_;
  std::optional<Contact> skimmed_;
  Random random_;
};

}  // namespace zygote::voyage
