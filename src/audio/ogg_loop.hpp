#pragma once

#include <memory>
#include <span>

#include "audio/signal.hpp"
#include "core/error.hpp"

struct OggVorbis_File;
struct _SDL_AudioStream;

namespace zygote::audio {

/// An Ogg Vorbis file, mono or stereo at any rate, decoded a little at a time and round and round.
/// SDL2_mixer streams only one piece of music at a time, but a cross-fade of two tunes with their layers needs four.
class OggLoop {
 public:
  explicit OggLoop(const Path& file);

  /// If the file turns out to be damaged, the rest is silence.
  void read(std::span<Vec2> output);

  /// Moves to where another loop of the same length has got to.
  void follow(const OggLoop& other);

  bool damaged() const { return damaged_; }
  std::size_t length() const { return length_; }  ///< In instants, at kMixRate.
  const Path& file() const { return file_; }

 private:
  struct Closer {
    void operator()(OggVorbis_File* decoder) const;
  };

  /// At the file's own rate.
  void decode(std::span<Vec2> output);

  Path file_;
  std::unique_ptr<OggVorbis_File, Closer> decoder_;
  std::shared_ptr<_SDL_AudioStream> resampler_;  ///< Null if that is kMixRate.
  std::size_t length_ = 0;
  bool damaged_ = false;
};

}  // namespace zygote::audio
