#pragma once

#include <map>
#include <mutex>
#include <string>
#include <thread>

#include "audio/device.hpp"

namespace zygote::audio {

/// Decoded effects. Those of the game's own `folder` are decoded by a thread of their own, so that neither starting up
/// nor a cue waits for them all.
class SoundBank {
 public:
  SoundBank(const SoundDevice& device, Path folder);

  /// The recording lives as long as the bank. If the file is missing or broken, every call throws the same Error.
  const Recording& find(const Path& file);

 private:
  struct Entry {
    std::once_flag loaded;
    Recording recording;
    std::string problem;
  };

  const Entry& load(const Path& file);
  void loadAll(const std::stop_token& stop);

  const SoundDevice& device_;
  Path folder_;
  std::mutex mutex_;  ///< Guards the map, but not what is in an entry.
  std::map<Path, Entry> entries_;
  std::jthread loader_;
};

}  // namespace zygote::audio
