#pragma once

#include <map>
#include <string>

#include "audio/device.hpp"

namespace zygote::audio {

/// Effects, each decoded when it is first heard. That takes a few milliseconds, and a level needs only a few of them.
class SoundBank {
 public:
  /// `folder` holds the game's own.
  SoundBank(const SoundDevice& device, Path folder) : device_(device), folder_(std::move(folder)) {}

  /// The recording lives as long as the bank. If the file is missing or broken, every call throws the same Error.
  const Recording& find(const Path& file);

 private:
  struct Entry {
    Recording recording;
    std::string problem;
  };

  Entry load(const Path& file) const;

  const SoundDevice& device_;
  Path folder_;
  std::map<Path, Entry> entries_;
};

}  // namespace zygote::audio
