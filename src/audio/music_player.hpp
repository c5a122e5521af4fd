#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "audio/ogg_loop.hpp"

namespace zygote::audio {

/// NAME.ogg, and NAME_rise.ogg if there is one of the same length: a layer that is heard as the intensity rises.
struct Tune {
  Tune(std::string tuneName, const Path& file, const Path& riseFile);

  std::string name;
  OggLoop base;
  std::optional<OggLoop> rise;
};

/// The tune that is playing, and those that are still fading out.
class MusicPlayer {
 public:
  /// Fades across to a tune, or out if there is none. Two tunes of exactly one length are taken for arrangements of
  /// one piece, and the second carries on from where the first has got to.
  void change(std::optional<Tune> tune);
  void setIntensity(float intensity);
  /// Lets go of tunes that have faded out, and returns the files that have turned out to be damaged.
  std::vector<Path> tidy();
  void addTo(std::span<Vec2> mix);

  /// Its name, or nothing.
  std::string playing() const;

 private:
  struct Deck {
    Tune tune;
    Fader fader;
    Fader rise;
  };

  std::vector<Deck> decks_;  ///< Oldest first.
  std::vector<Vec2> base_;
  std::vector<Vec2> rise_;
};

}  // namespace zygote::audio
