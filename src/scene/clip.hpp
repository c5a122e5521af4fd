#pragma once

#include <vector>

#include "core/error.hpp"
#include "scene/key_file.hpp"
#include "scene/model.hpp"

namespace zygote {

inline constexpr float kClipFramesPerSecond = 30;

/// A looping animation, ready to play: every joint of its model has angles at every frame. Read-only.
class Clip {
 public:
  /// One frame, at the initial angles of any model.
  Clip() = default;
  /// Throws an Error if the keys break their invariants, or would fill too much memory.
  Clip(const KeyFile& keys, const Model& model);

  int frames() const { return frames_; }

  /// The pose at any frame, whole or not. Frames beyond either end wrap round.
  void sample(float frame, Pose& pose) const;

 private:
  int frames_ = 1;
  std::vector<std::vector<Vec2>> angles_;  ///< For each joint: at every frame, or just once if it never moves.
};

/// Reads a KEY file and interpolates it to every frame.
Clip loadClip(const Path& file, const Model& model, const Warn& warn);

/// A joint's angles at a frame from 0 up to `keys.frames`: its keys clamped, then interpolated, across the wrap too.
Vec2 anglesAt(const KeyFile& keys, const Joint& joint, float frame);

/// Writes the clip as a KEY file with every joint keyed at every frame, a frame at a time, as it may be huge.
void bake(const Clip& clip, const Model& model, const std::function<void(std::string_view text)>& write);

}  // namespace zygote
