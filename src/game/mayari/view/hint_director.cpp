#include "game/mayari/view/hint_director.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

constexpr float kHintSeconds = 8;
constexpr float kRemarkSeconds = 3;
constexpr int kTicksBeforeNudge = 45 * kTicksPerSecond;
constexpr std::size_t kLettersOnAPage = 150;
constexpr int kRestTicks = kTicksPerSecond;

/// A door is still solid on the tick that solves its puzzle.
bool isDoorOpening(const State& state) {
  return std::ranges::any_of(state.fixtures(), [&](const FixtureState& fixture) {
    return fixture.plan().part == Part::Door && fixture.solid() && state.puzzles()[fixture.plan().puzzle].solved();
  });
}

}  // namespace

void HintDirector::begin(const State& state) {
  *this = {};
  showSectionHint(state);
  if (next_) caption_ = *std::exchange(next_, std::nullopt);
  caption_.age = caption_.fadeIn;
}

void HintDirector::show(const std::string& title, const std::string& text, float seconds) {
  if (text.empty()) return;
  const bool isNew = std::exchange(latest_, text) != text;
  if (isNew) {
    std::string line = text;
    std::ranges::replace(line, '\n', ' ');
    messages_.push(line);
  }
  next_ = Caption{text, seconds + caption_.fadeOut, title};
  next_->paginate(kLettersOnAPage);
  // The same words stay up, and others wait for them to fade.
  if (!isNew && text == caption_.text && caption_.opacity() > 0)
    caption_.secondsLeft = std::exchange(next_, std::nullopt)->secondsLeft;
  if (!next_) return;
  caption_.laterPages.clear();
  caption_.secondsLeft = caption_.opacity() * caption_.fadeOut;
}

void HintDirector::showSectionHint(const State& state) {
  const Section& section = state.valley().sections[state.section()];
  const bool stuck = ticksInSection_ >= kTicksBeforeNudge && state.section() == state.progress().farthestSection;
  show(section.title, stuck && !section.nudge.empty() ? section.nudge : section.hint, kHintSeconds);
}

void HintDirector::follow(const State& state, const Events& events) {
  const Player& player = state.player();
  const bool atLantern = glm::distance(player.position(), state.valley().sections[state.section()].at) < kLanternReach;
  ticksResting_ = atLantern && glm::length(player.body().velocity) < 0.5F ? ticksResting_ + 1 : 0;
  const bool overdue =
      ++ticksInSection_ % kTicksBeforeNudge == 0 && state.section() == state.progress().farthestSection;
  if ((overdue || (ticksResting_ > kRestTicks && !next_ && caption_.laterPages.empty() &&
                   caption_.secondsLeft <= caption_.fadeOut + kTickSeconds)) &&
      !state.wonAt())
    showSectionHint(state);

  for (const Event& event : events) {
    const RunProgress& progress = state.progress();
    switch (event.kind) {
      case Event::Kind::LanternLit:
        ticksInSection_ = 0;
        showSectionHint(state);
        break;
      case Event::Kind::ShardFound:
        show("A Moon Shard", fmt::format("She had found {} of the {}.", progress.shardCount(), progress.shards.size()),
             kRemarkSeconds);
        break;
      case Event::Kind::BoulderSeated:
        ticksInSection_ = 0;
        if (isDoorOpening(state)) show("Plop", "Somewhere near, a stone door rumbled open.", 2 * kRemarkSeconds);
        break;
      case Event::Kind::BoulderReturned:
        show("Never Mind", "The boulder found its own way home.", kRemarkSeconds);
        break;
      case Event::Kind::Strayed: show("Never Mind", "The wind carried her back.", kRemarkSeconds); break;
      case Event::Kind::PortalReached: show("The End", "And Mayari went home to the moon.", kHintSeconds); break;
      default: break;
    }
  }

  caption_.tick();
  if (next_ && caption_.secondsLeft <= 0) caption_ = *std::exchange(next_, std::nullopt);
}

}  // namespace zygote::mayari
