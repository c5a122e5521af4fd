// Short-lived specks in a thick fluid. They are only looks, so they have a random generator of their own.
#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "stage/frame.hpp"

namespace zygote {

/// What one burst of particles looks like and how it moves. particle_kinds.hpp names those in use.
struct ParticleKind {
  /// Each particle draws its own value from between the two.
  struct Range {
    float low = 0;
    float high = 0;
  };

  SpriteImage image = SpriteImage::Glow;
  int count = 1;
  Range life{1, 1};
  Range speed;
  Range radius{0.3F, 0.3F};
  float growth = 1;  ///< Its last radius over its first.
  float spread = 1;  ///< At 0 it flies along the burst's direction, and at 1 any way.
  Colour young{1};
  Vec3 old{1};  ///< The colour that it has turned to as it fades away.
  float radiance = 1;
  float streak = 0;  ///< It is drawn stretched over this many seconds of its motion.
};

struct Burst {
  Vec3 position{0};
  Vec3 direction = kUp;
  float scale = 1;  ///< Of sizes and speeds.
  Colour tint{1};
};

/// The fluid slows each particle evenly, so its whole path is known at birth: time passing moves nothing, and a
/// picture can be made of any instant.
class ParticleEng {
 public:
  /// Beyond this many, a new particle takes the place of the oldest.
  static constexpr std::size_t kCapacity = 1200;
  /// The share of its life after which a particle has stopped.
  static constexpr float kMovingShare = 0.7F;

  explicit ParticleEng(std::uint64_t seed = 1) : random_(seed) {}

  /// The kind must outlive its particles.
  void emit(const ParticleKind& kind, const Burst& burst);
  void advance(float seconds);
  /// Adds a sprite for each particle, as it was `secondsAgo`.
  void addSprites(std::vector<Sprite>& sprites, float secondsAgo = 0) const;

  std::size_t size() const { return particles_.size(); }

 private:
  struct Particle {
    const ParticleKind* kind = nullptr;
    Vec3 origin{0};
    Vec3 velocity{0};  ///< At birth.
    Colour tint{1};
    float radius = 0;
    float turn = 0;
    float life = 1;
    float age = 0;
  };

  static Sprite spriteOf(const Particle& particle, float age);

  Random random_;
  std::vector<Particle> particles_;  ///< The oldest first.
};

}  // namespace zygote
