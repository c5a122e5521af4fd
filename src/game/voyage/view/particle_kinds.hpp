// Every kind of particle. White ones take their colour from the burst's tint.
#pragma once

#include "stage/particle_eng.hpp"

namespace zygote::particle {

// clang-format off
/// What a shot leaves behind it.
inline constexpr ParticleKind kShot{
    .image = SpriteImage::Star, .count = 1, .life = {0.25F, 0.45F}, .speed = {0.5F, 3}, .radius = {0.25F, 0.45F},
    .growth = 0.3F, .young = {1, 1, 1, 0.9F}, .old = {0.4F, 0.5F, 0.7F}, .radiance = 0.5F};

/// Droplets that splash back off a wall.
inline constexpr ParticleKind kWallHit{
    .image = SpriteImage::Droplet, .count = 12, .life = {0.6F, 1.1F}, .speed = {6, 20}, .radius = {0.1F, 0.28F},
    .growth = 0.7F, .spread = 0.48F, .young = {1, 1, 1, 0.95F}, .old = {0.8F, 0.6F, 0.6F}, .radiance = 0.7F};

inline constexpr ParticleKind kEnemyHit{
    .image = SpriteImage::Spark, .count = 12, .life = {0.3F, 0.6F}, .speed = {18, 40}, .radius = {0.25F, 0.45F},
    .growth = 0.5F, .spread = 0.75F, .young = {1, 0.85F, 0.5F, 1}, .old = {1, 0.45F, 0.15F},
    .radiance = 0.5F, .streak = 0.03F};

/// The scraps of a burst membrane.
inline constexpr ParticleKind kExplosion{
    .image = SpriteImage::Shard, .count = 26, .life = {0.9F, 1.8F}, .speed = {5, 20}, .radius = {0.2F, 0.55F},
    .growth = 0.6F, .young = {1, 1, 1, 1}, .old = {0.7F, 0.6F, 0.7F}, .radiance = 0.75F};

/// A stain that spreads in the water.
inline constexpr ParticleKind kMist{
    .image = SpriteImage::Cloud, .count = 3, .life = {0.8F, 1.4F}, .speed = {2, 5}, .radius = {0.7F, 1.1F},
    .growth = 2.2F, .young = {1, 1, 1, 0.45F}, .old = {0.6F, 0.5F, 0.6F}, .radiance = 0.85F};

inline constexpr ParticleKind kFlash{
    .image = SpriteImage::Glow, .life = {0.2F, 0.2F}, .radius = {1.6F, 1.6F}, .growth = 1.5F, .radiance = 0.6F};

inline constexpr ParticleKind kRipple{
    .image = SpriteImage::Ring, .life = {0.55F, 0.55F}, .radius = {0.6F, 0.6F}, .growth = 6,
    .young = {1, 1, 1, 0.7F}, .old = {0.5F, 0.5F, 0.6F}};

/// The eddies that a tail's stroke sheds.
inline constexpr ParticleKind kWake{
    .image = SpriteImage::Bubble, .count = 4, .life = {0.4F, 0.8F}, .speed = {4, 12}, .radius = {0.05F, 0.13F},
    .growth = 1.2F, .spread = 0.42F, .young = {0.8F, 0.95F, 1, 0.7F}, .old = {0.5F, 0.7F, 1}};

inline constexpr ParticleKind kFizz{
    .image = SpriteImage::Bubble, .count = 3, .life = {0.5F, 1}, .speed = {6, 14}, .radius = {0.12F, 0.3F},
    .growth = 1.5F, .spread = 0.45F};

/// Struck off a wall by a swimmer who skims it.
inline constexpr ParticleKind kSkimSpark{
    .image = SpriteImage::Spark, .count = 3, .life = {0.3F, 0.6F}, .speed = {22, 48}, .radius = {0.25F, 0.5F},
    .growth = 0.5F, .spread = 0.45F, .young = {1, 1, 0.8F, 1}, .old = {1, 0.85F, 0.2F},
    .radiance = 0.5F, .streak = 0.04F};

/// For something gained.
inline constexpr ParticleKind kSparkle{
    .image = SpriteImage::Star, .count = 18, .life = {0.6F, 1.2F}, .speed = {6, 16}, .radius = {0.2F, 0.45F},
    .growth = 0.4F};
// clang-format on

}  // namespace zygote::particle
