// What the console can say of an effect. It all comes from the variable's declaration in settings.cpp: an effect is a
// switch or a choice that changes the RenderSettings, and Command::needs lists what it can't show without.
#pragma once

#include "session/settings.hpp"

namespace zygote {

/// Such as "bloom is off". Empty if nothing keeps the effect from showing in this scene.
std::string whyHidden(const Console& console, const Command& effect, const Frame& scene);

/// The two halves of `compare`.
struct EffectPair {
  struct Side {
    std::string label;  ///< The statement that would give it, such as "bloom off".
    RenderSettings render;

    bool operator==(const Side&) const = default;
  };

  Side with;
  Side without;

  bool operator==(const EffectPair&) const = default;
};

Words effectNames();

/// The settings as they stand, but for one of `effectNames`.
EffectPair withAndWithout(const Settings& settings, const std::string& effect);

}  // namespace zygote
