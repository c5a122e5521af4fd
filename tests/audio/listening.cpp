#include "audio/listening.hpp"

#include <array>
#include <complex>
#include <cstdlib>
#include <thread>

#include "assetgen/sound/synth/ogg.hpp"
#include "audio/ogg_loop.hpp"
#include "core/file.hpp"

namespace zygote::test {
namespace {

constexpr std::size_t kFrameInstants = audio::kMixRate / 60;

}  // namespace

Variable::Variable(const char* name, const std::optional<std::string>& value) : name_(name) {
  if (const char* before = std::getenv(name)) before_ = before;
  setVariable(name, value);
}

Variable::~Variable() {
  setVariable(name_, before_);
}

Studio::Studio(const Path& dataRoot) {
  const Variable driver("SDL_AUDIODRIVER", "disk");
  const Variable file("SDL_DISKAUDIOFILE", pipe_.name());
  // Read as a number, this is 0. On Windows, SDL 2.26 reads it into the buffer that still holds the file's name.
  const Variable delay("SDL_DISKAUDIODELAY", pipe_.name());
  manager_.emplace(dataRoot, warnings_.sink());
}

Studio::~Studio() {
  // The device can't close while it is blocked on a full pipe.
  std::thread drain([this] {
    std::array<std::byte, Pipe::kBytes> bytes{};
    while (pipe_.read(bytes)) continue;
  });
  manager_.reset();
  drain.join();
}

Heard Studio::hear(float seconds, Soundscape soundscape, const SoundSettings& settings) {
  Heard heard;
  while (heard.size() < synth::samplesIn(seconds)) {
    manager_->play(soundscape, settings);
    soundscape.cues.clear();
    std::array<audio::Pcm, kFrameInstants> frame;
    if (!pipe_.read(std::as_writable_bytes(std::span(frame)))) throw Error("the sound device has stopped");
    for (const audio::Pcm instant : frame) heard.push_back(instant.value());
  }
  return heard;
}

void Studio::hush() {
  hear(0.45F, {}, {.music = false, .sound = false});
  hear(0.15F, {});
}

SoundFolder::SoundFolder() {
  makeFolder(path() / "sound/music");
}

void SoundFolder::add(const std::string& name, const synth::Signal& wave, Vec2 gain) const {
  synth::Stereo track;
  track.add(wave, 0, gain);
  write("sound/" + name + ".ogg", synth::encodeOgg(track, 0.3F));
}

Heard decode(const Path& file, float seconds) {
  Heard heard(synth::samplesIn(seconds));
  audio::OggLoop(file).read(heard);
  return heard;
}

std::span<const Vec2> between(const Heard& heard, float from, float to) {
  return {&heard.at(synth::samplesIn(from)), &heard.at(synth::samplesIn(to) - 1) + 1};
}

Vec2 levels(std::span<const Vec2> heard) {
  glm::dvec2 sum(0);
  for (const Vec2 instant : heard) sum += instant * instant;
  return glm::sqrt(sum / static_cast<double>(heard.size()));
}

float peak(std::span<const Vec2> heard) {
  float highest = 0;
  for (const Vec2 instant : heard) highest = std::max({highest, std::abs(instant.x), std::abs(instant.y)});
  return highest;
}

float strengthAt(std::span<const Vec2> heard, float frequency) {
  const std::complex<double> turn = std::polar<double>(1, kTau * frequency / audio::kMixRate);
  std::complex<double> sum = 0;
  for (const Vec2 instant : heard) sum = sum * turn + double{instant.x};
  return static_cast<float>(2 * std::abs(sum) / static_cast<double>(heard.size()));
}

float sharpestEdge(std::span<const Vec2> heard) {
  float sharpest = 0;
  for (std::size_t at = 3; at < heard.size(); ++at) {
    const Vec2 edge = heard[at] - 3.0F * (heard[at - 1] - heard[at - 2]) - heard[at - 3];
    sharpest = std::max({sharpest, std::abs(edge.x), std::abs(edge.y)});
  }
  return sharpest;
}

}  // namespace zygote::test
