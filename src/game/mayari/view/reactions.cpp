#include "game/mayari/view/reactions.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/palette.hpp"
#include "game/mayari/view/style.hpp"

namespace zygote::mayari {
namespace {

/// Where nobody listens, cues must not pile up.
constexpr std::size_t kMaxCues = 32;
constexpr float kNoticeRange = 45;

// clang-format off
constexpr ParticleKind kStardust{
    .image = SpriteImage::Star, .life = {0.6F, 1.1F}, .speed = {1, 3.5F}, .radius = {0.14F, 0.3F}, .growth = 0.3F,
    .radiance = 0.6F};
constexpr ParticleKind kStarburst{
    .image = SpriteImage::Star, .count = 22, .life = {0.7F, 1.4F}, .speed = {6, 15}, .radius = {0.25F, 0.55F},
    .growth = 0.3F, .radiance = 0.6F};
constexpr ParticleKind kPuff{
    .image = SpriteImage::Cloud, .count = 5, .life = {0.4F, 0.7F}, .speed = {3, 7}, .radius = {0.25F, 0.4F},
    .growth = 2, .spread = 0.9F, .young = {1, 1, 1, 0.55F}, .radiance = 0.4F};
constexpr ParticleKind kSplash{
    .image = SpriteImage::Droplet, .count = 24, .life = {0.5F, 1}, .speed = {8, 22}, .radius = {0.12F, 0.3F},
    .growth = 0.6F, .spread = 0.42F, .young = {0.9F, 1, 1, 1}, .radiance = 0.3F};
// clang-format on

}  // namespace

void Reactions::cue(Sound sound) {
  if (cues_.size() < kMaxCues) cues_.push_back(std::move(sound));
}

void Reactions::follow(const State& state, const Events& events, bool stepped) {
  particles_.advance(kTickSeconds);
  for (const Event& event : events) react(event);
  if (std::exchange(wasNight_, state.night()) != state.night()) answerTheHour(state);
  if (stepped) cue({"soft_step"});

  const Player& player = state.player();
  const bool trailing = state.night() && glm::length(player.body().velocity) > 1 && state.ticks() % 5 == 0;
  if (player.floating() || trailing) {
    particles_.emit(kStardust, {player.position(), -kUp, 1, {state.night() ? kMoonBlue : kStarGold, 1}});
  }
}

void Reactions::answerTheHour(const State& state) {
  const auto isNear = [&](Vec3 at) { return glm::distance(at, state.player().position()) < kNoticeRange; };
  const auto caster =
      std::ranges::find_if(state.casters(), [&](const CasterState& each) { return isNear(each.plan().top); });
  if (caster != state.casters().end()) cue({"shadow"});
  const auto creature = std::ranges::find_if(state.carriers(), [&](const CarrierState& each) {
    return each.plan().kind != Carrier::Kind::Raft && isNear(each.top());
  });
  if (creature == state.carriers().end()) return;
  cue({state.night() ? "waking" : "snore", std::nullopt, 1, creature->plan().kind == Carrier::Kind::Whale ? 1 : 1.5F});
}

void Reactions::react(const Event& event) {
  const auto show = [&](const ParticleKind& kind, Vec3 tint = Vec3(1), float scale = 1) {
    particles_.emit(kind, {event.at, kUp, scale, {tint, 1}});
  };
  switch (event.kind) {
    case Event::Kind::DayCalled:
      show(kStarburst, kStarGold, 0.6F);
      cue({"day"});
      break;
    case Event::Kind::NightCalled:
      show(kStarburst, kMoonBlue, 0.6F);
      cue({"night"});
      break;
    case Event::Kind::FloatBegan: cue({"float_start"}); break;
    case Event::Kind::FloatSpent: cue({"float_spent"}); break;
    case Event::Kind::Landed:
      show(kPuff);
      cue({"soft_land"});
      break;
    case Event::Kind::Bounced:
      show(kPuff, Vec3(1), 2);
      cue({"puffer"});
      break;
    case Event::Kind::Splashed:
      show(kSplash);
      cue({"soft_land", std::nullopt, 1, 0.6F});
      break;
    case Event::Kind::Strayed: show(kPuff, Vec3(1), 2); break;
    case Event::Kind::PutBack:
      show(kStarburst, kMoonBlue, 0.7F);
      cue({"return"});
      break;
    case Event::Kind::HintAsked:
    case Event::Kind::LanternLit: cue({"hint"}); break;
    case Event::Kind::ShardFound:
      show(kStarburst, kStarGold);
      cue({"shard"});
      break;
    case Event::Kind::BoulderSplashed:
      show(kSplash, Vec3(1), 1.8F);
      cue({"boulder_thud", event.at, 0.7F, 1.3F});
      break;
    case Event::Kind::BoulderSeated:
      show(kStarburst, kStarGold, 1.5F);
      cue({"boulder_thud", event.at});
      break;
    case Event::Kind::BoulderLeft: show(kPuff, Vec3(1), 4); break;
    case Event::Kind::BoulderReturned:
      show(kStarburst, kMoonBlue, 1.4F);
      cue({"return", event.at});
      break;
    case Event::Kind::PortalReached:
      show(kStarburst, kStarGold, 2);
      cue({"portal"});
      break;
  }
}

void Reactions::markChange(const State& state, const Fixture& fixture) {
  const Vec3 middle = middleOf(fixture).position;
  if (fixture.part == Part::Door) cue({"boulder_thud", middle, 1, 0.6F});
  if (glm::distance(middle, state.player().position()) > kNoticeRange) return;
  const bool grown = fixture.part == Part::Plant || fixture.part == Part::Blossom;
  if (grown) cue({"plant", middle});
  const float lift = fixture.part == Part::Plant || fixture.part == Part::Door ? fixture::kWallHeight / 2 : 0;
  particles_.emit(kStarburst, {middle + kUp * lift, kUp, 1.4F, {grown ? kPetalPink : kMoonBlue, 1}});
}

void Reactions::collectAudio(const State& state, float darkness, Soundscape& soundscape) {
  soundscape.music = state.night() ? "mayari_night" : "mayari_day";
  soundscape.intensity =
      static_cast<float>(state.progress().farthestSection) / static_cast<float>(state.valley().sections.size());
  soundscape.cues.insert(soundscape.cues.end(), cues_.begin(), cues_.end());
  cues_.clear();

  soundscape.loops.push_back({"portal_hum", state.valley().portal});
  const bool snows = styleOf(state.valley().look).snows;
  if (state.valley().terrain.sea()) {
    soundscape.loops.push_back({"surf", std::nullopt, state.tideRuns() ? 1 : 0.45F, snows ? 0.6F : 1});
  }
  if (darkness < 1 && !snows) soundscape.loops.push_back({"birds", std::nullopt, 1 - darkness});
  if (darkness > 0 && !snows) soundscape.loops.push_back({"crickets", std::nullopt, darkness});
  if (state.player().floating()) soundscape.loops.push_back({"float"});
  Sound rolling{"boulder_roll", std::nullopt, 0};
  for (const Boulders& puzzle : state.puzzles()) {
    for (const Boulder& boulder : puzzle.all()) {
      const float volume = std::min(glm::length(onMap(boulder.body.velocity)) / boulder::kPushSpeed, 1.0F);
      if (boulder.phase != Boulder::Phase::Rolling || volume <= rolling.volume) continue;
      rolling.position = boulder.body.position();
      rolling.volume = volume;
    }
  }
  if (rolling.volume > 0.05F) soundscape.loops.push_back(rolling);
}

}  // namespace zygote::mayari
