// What is to be heard. A NAME is sound/NAME.ogg, and a tune's is sound/music/NAME.ogg.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/algebra.hpp"

namespace zygote {

struct Sound {
  std::string name;
  std::optional<Vec3> position;  ///< With none, it is heard from everywhere.
  float volume = 1;
  float pitch = 1;
  bool tuned = false;               ///< Its pitch is a note of a scale, so the mixer must not vary it.
  std::optional<std::size_t> seat;  ///< In a race, whose pad it shakes.
};

struct Soundscape {
  Placement listener;
  std::string music;         ///< Loops. A change fades across, and an empty name fades out.
  float intensity = 0;       ///< From 0 to 1: how far the music has risen, in combat or a race.
  std::vector<Sound> cues;   ///< Each starts now, and plays once.
  std::vector<Sound> loops;  ///< Each plays for as long as its name stays listed.
};

struct SoundSettings {
  bool music = true;
  bool sound = true;
  float musicVolume = 0.8F;
  float soundVolume = 1;
};

}  // namespace zygote
