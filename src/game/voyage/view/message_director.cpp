#include "game/voyage/view/message_director.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "game/voyage/view/frame_state.hpp"
#include "game/voyage/view/fusion.hpp"
#include "game/voyage/view/hints.hpp"
#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kFadeInSeconds = 0.2F;
constexpr float kFadeOutSeconds = 0.8F;
constexpr float kMinSeconds = 3;
constexpr float kMaxSeconds = 10;
constexpr float kLettersPerSecond = 18;
constexpr std::size_t kLettersOnAPage = 140;
constexpr float kRemarkSeconds = 2.8F;
constexpr float kSecondsBetweenComplaints = 10;
constexpr Colour kVoice{1, 0.92F, 0.74F, 1};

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

std::string whyBarred(const Level& level, const State& state) {
  if (const Enemy* boss = findBoss(state))
    return fmt::format("The way is shut while the {} lives.", boss->species == Species::Swarm ? "swarm" : "macrophage");
  const int asleep = std::popcount(allGlandsOf(level) & ~state.person().glands);
  return fmt::format("The way is shut: {} still asleep. Follow the beacon.",
                     asleep == 1 ? "one gland is" : fmt::format("{} glands are", asleep));
}

std::string whyLost(const State& state) {
  if (state.isParty()) return "You will be back in a moment.";
  if (state.defeat != Defeat::Outraced) return "Your membrane gives way.";
  const auto winner = std::ranges::find(state.players, Player::Status::Finished, &Player::status);
  return (winner == state.players.end() ? "A rival" : racerName(*winner)) + " got there first.";
}

}  // namespace

void MessageDirector::start() {
  voice_.reset();
  notices_.clear();
}

void MessageDirector::watch(const Level& level, const State& state, const Events& events) {
  sinceComplaint_ += kTickSeconds;
  for (const Event& event : events) {
    if (state.outcome == Outcome::Playing) followRace(state, event);
    if (!befellRival(event)) react(level, state, event);
  }
  if (state.outcome == Outcome::Won && level.goalKind == Goal::Ovum && !state.isParty()) {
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
  explain(hintFor(level, state, event));
  switch (event.kind) {
    case EventKind::BeaconSpoke: speak(level.messages.at(static_cast<std::size_t>(event.index)).text); break;
    case EventKind::MutationGained: {
      const MutationInfo& info = infoOf(static_cast<Mutation>(event.index));
      const bool brief = event.amount > 0;
      notify(brief ? fmt::format("{}, for {:.0f} seconds", info.title, event.amount)
                   : fmt::format("{}: {}", info.title, info.description),
             hue::kMutation);
      break;
    }
    case EventKind::CheckpointPassed:
      // With rivals, the table of gaps says so.
      if (state.players.size() == 1) notify("Checkpoint", hue::kSelf);
      break;
    case EventKind::SecretFound: notify("You have found a secret.", hue::of(PickupKind::Secret)); break;
    case EventKind::GlandWoken:
      notify(fmt::format("Gland {} of {} wakes{}", std::popcount(state.person().glands), level.glands.size(),
                         event.amount > 0 && state.players.size() > 1 ? ", and you were first." : "."),
             kGlandInk);
      break;
    case EventKind::TideSetOff: notify("An acid tide is rising behind you.", hue::kAcid); break;
    case EventKind::PhaseBegan:
      notify(event.species == Species::Swarm ? "The swarm sends out new casters."
                                             : "It is changing. New weak points have opened.",
             ink::kDanger);
      break;
    case EventKind::PassageOpened: notify("The way is open.", hue::kBeacon); break;
    case EventKind::PassageBarred: notify(whyBarred(level, state), ink::kDanger); break;
    case EventKind::ShellBreached: notify("You are through the shell. Swim in!", hue::kBeacon); break;
    case EventKind::Won:
      start();
      if (state.isParty()) notify("You finish " + ordinalText(state.person().rank) + ".", hue::kBeacon);
      break;
    case EventKind::Lost:
      start();
      notify(whyLost(state), ink::kDanger);
      break;
    default: break;
  }
}

void MessageDirector::followRace(const State& state, const Event& event) {
  const Player& player = state.players[event.player];
  const auto complain = [&](std::size_t culprit, std::string_view deed) {
    if (sinceComplaint_ < kSecondsBetweenComplaints) return;
    sinceComplaint_ = 0;
    remark(state.players[culprit], deed);
  };
  if (player.opponent) {
    if (event.kind == EventKind::RacerFinished && event.enemy == kNoId)
      remark(player, "finishes " + ordinalText(player.rank) + ".");
    if (event.kind == EventKind::GlandWoken && event.amount > 0) remark(player, "is first at a gland.");
  } else if (event.kind == EventKind::Shoved) {
    // One that is ahead was run into.
    if (glm::dot(event.direction, player.forward()) < 0.7F)
      complain(static_cast<std::size_t>(event.index), "shoves you.");
  } else if (event.kind == EventKind::PlayerHurt && player.lastHarm.kind == Harm::Kind::Rival) {
    complain(player.lastHarm.index, "shoots you.");
  }
}

void MessageDirector::remark(const Player& rival, std::string_view deed) {
  std::erase_if(notices_, [this](const Caption& notice) { return notice.text == lastRemark_; });
  lastRemark_ = fmt::format("{} {}", racerName(rival), deed);
  notify(lastRemark_, racerInk(rival));
  notices_.back().secondsLeft = kRemarkSeconds;
}

void MessageDirector::explain(std::string_view hint) {
  if (!hint.empty() && explained_.insert(hint).second) notify(std::string(hint));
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
