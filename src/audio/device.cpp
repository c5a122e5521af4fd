#include "audio/device.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <memory>

#include "core/file.hpp"

namespace zygote::audio {
namespace {

/// 23 ms: short enough to feel immediate, and long enough to survive a software renderer on every core.
constexpr int kBufferInstants = 1024;
constexpr std::size_t kMaxEffectBytes = 16 * kMebibyte;

void ignoreAlsa(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/, const char* /*format*/,
                ...) {}

void fillBuffer(void* source, Uint8* buffer, int bytes) {
  const std::span<Pcm> output(reinterpret_cast<Pcm*>(buffer), static_cast<std::size_t>(bytes) / sizeof(Pcm));
  (*static_cast<SoundDevice::Source*>(source))(output);
}

}  // namespace

SoundDevice::SoundDevice(Source source)
    : source_(std::move(source)), alsa_(SDL_LoadObject("libasound.so.2"), SDL_UnloadObject) {
  // ALSA would print a screenful when it finds no card.
  void* setHandler = alsa_ ? SDL_LoadFunction(alsa_.get(), "snd_lib_error_set_handler") : nullptr;
  if (setHandler) reinterpret_cast<int (*)(decltype(&ignoreAlsa))>(setHandler)(ignoreAlsa);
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
