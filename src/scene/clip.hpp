#pragma once

#include <vector>

#include "core/error.hpp"
#include "scene/model.hpp"

namespace zygote {

inline constexpr float kClipFramesPerSecond = 30;

/// A looping animation, ready to play: every joint of its model has angles at every frame. Read-only.
class Clip {
 public:
  int frames() const;

  /// The pose at any frame, whole or not. Frames beyond either end wrap round.
  void sample(float frame, Pose& pose) const;
};

/// Reads a KEY file and interpolates it to every frame.
Clip loadClip(const Path& file, const Model& model, const Warn& warn);

}  // namespace zygote
