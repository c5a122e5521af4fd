#include "audio/effect_player.hpp"

#include <algorithm>

namespace zygote::audio {
namespace {

/// Two cues of one name that start this close together would be heard as one, only too loud.
constexpr float kMergeSeconds = 0.03F;
constexpr float kCutSeconds = 0.02F;
constexpr float kLoopFadeSeconds = 0.3F;
/// The share of the way to a new gain covered in an instant: most of it in a frame or two.
constexpr float kGainFollowing = 0.001F;

constexpr float kVolumeSpread = 0.1F;
constexpr float kPitchSpread = 0.035F;
/// A cue longer than this has a melody, which must stay in tune with the music.
constexpr float kMelodySeconds = 1.8F;
constexpr float kFanfareSeconds = 3.5F;
/// The music comes back during a fanfare's dying tail.
constexpr float kFanfareTailSeconds = 1.2F;

}  // namespace

void EffectPlayer::update(const Placement& listener, std::span<const Effect> cues, std::span<const Effect> loops) {
  std::erase_if(voices_, [](const Voice& voice) { return voice.fader.silent(); });
  setLoops(loops, listener);
  for (Voice& voice : voices_) voice.hearing = hear(voice.effect.sound, listener);
  for (const Effect& cue : cues) startCue(cue, listener);
}

void EffectPlayer::stop() {
  for (Voice& voice : voices_) voice.fader.moveTo(0, kCutSeconds);
}

void EffectPlayer::startCue(Effect cue, const Placement& listener) {
  cue.sound.volume *= 1 + random_.between(-kVolumeSpread, kVolumeSpread);
  if (!cue.sound.tuned && secondsOf(cue.recording->size()) < kMelodySeconds) {
    cue.sound.pitch *= 1 + random_.between(-kPitchSpread, kPitchSpread);
  }
  const Spatializer hearing = hear(cue.sound, listener);
  if (hearing.loudness() == 0) return;

  const auto twin = std::ranges::find_if(voices_, [&](const Voice& voice) {
    return voice.live() && !voice.loops && voice.effect.recording == cue.recording &&
           voice.cursor < kMergeSeconds * kMixRate;
  });
  if (twin == voices_.end()) {
    makeRoomFor(cue);
    voices_.push_back({.effect = std::move(cue), .hearing = hearing, .gain = hearing.gain});
  } else if (hearing.loudness() > twin->hearing.loudness()) {
    twin->effect = std::move(cue);
    twin->hearing = hearing;
    if (twin->cursor == 0) twin->gain = hearing.gain;
  }
}

void EffectPlayer::makeRoomFor(const Effect& cue) {
  const auto isCue = [](const Voice& voice) { return voice.live() && !voice.loops; };
  const auto isSame = [&](const Voice& voice) { return isCue(voice) && voice.effect.recording == cue.recording; };
  const auto cutOldest = [&](const auto& matches, std::size_t limit) {
    if (static_cast<std::size_t>(std::ranges::count_if(voices_, matches)) < limit) return;
    const auto oldest = std::ranges::find_if(voices_, matches);
    if (oldest->cursor == 0) {
      voices_.erase(oldest);
    } else {
      oldest->fader.moveTo(0, kCutSeconds);
    }
  };
  cutOldest(isSame, kMaxCuesOfOneName);
  cutOldest(isCue, kMaxCues);
}

void EffectPlayer::setLoops(std::span<const Effect> loops, const Placement& listener) {
  for (Voice& voice : voices_) {
    if (voice.loops && voice.live()) voice.fader.moveTo(0, kLoopFadeSeconds);
  }
  for (const Effect& loop : loops) {
    auto voice = std::ranges::find_if(
        voices_, [&](const Voice& other) { return other.loops && other.effect.recording == loop.recording; });
    if (voice == voices_.end()) voice = voices_.insert(voice, {.loops = true, .fader = Fader(0)});
    // A name that is listed twice is heard from where it is loudest.
    if (!voice->live() || hear(loop.sound, listener).loudness() > hear(voice->effect.sound, listener).loudness()) {
      voice->effect = loop;
    }
    voice->fader.moveTo(1, kLoopFadeSeconds);
  }
}

void EffectPlayer::addTo(std::span<Vec2> mix) {
  for (Voice& voice : voices_) voice.addTo(mix);
}

Vec2 EffectPlayer::Voice::read(std::size_t index) const {
  const Recording& recording = *effect.recording;
  const std::size_t period = recording.size() - seam();
  if (index < period) return recording[index].value();
  if (!loops) return Vec2(0);
  const Vec2 beginning = recording[index - period].value();
  if (index == recording.size()) return beginning;
  return glm::mix(recording[index].value(), beginning, secondsOf(index - period) / secondsOf(seam()));
}

void EffectPlayer::Voice::addTo(std::span<Vec2> mix) {
  // Far below hearing, it keeps the filters out of the slow subnormal numbers when their input is zero.
  constexpr float kBias = 1e-12F;
  const auto length = static_cast<double>(effect.recording->size());
  for (Vec2& output : mix) {
    if (fader.silent()) return;
    const auto index = static_cast<std::size_t>(cursor);
    const auto fraction = static_cast<float>(cursor - static_cast<double>(index));
    const Vec2 input = glm::mix(read(index), read(index + 1), fraction);
    filtered += (input + kBias - filtered) * hearing.clarity;
    gain += (hearing.gain + kBias - gain) * kGainFollowing;
    output += filtered * gain * fader.next();

    cursor += effect.sound.pitch;
    if (cursor < length) continue;
    cursor = std::fmod(cursor + static_cast<double>(seam()), length);
    if (!loops) fader = Fader(0);
  }
}

bool EffectPlayer::isPlaying(std::string_view name) const {
  return std::ranges::any_of(voices_,
                             [&](const Voice& voice) { return voice.live() && voice.effect.sound.name == name; });
}

bool EffectPlayer::hasFanfare() const {
  return std::ranges::any_of(voices_, [](const Voice& voice) {
    const float seconds = secondsOf(voice.effect.recording->size());
    return voice.live() && !voice.loops && !voice.effect.sound.position && seconds > kFanfareSeconds &&
           voice.cursor < (seconds - kFanfareTailSeconds) * kMixRate;
  });
}

}  // namespace zygote::audio
