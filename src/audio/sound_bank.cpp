#include "audio/sound_bank.hpp"

#include <fmt/format.h>

#include "audio/ogg_loop.hpp"
#include "audio/signal.hpp"

namespace zygote::audio {

const Recording& SoundBank::find(const Path& file) {
  const auto [entry, isNew] = entries_.try_emplace(file);
  if (isNew) entry->second = load(file);
  if (entry->second.recording.empty()) throw Error(entry->second.problem);
  return entry->second.recording;
}

SoundBank::Entry SoundBank::load(const Path& file) const {
  try {
    // A small file can decode to gigabytes.
    constexpr std::size_t kMaxSeconds = 30;
    if (file.parent_path() != folder_ && OggLoop(file).length() > kMaxSeconds * kMixRate) {
      throw Error(file, fmt::format("a sound effect is at most {} seconds long", kMaxSeconds));
    }
    return {.recording = device_.decode(file)};
  } catch (const Error& error) {
    return {.problem = error.what()};
  }
}

}  // namespace zygote::audio
