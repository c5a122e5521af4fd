// What each colour means, in the water and on the HUD alike. Friends are cool and bright, and foes are hot.
#pragma once

#include "game/voyage/rules/state.hpp"

namespace zygote::voyage::hue {

inline constexpr Colour kSelf{0.55F, 0.92F, 1, 1};
inline constexpr Colour kEnzyme{0.45F, 1, 0.78F, 1};
inline constexpr Colour kGlucose{1, 0.93F, 0.62F, 1};
inline constexpr Colour kMutation{0.85F, 0.6F, 1, 1};
inline constexpr Colour kBeacon{1, 0.8F, 0.42F, 1};
inline constexpr Colour kThreat{1, 0.3F, 0.2F, 1};
inline constexpr Colour kAcid{0.62F, 0.95F, 0.12F, 1};
inline constexpr Colour kEnergy{1, 0.85F, 0.2F, 1};
inline constexpr Colour kSilk{0.85F, 0.7F, 1, 1};
inline constexpr Colour kStream{0.55F, 0.95F, 1, 1};
inline constexpr Colour kAdverseStream{1, 0.5F, 0.38F, 1};
inline constexpr Colour kLamplight{1, 0.72F, 0.36F, 1};
/// Of a valve.
inline constexpr Colour kOpen{0.2F, 1, 0.45F, 1};
inline constexpr Colour kClosing{1, 0.7F, 0.05F, 1};
inline constexpr Colour kShut{1, 0.1F, 0.08F, 1};
inline constexpr Colour kWhite{1};

constexpr Colour of(const Player& player) {
  return player.colour ? Colour(*player.colour, 1) : kSelf;
}

constexpr Colour of(Species species) {
  switch (species) {
    case Species::Fighter: return {1, 0.36F, 0.22F, 1};
    case Species::Racer: return {0.72F, 0.6F, 1, 1};
    case Species::Neutrophil: return {1, 0.4F, 0.72F, 1};
    case Species::Antibody: return {0.95F, 0.95F, 0.25F, 1};
    case Species::Macrophage: return {1, 0.45F, 0.3F, 1};
    case Species::Caster:
    case Species::Swarm: return {0.8F, 0.6F, 1, 1};
  }
  return kThreat;
}

constexpr Colour of(PickupKind kind) {
  switch (kind) {
    case PickupKind::Glucose: return kGlucose;
    case PickupKind::Zinc: return kEnzyme;
    case PickupKind::Mutation: return kMutation;
    case PickupKind::Atp: return kEnergy;
    case PickupKind::Secret: return kWhite;
  }
  return kWhite;
}

constexpr Colour of(Shooter shooter) {
  if (shooter == Shooter::Caster) return kSilk;
  return shooter == Shooter::Player ? kEnzyme : kThreat;
}

}  // namespace zygote::voyage::hue
