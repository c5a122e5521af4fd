#include "game/voyage/view/soundtrack.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "game/voyage/view/ambience.hpp"
#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/gait.hpp"

namespace zygote::voyage {
namespace {

constexpr float kRewardedRhythm = 0.6F;

/// Beyond these, a sound is not worth hearing: there are many valves, and five rivals with fights of their own.
constexpr float kMechanismEarshot = 80;
constexpr float kRivalEarshot = 55;
constexpr float kRivalVolume = 0.5F;

/// In semitones. From D and from A alike, they keep to the notes of D major's pentatonic scale.
constexpr std::array kBeatSteps{0, 2, 7, 12};
constexpr std::array kAtpSteps{0, 2, 5, 7, 9, 12, 14, 17};
constexpr float kAtpChainSeconds = 1.5F;

enum class From { Player, Event, Mechanism };

struct Cue {
  EventKind kind;
  std::string_view name;
  From from = From::Player;
  float volume = 1;
  float pitch = 1;
};

/// The events whose sound is always the same.
constexpr std::array kCues{
    Cue{EventKind::StrokeWasted, "stroke", From::Player, 0.35F, 0.7F},
    Cue{EventKind::Leapt, "surge", From::Player, 1, 1.4F},
    Cue{EventKind::Whirled, "shake_off", From::Player, 1, 0.7F},
    Cue{EventKind::Stuck, "stick"},
    Cue{EventKind::CameFree, "unstick"},
    Cue{EventKind::Fired, "shot"},
    Cue{EventKind::OutOfEnzyme, "empty"},
    Cue{EventKind::PlayerHurt, "player_hit"},
    Cue{EventKind::ShieldBroke, "shield"},
    Cue{EventKind::ShieldRegrew, "shield", From::Player, 0.5F, 1.5F},
    Cue{EventKind::EnteredAcid, "acid"},
    Cue{EventKind::EnteredMucus, "stick", From::Player, 0.6F, 0.7F},
    Cue{EventKind::GlucoseEaten, "glucose"},
    Cue{EventKind::ZincEaten, "zinc"},
    Cue{EventKind::MutationGained, "mutation"},
    Cue{EventKind::Charged, "charged"},
    Cue{EventKind::Dashed, "dash"},
    Cue{EventKind::Dodged, "dodge"},
    Cue{EventKind::OutOfEnergy, "empty", From::Player, 0.8F, 0.7F},
    Cue{EventKind::Parried, "deflect"},
    Cue{EventKind::KillRewarded, "kill_energy"},
    Cue{EventKind::SecretFound, "secret"},
    Cue{EventKind::Snared, "snared"},
    Cue{EventKind::Shoved, "shove"},
    Cue{EventKind::GlandWoken, "gland_wake"},
    Cue{EventKind::RivalDestroyed, "explosion", From::Event, 1, 1.2F},
    Cue{EventKind::RivalRegrew, "shield", From::Event, 1, 1.5F},
    Cue{EventKind::EnemyWoke, "wake", From::Event},
    Cue{EventKind::EnemyAmbushed, "ambush", From::Event},
    Cue{EventKind::ValveShut, "valve_shut", From::Mechanism},
    Cue{EventKind::ValveOpened, "valve_open", From::Mechanism},
    Cue{EventKind::PlugHit, "enemy_hit", From::Event, 0.8F, 0.7F},
    Cue{EventKind::PlugBurst, "plug_burst", From::Event},
    Cue{EventKind::LampLit, "lamp", From::Mechanism},
    Cue{EventKind::TideSetOff, "tide_rise"},
    Cue{EventKind::ShotHitWall, "wall_hit", From::Event},
    Cue{EventKind::ShotGlanced, "wall_hit", From::Event, 0.7F, 1.5F},
    Cue{EventKind::ShotBurst, "explosion", From::Event, 0.5F, 1.5F},
    Cue{EventKind::EnemyHurt, "enemy_hit", From::Event},
    Cue{EventKind::Rammed, "ram"},
    Cue{EventKind::AntibodyLatched, "latch"},
    Cue{EventKind::AntibodyShaken, "shake_off"},
    Cue{EventKind::WeakPointBurst, "explosion", From::Event, 1, 0.75F},
    Cue{EventKind::PhaseBegan, "macrophage_roar", From::Event},
    Cue{EventKind::Heartbeat, "heartbeat"},
    Cue{EventKind::BeaconSpoke, "beacon"},
    Cue{EventKind::LessonLearned, "checkpoint", From::Player, 0.5F, 1.5F},
    Cue{EventKind::CheckpointPassed, "checkpoint"},
    Cue{EventKind::PassageOpened, "gate_open"},
    Cue{EventKind::PassageBarred, "bump", From::Player, 1, 0.7F},
    Cue{EventKind::RacerFinished, "overtake", From::Player, 0.6F, 0.67F},
    Cue{EventKind::CloudCellHit, "enemy_hit", From::Event, 0.6F, 1.3F},
    Cue{EventKind::CloudCellBurst, "explosion", From::Event, 0.6F, 1.3F},
    Cue{EventKind::ShellBurned, "shell_burn", From::Event},
    Cue{EventKind::ShellBreached, "shell_break"},
    Cue{EventKind::Lost, "defeat"},
};

/// All that is heard of what a rival does. None has the name of a cue that shakes the gamepad.
constexpr std::array kRivalCues{
    Cue{EventKind::Dashed, "dodge", From::Event, 1, 0.8F},
    Cue{EventKind::Dodged, "dodge", From::Event},
    Cue{EventKind::Squeezed, "dodge", From::Event, 1, 0.65F},
    Cue{EventKind::Fired, "shot", From::Event, 0.7F, 0.85F},
    Cue{EventKind::GlandWoken, "gland_wake", From::Event},
    Cue{EventKind::ShellBurned, "shell_burn", From::Event, 0.7F, 0.85F},
    Cue{EventKind::RivalDestroyed, "explosion", From::Event, 1, 1.2F},
    Cue{EventKind::RivalRegrew, "shield", From::Event, 1, 1.5F},
};

/// It dies away sooner than the mixer alone would have it.
Sound withinEarshot(Sound sound, const State& state, float earshot) {
  const float distance = glm::distance(sound.position.value_or(state.person().position()), state.person().position());
  sound.volume *= 1 - glm::smoothstep(earshot / 2, earshot, distance);
  return sound;
}

std::optional<Sound> listedSound(std::span<const Cue> cues, const State& state, const Event& event) {
  const auto cue = std::ranges::find(cues, event.kind, &Cue::kind);
  if (cue == cues.end()) return std::nullopt;
  const auto position = cue->from == From::Player ? std::nullopt : std::optional(event.position);
  Sound sound{std::string(cue->name), position, cue->volume, cue->pitch};
  return cue->from == From::Mechanism ? withinEarshot(sound, state, kMechanismEarshot) : sound;
}

/// `step` counts from 1, and stays at the top.
Sound noteOfScale(const char* name, std::span<const int> semitones, int step) {
  const auto index = static_cast<std::size_t>(std::clamp(step, 1, static_cast<int>(semitones.size())) - 1);
  return {.name = name, .pitch = std::exp2(static_cast<float>(semitones[index]) / 12), .tuned = true};
}

/// `call` is "warn" or "strike". Casters and their swarm have the voices of their kin, but higher.
Sound voiceOf(const Event& event, const std::string& call) {
  constexpr float kCasterPitch = 1.3F;
  switch (event.species) {
    case Species::Neutrophil: return {"neutrophil_" + call, event.position};
    case Species::Caster: return {"neutrophil_" + call, event.position, 1, kCasterPitch};
    case Species::Antibody: return {"antibody_" + call, event.position};
    case Species::Macrophage: return {"macrophage_" + call, event.position};
    case Species::Swarm: return {"macrophage_" + call, event.position, 1, kCasterPitch};
    default: return {"sperm_" + call, event.position};
  }
}

std::optional<Sound> soundOf(const Level& level, const State& state, const Event& event) {
  const float rhythm = state.person().tail.rhythm;
  switch (event.kind) {
    case EventKind::Stroked:
      return Sound{.name = rhythm > kRewardedRhythm ? "stroke_rhythm" : "stroke",
                   .pitch = (state.person().tail.lastSide == Side::Left ? 0.96F : 1.04F) + 0.1F * rhythm};
    case EventKind::HitWall:
    case EventKind::HitMechanism: return Sound{.name = "bump", .volume = std::clamp(event.amount / 12, 0.3F, 1.0F)};
    case EventKind::OnBeat: return noteOfScale("on_beat", kBeatSteps, event.index);
    case EventKind::Squeezed: return Sound{.name = "squeeze", .volume = std::max(event.amount, 0.5F)};
    case EventKind::EnemyNoticed: {
      const Sound warning = voiceOf(event, "warn");
      return Sound{warning.name, event.position, 0.35F, 0.75F * warning.pitch};
    }
    case EventKind::EnemyCalled:
      return Sound{"neutrophil_call", event.position, 1, event.species == Species::Antibody ? 1.5F : 1};
    case EventKind::EnemyWoundUp: return voiceOf(event, "warn");
    case EventKind::EnemyStruck: {
      const auto attack = static_cast<Attack>(event.index);
      if (attack == Attack::Cast) return Sound{"net_cast", event.position};
      return isSperm(event.species) && attack == Attack::Shoot ? Sound{"rival_shot", event.position}
                                                               : voiceOf(event, "strike");
    }
    case EventKind::EnemyDestroyed:
      return Sound{isBoss(event.species) ? "macrophage_death" : "explosion", event.position};
    case EventKind::PlaceChanged:
      return state.person().rank < event.index ? Sound{"overtake"}
                                               : Sound{.name = "overtake", .volume = 0.5F, .pitch = 0.75F};
    case EventKind::Won: return Sound{level.goalKind == Goal::Ovum ? "fusion" : "won"};
    default: return listedSound(kCues, state, event);
  }
}

/// What a rival does, and the fights that it gets into, are heard only from near by, and softly.
std::optional<Sound> soundForPerson(const Level& level, const State& state, const Event& event) {
  std::optional<Sound> sound =
      befellRival(event) ? listedSound(kRivalCues, state, event) : soundOf(level, state, event);
  if (!sound || !sound->position || event.player == 0 || isBoss(event.species)) return sound;
  return withinEarshot({sound->name, sound->position, kRivalVolume * sound->volume, sound->pitch}, state,
                       kRivalEarshot);
}

}  // namespace

void Soundtrack::watch(const Level& level, const State& state, const Events& events) {
  sinceAtp_ += kTickSeconds;
  for (const Event& event : events) {
    if (event.kind == EventKind::AtpEaten && !befellRival(event)) {
      atpChain_ = std::exchange(sinceAtp_, 0.0F) < kAtpChainSeconds ? atpChain_ + 1 : 1;
      cues_.push_back(noteOfScale("atp", kAtpSteps, atpChain_));
    }
    if (auto sound = soundForPerson(level, state, event); sound && sound->volume > 0)
      cues_.push_back(std::move(*sound));
    if (event.kind != EventKind::Heartbeat || state.outcome != Outcome::Playing) continue;
    if (level.surge > 0) cues_.push_back({"surge"});
    if (state.person().membrane < kLowMembrane) cues_.push_back({"low_membrane"});
  }
  if (state.outcome == Outcome::Won && level.goalKind == Goal::Ovum) {
    if (reaches(state, Fusion::kMerging.from)) cues_.push_back({"mutation"});
    if (reaches(state, Fusion::kCleaving.from)) cues_.push_back({"division"});
  }
  if (cues_.size() > kMaxCues) cues_.erase(cues_.begin(), cues_.end() - kMaxCues);
}

void Soundtrack::collectAudio(const Level& level, const State& state, Soundscape& soundscape) {
  const bool ovum = level.goalKind == Goal::Ovum;
  soundscape.music = ovum && state.outcome == Outcome::Won ? "ending" : level.music;
  soundscape.intensity = musicIntensity(level, state);
  soundscape.cues.insert(soundscape.cues.end(), cues_.begin(), cues_.end());
  cues_.clear();
  soundscape.loops = ambientLoops(level, state);
}

}  // namespace zygote::voyage
