#include "stage/particle_eng.hpp"

#include <gtest/gtest.h>

#include <set>

#include "game/voyage/view/particle_kinds.hpp"

namespace zygote {
namespace {

constexpr float kStep = 0.01F;

std::vector<Sprite> spritesOf(const ParticleEng& particles, float secondsAgo = 0) {
  std::vector<Sprite> sprites;
  particles.addSprites(sprites, secondsAgo);
  return sprites;
}

/// One particle of the kind at every step of its life.
std::vector<Sprite> lifeOf(ParticleKind kind, std::uint64_t seed) {
  kind.count = 1;
  ParticleEng particles(seed);
  particles.emit(kind, {});
  std::vector<Sprite> life;
  for (; particles.size() > 0; particles.advance(kStep)) particles.addSprites(life);
  return life;
}

constexpr std::array kMainKinds{particle::kShot, particle::kWallHit, particle::kEnemyHit, particle::kExplosion};

TEST(ParticleEng, TheMainKindsHaveDifferentPictures) {
  std::set<SpriteImage> images;
  for (const ParticleKind& kind : kMainKinds) images.insert(lifeOf(kind, 1).front().image);
  EXPECT_EQ(images.size(), kMainKinds.size());
}

TEST(ParticleEng, EachParticleHasItsOwnTurn) {
  ParticleEng particles;
  particles.emit(particle::kExplosion, {});
  std::set<float> turns;
  for (const Sprite& sprite : spritesOf(particles)) turns.insert(sprite.turn);
  EXPECT_EQ(turns.size(), static_cast<std::size_t>(particle::kExplosion.count));
}

TEST(ParticleEng, AParticleSlowsStopsAndFadesBeforeItDies) {
  for (const ParticleKind& kind : kMainKinds) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      const std::vector<Sprite> life = lifeOf(kind, seed);
      float lastStride = glm::distance(life[0].position, life[1].position);
      EXPECT_GT(lastStride, 0);
      for (std::size_t step = 1; step < life.size(); ++step) {
        const float stride = glm::distance(life[step - 1].position, life[step].position);
        ASSERT_LE(stride, lastStride + 1e-5F);
        ASSERT_LT(life[step].colour.a, life[step - 1].colour.a);
        lastStride = stride;
      }
      EXPECT_EQ(life[life.size() * 4 / 5].position, life.back().position);
      EXPECT_LT(life.back().colour.a, 0.1F);
    }
  }
}

TEST(ParticleEng, ASplashLeavesTheWall) {
  ParticleEng particles;
  for (int burst = 0; burst < 20; ++burst) particles.emit(particle::kWallHit, {.direction = kRight});
  particles.advance(0.3F);
  for (const Sprite& sprite : spritesOf(particles)) EXPECT_GT(sprite.position.x, 0);
}

TEST(ParticleEng, AnEarlierInstantIsDrawnAsItWas) {
  ParticleEng particles;
  particles.emit(particle::kExplosion, {});
  particles.advance(0.125F);
  const std::vector<Sprite> then = spritesOf(particles);
  particles.advance(0.125F);
  particles.emit(particle::kFlash, {});
  const std::vector<Sprite> again = spritesOf(particles, 0.125F);
  ASSERT_EQ(again.size(), then.size());
  for (std::size_t index = 0; index < then.size(); ++index) EXPECT_EQ(again[index].position, then[index].position);
}

TEST(ParticleEng, WhenFullTheOldestMakeRoom) {
  ParticleEng particles;
  particles.emit(particle::kFlash, {});
  for (int burst = 0; burst < 200; ++burst) particles.emit(particle::kExplosion, {});
  particles.emit(particle::kRipple, {});
  const std::vector<Sprite> sprites = spritesOf(particles);
  EXPECT_EQ(sprites.size(), ParticleEng::kCapacity);
  EXPECT_EQ(sprites.front().image, particle::kExplosion.image);
  EXPECT_EQ(sprites.back().image, particle::kRipple.image);
}

}  // namespace
}  // namespace zygote
