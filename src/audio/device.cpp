#include "audio/device.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fcntl.h>
#include <unistd.h>

#include <memory>

#include "core/file.hpp"

namespace zygote::audio {
namespace {

/// 23 ms: short enough to feel immediate, and long enough to survive a software renderer on every core.
constexpr int kBufferInstants = 1024;
constexpr std::size_t kMaxEffectBytes = 16 * kMebibyte;

/// Discards standard error while it lives. ALSA prints a screenful there when it finds no card.
class MutedErrors {
 public:
  MutedErrors() : saved_(::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    if (saved_ < 0) return;
    const int sink = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (sink < 0) return;
    ::dup2(sink, STDERR_FILENO);
    ::close(sink);
  }
  MutedErrors(const MutedErrors&) = delete;
  MutedErrors& operator=(const MutedErrors&) = delete;
  ~MutedErrors() {
    if (saved_ < 0) return;
    ::dup2(saved_, STDERR_FILENO);
    ::close(saved_);
  }

 private:
  int saved_;
};

void fillBuffer(void* source, Uint8* buffer, int bytes) {
  const std::span<Pcm> output(reinterpret_cast<Pcm*>(buffer), static_cast<std::size_t>(bytes) / sizeof(Pcm));
  (*static_cast<SoundDevice::Source*>(source))(output);
}

}  // namespace

SoundDevice::SoundDevice(Source source) : source_(std::move(source)) {
  const MutedErrors muted;
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) throw Error(SDL_GetError());
  // No change of format is allowed: if the hardware wants another, SDL converts.
  if (Mix_OpenAudioDevice(kMixRate, AUDIO_S16SYS, 2, kBufferInstants, nullptr, 0) != 0) {
    const std::string cause = Mix_GetError();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    throw Error(cause);
  }
  Mix_Init(MIX_INIT_OGG);
  Mix_HookMusic(fillBuffer, &source_);
}

SoundDevice::~SoundDevice() {
  Mix_HookMusic(nullptr, nullptr);
  Mix_CloseAudio();
  Mix_Quit();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Recording SoundDevice::decode(const Path& file) const {
  const std::string bytes = readBytes(file, kMaxEffectBytes);
  // Given the source to free, SDL2_mixer leaks it when it doesn't know the format.
  const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> source(
      SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
  const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(Mix_LoadWAV_RW(source.get(), 0), Mix_FreeChunk);
  if (!chunk || chunk->alen < sizeof(Pcm)) throw Error(file, "cannot read it as Ogg Vorbis sound");
  const auto* first = reinterpret_cast<const Pcm*>(chunk->abuf);
  return {first, first + chunk->alen / sizeof(Pcm)};
}

}  // namespace zygote::audio
