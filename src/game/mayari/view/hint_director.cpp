#include "game/mayari/view/hint_director.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"

namespace zygote::mayari {
namespace {

constexpr int kHintTicks = 8 * kTicksPerSecond;
constexpr int kRemarkTicks = 3 * kTicksPerSecond;
constexpr int kTicksBeforeNudge = 45 * kTicksPerSecond;
constexpr int kRestTicks = kTicksPerSecond;
constexpr float kFadeSeconds = 0.25F;
constexpr std::size_t kMaxMessages = 50;

/// A door is still solid on the tick that solves its puzzle.
bool isDoorOpening(const State& state) {
  return std::any_of(state.fixtures().begin(), state.fixtures().end(), [&](const FixtureState& fixture) {
    return fixture.plan().part == Part::Door && fixture.solid() && state.puzzles()[fixture.plan().puzzle].solved();
  });
}

}  // namespace

void HintDirector::begin(const State& state) {
  *this = {};
  showSectionHint(state);
  caption_ = {next_.title, next_.text, 1};
}

void HintDirector::show(const std::string& title, const std::string& text, int ticks) {
  if (text.empty()) return;
  if (text != next_.text && messages_.size() < kMaxMessages) {
    std::string& line = messages_.emplace_back(text);
    std::replace(line.begin(), line.end(), '\n', ' ');
  }
  next_ = {title, text};
  ticksLeft_ = ticks;
}

void HintDirector::showSectionHint(const State& state) {
  const Section& section = state.valley().sections[state.section()];
  const bool stuck = ticksInSection_ >= kTicksBeforeNudge && state.section() == state.progress().farthestSection;
  show(section.title, stuck && !section.nudge.empty() ? section.nudge : section.hint, kHintTicks);
}

void HintDirector::follow(const State& state, const Events& events) {
  const Player& player = state.player();
  const bool atLantern = glm::distance(player.position(), state.valley().sections[state.section()].at) < kLanternReach;
  ticksResting_ = atLantern && glm::length(player.body().velocity) < 0.5F ? ticksResting_ + 1 : 0;
  const bool overdue =
      ++ticksInSection_ % kTicksBeforeNudge == 0 && state.section() == state.progress().farthestSection;
  if ((overdue || (ticksResting_ > kRestTicks && ticksLeft_ <= 1)) && !state.wonAt()) showSectionHint(state);

  for (const Event& event : events) {
    const RunProgress& progress = state.progress();
    switch (event.kind) {
      case Event::Kind::LanternLit:
        ticksInSection_ = 0;
        showSectionHint(state);
        break;
      case Event::Kind::ShardFound:
        show("A Moon Shard", fmt::format("She had found {} of the {}.", progress.shardCount(), progress.shards.size()),
             kRemarkTicks);
        break;
      case Event::Kind::BoulderSeated:
        ticksInSection_ = 0;
        if (isDoorOpening(state)) show("Plop", "Somewhere near, a stone door rumbled open.", 2 * kRemarkTicks);
        break;
      case Event::Kind::BoulderReturned: show("Never Mind", "The boulder found its own way home.", kRemarkTicks); break;
      case Event::Kind::Strayed: show("Never Mind", "The wind carried her back.", kRemarkTicks); break;
      case Event::Kind::PortalReached: show("The End", "And Mayari went home to the moon.", kHintTicks); break;
      default: break;
    }
  }

  ticksLeft_ = std::max(ticksLeft_ - 1, 0);
  const bool shown = ticksLeft_ > 0 && caption_.text == next_.text;
  caption_.opacity = std::clamp(caption_.opacity + (shown ? 1.0F : -1.0F) * kTickSeconds / kFadeSeconds, 0.0F, 1.0F);
  if (caption_.opacity == 0) caption_ = next_;
}

}  // namespace zygote::mayari
