#include "game/voyage/view/soundtrack.hpp"

#include <algorithm>

#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/gait.hpp"

namespace zygote::voyage {
namespace {

constexpr float kRewardedRhythm = 0.6F;
constexpr float kFightRange = 70;
constexpr float kCloseRace = 40;

enum class From { Player, Event };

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

std::string voiceOf(Species species) {
  switch (species) {
    case Species::Neutrophil: return "neutrophil";
    case Species::Antibody: return "antibody";
    case Species::Macrophage: return "macrophage";
    default: return "sperm";
  }
}

std::optional<Sound> soundOf(const Level& level, const State& state, const Event& event) {
  const float rhythm = state.person().tail.rhythm;
  switch (event.kind) {
    case EventKind::Stroked:
      return Sound{.name = rhythm > kRewardedRhythm ? "stroke_rhythm" : "stroke",
                   .pitch = (state.person().tail.lastSide == Side::Left ? 0.96F : 1.04F) + 0.1F * rhythm};
    case EventKind::HitWall: return Sound{.name = "bump", .volume = std::clamp(event.amount / 12, 0.3F, 1.0F)};
    case EventKind::EnemyNoticed: return Sound{voiceOf(event.species) + "_warn", event.position, 0.35F, 0.75F};
    case EventKind::EnemyCalled:
      return Sound{"neutrophil_call", event.position, 1, event.species == Species::Antibody ? 1.5F : 1};
    case EventKind::EnemyWoundUp: return Sound{voiceOf(event.species) + "_warn", event.position};
    case EventKind::EnemyStruck: {
      const bool shot = isSperm(event.species) && static_cast<Attack>(event.index) == Attack::Shoot;
      return Sound{shot ? "rival_shot" : voiceOf(event.species) + "_strike", event.position};
    }
    case EventKind::EnemyDestroyed:
      return Sound{event.species == Species::Macrophage ? "macrophage_death" : "explosion", event.position};
    case EventKind::PlaceChanged:
      return state.person().rank < event.index ? Sound{"overtake"}
                                               : Sound{.name = "overtake", .volume = 0.5F, .pitch = 0.75F};
    case EventKind::Won: return Sound{level.goalKind == Goal::Ovum ? "fusion" : "won"};
    default: break;
  }
  const auto* cue = std::ranges::find_if(kCues, [&](const Cue& each) { return each.kind == event.kind; });
  if (cue == kCues.end()) return std::nullopt;
  const auto position = cue->from == From::Event ? std::optional(event.position) : std::nullopt;
  return Sound{std::string(cue->name), position, cue->volume, cue->pitch};
}

float intensityOf(const Level& level, const State& state) {
  if (state.outcome != Outcome::Playing) return 0;
  float fight = 0;
  float race = 0;
  for (const Enemy& enemy : state.enemies) {
    if (enemy.species == Species::Racer) {
      const bool close = std::abs(enemy.remaining - state.person().remaining) < kCloseRace;
      race = std::max(race, (close ? 0.4F : 0.1F) + (level.mustWinRace ? 0.6F : 0.3F) * state.person().progress);
    } else if (enemy.mode != Mode::Idle && glm::distance(enemy.position(), state.person().position()) < kFightRange) {
      fight += enemy.species == Species::Macrophage ? 1 : 0.35F;
    }
  }
  return std::min(1.0F, std::max(fight, race));
}

}  // namespace

void Soundtrack::watch(const Level& level, const State& state, const Events& events) {
  for (const Event& event : events) {
    if (auto sound = soundOf(level, state, event)) cues_.push_back(std::move(*sound));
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
  soundscape.intensity = intensityOf(level, state);
  soundscape.cues.insert(soundscape.cues.end(), cues_.begin(), cues_.end());
  cues_.clear();

  soundscape.loops.clear();
  if (state.outcome != Outcome::Playing) return;
  const float pace = paceOf(state.person());
  soundscape.loops.push_back({.name = "water_rush", .volume = std::min(pace, 1.0F), .pitch = 0.8F + 0.4F * pace});
  if (ovum) soundscape.loops.push_back({"ovum_hum", level.goal.centre});
}

}  // namespace zygote::voyage
