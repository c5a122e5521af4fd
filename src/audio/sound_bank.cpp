#include "audio/sound_bank.hpp"

#include <fmt/format.h>

#include "audio/ogg_loop.hpp"
#include "audio/signal.hpp"

namespace zygote::audio {

SoundBank::SoundBank(const SoundDevice& device, Path folder)
    : device_(device), folder_(std::move(folder)), loader_([this](const std::stop_token& stop) { loadAll(stop); }) {}

const Recording& SoundBank::find(const Path& file) {
  const Entry& entry = load(file);
  if (entry.recording.empty()) throw Error(entry.problem);
  return entry.recording;
}

const SoundBank::Entry& SoundBank::load(const Path& file) {
  std::unique_lock lock(mutex_);
  Entry& entry = entries_[file];
  lock.unlock();
  std::call_once(entry.loaded, [&] {
    try {
      // A small file can decode to gigabytes.
      constexpr std::size_t kMaxSeconds = 30;
      if (file.parent_path() != folder_ && OggLoop(file).length() > kMaxSeconds * kMixRate) {
        throw Error(file, fmt::format("a sound effect is at most {} seconds long", kMaxSeconds));
      }
      entry.recording = device_.decode(file);
    } catch (const Error& error) {
      entry.problem = error.what();
    }
  });
  return entry;
}

void SoundBank::loadAll(const std::stop_token& stop) {
  // A folder that can't be listed is reported later, by each sound that is asked for.
  std::error_code unlisted;
  for (std::filesystem::directory_iterator file(folder_, unlisted), end; file != end; file.increment(unlisted)) {
    if (stop.stop_requested()) return;
    if (file->path().extension() == ".ogg") load(file->path());
  }
}

}  // namespace zygote::audio
