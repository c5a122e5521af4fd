// A wave that travels down a chain of joints, as it does down a flagellum, turned into ordinary keys.
#pragma once

#include <span>

#include "scene/key_file.hpp"

namespace zygote {

/// Angles are in degrees, since they are what the animator types and the file records.
struct Wave {
  float amplitude = 8;      ///< How far the first joint swings each way.
  float growth = 2.5F;      ///< The last joint swings this many times as far.
  float wavelength = 0.9F;  ///< In lengths of the chain.
  float plane = 0;          ///< 0 swings about y, and 90 about x.
  float roundness = 0;      ///< At 0 the wave is flat, and at 1 or -1 a corkscrew.
  int beats = 1;            ///< In one loop of the clip. A whole number, so the loop has no seam.
  int spacing = 2;          ///< Frames from one key to the next.

  bool operator==(const Wave&) const = default;
};

/// Replaces the keys of the joints in `chain`, root first, and records the settings in a comment.
void applyWave(KeyFile& keys, const Model& model, std::span<const std::size_t> chain, const Wave& wave);

/// A joint and all the joints below it.
std::vector<std::size_t> chainFrom(const Model& model, std::size_t joint);

}  // namespace zygote
