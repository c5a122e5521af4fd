#include "stage/particle_eng.hpp"

#include <algorithm>

namespace zygote {

void ParticleEng::emit(const ParticleKind& kind, const Burst& burst) {
  const auto draw = [this](ParticleKind::Range range) { return random_.between(range.low, range.high); };
  for (int index = 0; index < kind.count; ++index) {
    const Vec3 heading = directionOr(glm::mix(burst.direction, random_.direction(), kind.spread), kUp);
    particles_.push_back({.kind = &kind,
                          .origin = burst.position,
                          .velocity = heading * draw(kind.speed) * burst.scale,
                          .tint = burst.tint,
                          .radius = draw(kind.radius) * burst.scale,
                          .turn = random_.between(0, kTau),
                          .life = draw(kind.life)});
  }
  if (particles_.size() > kCapacity) particles_.erase(particles_.begin(), particles_.end() - kCapacity);
}

void ParticleEng::advance(float seconds) {
  for (Particle& particle : particles_) particle.age += seconds;
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void ParticleEng::addSprites(std::vector<Sprite>& sprites, float secondsAgo) const {
  for (const Particle& particle : particles_) {
    if (particle.age >= secondsAgo) sprites.push_back(spriteOf(particle, particle.age - secondsAgo));
  }
}

Sprite ParticleEng::spriteOf(const Particle& particle, float age) {
  const ParticleKind& kind = *particle.kind;
  const float lived = age / particle.life;
  // Speed falls as the square of the moving time that is left, so the distance covered is a cubic.
  const float movingSeconds = particle.life * kMovingShare;
  const float left = std::max(0.0F, 1 - age / movingSeconds);
  const float travelled = 1 - left * left * left;
  const Colour colour{glm::mix(Vec3(kind.young), kind.old, lived), kind.young.a * (1 - lived * lived)};
  return {.position = particle.origin + particle.velocity * (travelled * movingSeconds / 3),
          .radius = particle.radius * glm::mix(1.0F, kind.growth, (travelled + lived) / 2),
          .colour = colour * particle.tint,
          .image = kind.image,
          .turn = particle.turn,
          .radiance = kind.radiance,
          .streak = particle.velocity * (left * left * kind.streak)};
}

}  // namespace zygote
