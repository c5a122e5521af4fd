// Recording the real mix, and measuring what was recorded.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assetgen/sound/synth/stereo.hpp"
#include "audio/pipe.hpp"
#include "audio/sound_manager.hpp"
#include "support/files.hpp"

namespace zygote::test {

using Heard = std::vector<Vec2>;

/// Sets an environment variable for as long as it lives. No value removes it.
class Variable {
 public:
  Variable(const char* name, const std::optional<std::string>& value);
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;
  ~Variable();

 private:
  const char* name_;
  std::optional<std::string> before_;
};

/// A SoundManager whose device is SDL's disk driver, writing into a small pipe. The device can run only a few buffers
/// ahead of what has been heard, so the test sets the pace and nothing depends on the clock.
class Studio {
 public:
  explicit Studio(const Path& dataRoot = sourceRoot());
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;
  ~Studio();

  /// Plays the soundscape frame after frame, its cues only in the first, and returns what the device was given.
  Heard hear(float seconds, Soundscape soundscape, const SoundSettings& settings = {});
  /// Switches everything off, and waits for silence.
  void hush();

  const SoundManager& manager() const { return *manager_; }
  const std::vector<std::string>& warnings() const { return warnings_.messages; }

 private:
  Warnings warnings_;
  Pipe pipe_;
  std::optional<SoundManager> manager_;
};

/// A data root with sounds of the test's own.
class SoundFolder : public TempFolder {
 public:
  SoundFolder();

  /// `name` is as in "beep" or "music/tune".
  void add(const std::string& name, const synth::Signal& wave, Vec2 gain = Vec2(0.25F)) const;
};

/// The first seconds of a file, round and round.
Heard decode(const Path& file, float seconds);

std::span<const Vec2> between(const Heard& heard, float from, float to);
/// The root mean square of each channel.
Vec2 levels(std::span<const Vec2> heard);
float peak(std::span<const Vec2> heard);
/// The amplitude of one frequency in the left channel.
float strengthAt(std::span<const Vec2> heard, float frequency);
/// The largest third difference: tiny for low tones, and about twice the height of any jump.
float sharpestEdge(std::span<const Vec2> heard);

}  // namespace zygote::test
