#include "game/voyage/view/message_director.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/voyage/view/frame_state.hpp"
#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kFadeInSeconds = 0.2F;
constexpr float kFadeOutSeconds = 0.8F;
constexpr float kMinSeconds = 3;
constexpr float kMaxSeconds = 10;
constexpr float kLettersPerSecond = 18;
constexpr std::size_t kLettersOnAPage = 140;
constexpr Colour kVoice{1, 0.92F, 0.74F, 1};

struct Explanation {
  EventKind kind;
  std::string_view text;
};

/// Each is given the first time that its event happens.
constexpr std::array kExplanations{
    Explanation{EventKind::Stuck, "The wall is sticky. Point away from it to swim free."},
    Explanation{EventKind::OutOfEnzyme, "Out of enzyme. It returns slowly, and green zinc refills it."},
    Explanation{EventKind::EnteredAcid, "Acid! Swim up, away from the pool."},
    Explanation{EventKind::EnteredMucus, "Mucus slows you. Look for a way round it."},
    Explanation{EventKind::AntibodyLatched, "An antibody has you. Hold {roll_left} or {roll_right} to shake it off."},
    Explanation{EventKind::ShotGlanced, "Its hide is too thick. Aim for the glowing spots."},
    Explanation{EventKind::GlucoseEaten, "Glucose mends your membrane."},
    Explanation{EventKind::ZincEaten, "Zinc refills your enzyme."},
};

struct EndingLine {
  float seconds;
  std::string_view text;
};

constexpr std::array kEndingLines{
    EndingLine{0.6F, "You came all this way. Come in."},
    EndingLine{Fusion::kMeeting.from + 1, "Half of a story, and half of a story."},
    EndingLine{Fusion::kMerging.to, "One cell, like none before it. A zygote."},
    EndingLine{Fusion::kCleaving.to - 1, "And then two."},
};

}  // namespace

void MessageDirector::start() {
  voice_.reset();
  notices_.clear();
}

void MessageDirector::watch(const Level& level, const State& state, const Events& events) {
  for (const Event& event : events) react(level, state, event);
  if (state.outcome == Outcome::Won && level.goalKind == Goal::Ovum) {
    for (const EndingLine& line : kEndingLines) {
      if (reaches(state, line.seconds)) speak(std::string(line.text));
    }
  }

  for (Caption& notice : notices_) notice.tick();
  std::erase_if(notices_, [](const Caption& notice) { return notice.secondsLeft <= 0; });
  if (!voice_) return;
  voice_->tick();
  if (state.tutorial.lesson != Lesson::None && state.outcome == Outcome::Playing) {
    voice_->secondsLeft = std::max(voice_->secondsLeft, kFadeOutSeconds);
  }
  if (voice_->secondsLeft <= 0) voice_.reset();
}

void MessageDirector::react(const Level& level, const State& state, const Event& event) {
  for (const Explanation& explanation : kExplanations) {
    if (explanation.kind == event.kind && explained_.insert(event.kind).second) notify(std::string(explanation.text));
  }
  switch (event.kind) {
    case EventKind::BeaconSpoke: speak(level.messages.at(static_cast<std::size_t>(event.index)).text); break;
    case EventKind::MutationGained: {
      const MutationInfo& info = infoOf(static_cast<Mutation>(event.index));
      notify(fmt::format("{}: {}", info.title, info.description), hue::kMutation);
      break;
    }
    case EventKind::CheckpointPassed: notify("Checkpoint", hue::kSelf); break;
    case EventKind::PhaseBegan: notify("It is changing. New weak points have opened.", ink::kDanger); break;
    case EventKind::PassageOpened: notify("The way is open.", hue::kBeacon); break;
    case EventKind::PassageBarred: notify("The way is shut while the macrophage lives.", ink::kDanger); break;
    case EventKind::ShellBreached: notify("You are through the shell. Swim in!", hue::kBeacon); break;
    case EventKind::Won: start(); break;
    case EventKind::Lost:
      start();
      notify(state.defeat == Defeat::Outraced ? "A rival got there first." : "Your membrane gives way.", ink::kDanger);
      break;
    default: break;
  }
}

void MessageDirector::notify(std::string text, Colour colour) {
  if (!notices_.empty() && notices_.back().text == text) return;
  if (notices_.size() == kMaxNotices) notices_.erase(notices_.begin());
  notices_.push_back(caption(std::move(text), colour));
}

void MessageDirector::speak(std::string text) {
  voice_ = caption(std::move(text), kVoice);
  voice_->paginate(kLettersOnAPage);
}

Caption MessageDirector::caption(std::string text, Colour colour) {
  history_.push(text);
  const float seconds = std::min(kMinSeconds + static_cast<float>(text.size()) / kLettersPerSecond, kMaxSeconds);
  return {.text = std::move(text),
          .secondsLeft = seconds,
          .colour = colour,
          .fadeIn = kFadeInSeconds,
          .fadeOut = kFadeOutSeconds};
}

}  // namespace zygote::voyage
