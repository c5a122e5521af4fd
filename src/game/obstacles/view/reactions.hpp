// What an event looks and sounds like.
#pragma once

#include "game/obstacles/rules/event.hpp"
#include "stage/particle_eng.hpp"
#include "stage/soundscape.hpp"

namespace zygote::obstacles {

void sprinkle(ParticleEng& particles, const Event& event);
void kickUpDust(ParticleEng& particles, Vec3 feet);
/// Air that rushes past a runner who is boosted.
void addSlipstream(ParticleEng& particles, Vec3 position);

/// `streak` counts the stars that have been taken in quick succession. Each rings higher than the last.
std::optional<Sound> soundOf(const Event& event, int streak);

}  // namespace zygote::obstacles
