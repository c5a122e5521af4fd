#include "game/voyage/view/narrator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/moment.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kFadeInSeconds = 0.2F;
constexpr float kFadeOutSeconds = 0.8F;
constexpr float kLeastSeconds = 3;
constexpr float kMostSeconds = 10;
constexpr float kLettersPerSecond = 18;
constexpr Colour kVoice{1, 0.92F, 0.74F, 1};

struct Explanation {
  Happening what;
  std::string_view text;
};

/// Each is given the first time that its event happens.
constexpr std::array kExplanations{
    Explanation{Happening::Stuck, "The wall is sticky. Point away from it to swim free."},
    Explanation{Happening::OutOfEnzyme, "Out of enzyme. It returns slowly, and green zinc refills it."},
    Explanation{Happening::EnteredAcid, "Acid! Swim up, away from the pool."},
    Explanation{Happening::EnteredMucus, "Mucus slows you. Look for a way round it."},
    Explanation{Happening::AntibodyLatched, "An antibody has you. Hold {roll_left} or {roll_right} to shake it off."},
    Explanation{Happening::ShotGlanced, "Its hide is too thick. Aim for the glowing spots."},
    Explanation{Happening::GlucoseEaten, "Glucose mends your membrane."},
    Explanation{Happening::ZincEaten, "Zinc refills your enzyme."},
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

float Caption::opacity() const {
  return std::clamp(std::min(age / kFadeInSeconds, secondsLeft / kFadeOutSeconds), 0.0F, 1.0F);
}

void Narrator::start() {
  voice_.reset();
  notices_.clear();
}

void Narrator::watch(const Level& level, const State& state, const Events& events) {
  for (const Event& event : events) react(level, state, event);
  if (state.outcome == Outcome::Won && level.goalKind == Goal::Ovum) {
    for (const EndingLine& line : kEndingLines) {
      if (reaches(state, line.seconds)) speak(std::string(line.text));
    }
  }

  const auto expire = [](Caption& caption) {
    caption.age += kTickSeconds;
    caption.secondsLeft -= kTickSeconds;
  };
  std::for_each(notices_.begin(), notices_.end(), expire);
  std::erase_if(notices_, [](const Caption& notice) { return notice.secondsLeft <= 0; });
  if (!voice_) return;
  expire(*voice_);
  if (state.teaching.lesson != Lesson::None && state.outcome == Outcome::Playing) {
    voice_->secondsLeft = std::max(voice_->secondsLeft, kFadeOutSeconds);
  }
  if (voice_->secondsLeft <= 0) voice_.reset();
}

void Narrator::react(const Level& level, const State& state, const Event& event) {
  for (const Explanation& explanation : kExplanations) {
    if (explanation.what == event.what && explained_.insert(event.what).second) notify(std::string(explanation.text));
  }
  switch (event.what) {
    case Happening::BeaconSpoke: speak(level.messages.at(static_cast<std::size_t>(event.index)).text); break;
    case Happening::MutationGained: {
      const MutationInfo& info = infoOf(static_cast<Mutation>(event.index));
      notify(fmt::format("{}: {}", info.title, info.description), hue::kMutation);
      break;
    }
    case Happening::CheckpointPassed: notify("Checkpoint", hue::kSelf); break;
    case Happening::PhaseBegan: notify("It is changing. New weak points have opened.", ink::kDanger); break;
    case Happening::PassageOpened: notify("The way is open.", hue::kBeacon); break;
    case Happening::PassageBarred: notify("The way is shut while the macrophage lives.", ink::kDanger); break;
    case Happening::ShellBreached: notify("You are through the shell. Swim in!", hue::kBeacon); break;
    case Happening::Won: start(); break;
    case Happening::Lost:
      start();
      notify(state.defeat == Defeat::Outraced ? "A rival got there first." : "Your membrane gives way.", ink::kDanger);
      break;
    default: break;
  }
}

void Narrator::notify(std::string text, Colour colour) {
  if (!notices_.empty() && notices_.back().text == text) return;
  if (notices_.size() == kMostNotices) notices_.erase(notices_.begin());
  notices_.push_back(caption(std::move(text), colour));
}

void Narrator::speak(std::string text) {
  voice_ = caption(std::move(text), kVoice);
}

Caption Narrator::caption(std::string text, Colour colour) {
  if (history_.size() == kMostHistory) history_.erase(history_.begin());
  history_.push_back(text);
  const float seconds = std::min(kLeastSeconds + static_cast<float>(text.size()) / kLettersPerSecond, kMostSeconds);
  return {.text = std::move(text), .colour = colour, .secondsLeft = seconds};
}

std::vector<std::string> Narrator::takeHistory() {
  return std::exchange(history_, {});
}

}  // namespace zygote::voyage
