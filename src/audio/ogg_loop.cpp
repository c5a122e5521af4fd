#include "audio/ogg_loop.hpp"

#include <SDL_audio.h>

#include <algorithm>
#include <array>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "core/file.hpp"

namespace zygote::audio {

void OggLoop::Closer::operator()(OggVorbis_File* decoder) const {
  ov_clear(decoder);
  delete decoder;
}

OggLoop::OggLoop(const Path& file) : file_(file), decoder_(new OggVorbis_File{}) {
  if (!isRegularFile(file)) throw Error(file, "there is no such file");
  if (ov_fopen(file.string().c_str(), decoder_.get()) != 0 || ov_pcm_total(decoder_.get(), -1) <= 0) {
    throw Error(file, "cannot read it as Ogg Vorbis sound");
  }
  const vorbis_info& format = *ov_info(decoder_.get(), 0);
  if (format.channels > 2 || ov_streams(decoder_.get()) != 1)
    throw Error(file, "a tune must be one mono or stereo stream");
  length_ = static_cast<std::size_t>(ov_pcm_total(decoder_.get(), -1) * kMixRate / format.rate);
  if (format.rate == kMixRate) return;
  resampler_.reset(SDL_NewAudioStream(AUDIO_F32SYS, 2, static_cast<int>(format.rate), AUDIO_F32SYS, 2, kMixRate),
                   SDL_FreeAudioStream);
  if (!resampler_) throw Error(file, std::string("cannot convert its sample rate: ") + SDL_GetError());
}

void OggLoop::follow(const OggLoop& other) {
  damaged_ = ov_pcm_seek(decoder_.get(), ov_pcm_tell(other.decoder_.get()) * ov_info(decoder_.get(), 0)->rate /
                                             ov_info(other.decoder_.get(), 0)->rate) != 0;
}

void OggLoop::read(std::span<Vec2> output) {
  if (!resampler_) return decode(output);
  const auto wanted = static_cast<int>(output.size_bytes());
  for (std::array<Vec2, 4096> block{}; SDL_AudioStreamAvailable(resampler_.get()) < wanted;) {
    decode(block);
    if (SDL_AudioStreamPut(resampler_.get(), block.data(), sizeof block) != 0) break;
  }
  std::ranges::fill(output, Vec2(0));
  SDL_AudioStreamGet(resampler_.get(), output.data(), wanted);
}

void OggLoop::decode(std::span<Vec2> output) {
  const int rightChannel = ov_info(decoder_.get(), 0)->channels - 1;
  bool justRewound = false;
  while (!output.empty() && !damaged_) {
    float** channels = nullptr;
    const long count = ov_read_float(decoder_.get(), &channels, static_cast<int>(output.size()), nullptr);
    if (count > 0) {
      const std::span<Vec2> filled = output.first(static_cast<std::size_t>(count));
      for (std::size_t at = 0; at < filled.size(); ++at) filled[at] = {channels[0][at], channels[rightChannel][at]};
      damaged_ = !std::ranges::all_of(filled, [](Vec2 instant) { return std::isfinite(glm::length(instant)); });
      if (!damaged_) output = output.subspan(filled.size());
    } else {
      // Lapping blends the two ends, whose coding errors differ and would otherwise meet in a faint tick.
      damaged_ = count < 0 || justRewound || ov_pcm_seek_lap(decoder_.get(), 0) != 0;
    }
    justRewound = count == 0;
  }
  std::ranges::fill(output, Vec2(0));
}

}  // namespace zygote::audio
