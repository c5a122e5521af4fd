#include "audio/sound_bank.hpp"

namespace zygote::audio {

SoundBank::SoundBank(const SoundDevice& device, Path folder)
    : device_(device), folder_(std::move(folder)), loader_([this](const std::stop_token& stop) { loadAll(stop); }) {}

const Recording& SoundBank::find(const std::string& name) {
  const Entry& entry = load(name);
  if (entry.recording.empty()) throw Error(entry.problem);
  return entry.recording;
}

const SoundBank::Entry& SoundBank::load(const std::string& name) {
  std::unique_lock lock(mutex_);
  Entry& entry = entries_[name];
  lock.unlock();
  std::call_once(entry.loaded, [&] {
    try {
      entry.recording = device_.decode(folder_ / (name + ".ogg"));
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
    if (file->path().extension() == ".ogg") load(file->path().stem());
  }
}

}  // namespace zygote::audio
