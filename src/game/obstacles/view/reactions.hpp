// What an event looks and sounds like.
#pragma once

#include "core/random.hpp"
#include "game/obstacles/rules/course.hpp"
#include "game/obstacles/rules/event.hpp"
#include "stage/particle_eng.hpp"
#include "stage/soundscape.hpp"

namespace zygote::obstacles {

/// `heading` is the runner's.
void sprinkle(ParticleEng& particles, const Course& course, const Event& event, Vec3 heading);
void kickUpDust(ParticleEng& particles, Vec3 feet);
/// Air that rushes past a runner who is boosted.
void addSlipstream(ParticleEng& particles, Vec3 position, Vec3 heading);
/// What a diver leaves behind her hands.
void addContrail(ParticleEng& particles, Vec3 position);
/// One streak of a fan's wind.
void addGust(ParticleEng& particles, const Track& track, const Toy& fan, Random& random);

/// `streak` counts the stars that have been taken in quick succession. Each rings higher than the last.
std::optional<Sound> soundOf(const Course& course, const Event& event, int streak);

}  // namespace zygote::obstacles
