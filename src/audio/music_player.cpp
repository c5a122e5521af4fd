#include "audio/music_player.hpp"

#include "core/file.hpp"

namespace zygote::audio {
namespace {

constexpr float kFadeInSeconds = 1.0F;
constexpr float kFadeOutSeconds = 1.4F;
/// For a tune that is still fading out when the next one already has to.
constexpr float kHurriedSeconds = 0.05F;
/// Danger arrives quickly, and calm returns slowly.
constexpr float kRiseSeconds = 1.2F;
constexpr float kFallSeconds = 4;

}  // namespace

Tune::Tune(std::string tuneName, const Path& file, const Path& riseFile) : name(std::move(tuneName)), base(file) {
  if (!isThere(riseFile)) return;
  rise.emplace(riseFile);
  // It was written for another tune, which this one has replaced.
  if (rise->length() != base.length()) rise.reset();
}

void MusicPlayer::change(std::optional<Tune> tune) {
  if (tune && !playing().empty() && tune->base.length() == decks_.back().tune.base.length()) {
    tune->base.follow(decks_.back().tune.base);
    if (tune->rise) tune->rise->follow(tune->base);
  }
  for (Deck& deck : decks_) deck.fader.moveTo(0, deck.fader.target() > 0 ? kFadeOutSeconds : kHurriedSeconds);
  if (!tune) return;
  decks_.push_back({.tune = std::move(*tune), .fader = Fader(0), .rise = Fader(0)});
  decks_.back().fader.moveTo(1, kFadeInSeconds);
}

void MusicPlayer::setIntensity(float intensity) {
  if (playing().empty()) return;
  Fader& rise = decks_.back().rise;
  rise.moveTo(intensity, intensity > rise.value() ? kRiseSeconds : kFallSeconds);
}

std::vector<Path> MusicPlayer::tidy() {
  std::vector<Path> damaged;
  for (const Deck& deck : decks_) {
    if (deck.tune.base.damaged()) damaged.push_back(deck.tune.base.file());
    if (deck.tune.rise && deck.tune.rise->damaged()) damaged.push_back(deck.tune.rise->file());
  }
  std::erase_if(decks_, [](const Deck& deck) { return deck.fader.silent(); });
  return damaged;
}

void MusicPlayer::addTo(std::span<Vec2> mix) {
  for (Deck& deck : decks_) {
    base_.resize(mix.size());
    rise_.assign(mix.size(), Vec2(0));
    deck.tune.base.read(base_);
    // The layer is read even while it is not heard, which is what keeps it in step.
    if (deck.tune.rise) deck.tune.rise->read(rise_);
    for (std::size_t at = 0; at < mix.size(); ++at) {
      mix[at] += (base_[at] + rise_[at] * deck.rise.next()) * deck.fader.next();
    }
  }
}

std::string MusicPlayer::playing() const {
  if (decks_.empty()) return "";
  const Deck& newest = decks_.back();
  return newest.fader.target() > 0 && !newest.tune.base.damaged() ? newest.tune.name : "";
}

}  // namespace zygote::audio
