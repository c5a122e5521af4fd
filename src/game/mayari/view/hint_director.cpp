#include "game/mayari/view/hint_director.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/mayari/view/finale.hpp"

namespace zygote::mayari {
namespace {

constexpr float kHintSeconds = 8;
constexpr float kRemarkSeconds = 3;
constexpr int kTicksBeforeHint = 90 * kTicksPerSecond;
constexpr std::size_t kLettersOnAPage = 150;

/// A door is still solid on the tick that solves its puzzle.
bool isDoorOpening(const State& state) {
  return std::ranges::any_of(state.fixtures(), [&](const FixtureState& fixture) {
    return fixture.plan().part == Part::Door && fixture.solid() && state.puzzles()[fixture.plan().puzzle].solved();
  });
}

}  // namespace

void HintDirector::begin(const State& state, ShardTally earlier) {
  *this = {};
  earlier_ = earlier;
  hintsGiven_.resize(state.valley().sections.size());
  tellStory(state);
  if (next_) caption_ = *std::exchange(next_, std::nullopt);
  caption_.age = caption_.fadeIn;
}

void HintDirector::show(const std::string& title, const std::string& text, float seconds) {
  if (text.empty() && title.empty()) return;
  const bool isNew = std::exchange(latest_, text) != text;
  if (isNew && !text.empty()) {
    std::string line = text;
    std::ranges::replace(line, '\n', ' ');
    messages_.push(line);
  }
  next_ = Caption{text, seconds + caption_.fadeOut, title};
  next_->paginate(kLettersOnAPage);
  // The same words stay up, and others wait for them to fade.
  if (!isNew && text == caption_.text && title == caption_.title && caption_.opacity() > 0)
    caption_.secondsLeft = std::exchange(next_, std::nullopt)->secondsLeft;
  if (!next_) return;
  caption_.laterPages.clear();
  caption_.secondsLeft = caption_.opacity() * caption_.fadeOut;
}

void HintDirector::tellStory(const State& state) {
  const Section& section = state.valley().sections[state.section()];
  show(section.title, section.story, section.story.empty() ? kRemarkSeconds : kHintSeconds);
}

void HintDirector::giveHint(const State& state) {
  ticksStuck_ = 0;
  const std::vector<std::string>& hints = state.valley().sections[state.section()].hints;
  if (hints.empty()) return show("No Hint", "This lantern had nothing to tell her.", kRemarkSeconds);
  const std::size_t hint = hintsGiven_[state.section()]++ % hints.size();
  show(fmt::format("Hint {} of {}", hint + 1, hints.size()), hints[hint], kHintSeconds);
}

void HintDirector::tellEnding(const State& state, std::int64_t ticksSinceWin) {
  constexpr auto kPageTicks = static_cast<std::int64_t>(kPageSeconds * kTicksPerSecond);
  const std::vector<std::string>& pages = state.valley().ending;
  const auto page = static_cast<std::size_t>(ticksSinceWin / kPageTicks);
  if (pages.empty() || ticksSinceWin % kPageTicks != 0 || page > pages.size()) return;
  if (page < pages.size()) return show("", pages[page], kPageSeconds);
  const auto [found, total] = earlier_.with(state.progress());
  show("The End",
       found == total
           ? "She had brought home every shard, and the moon was whole again."
           : fmt::format("She had brought home {} of the {} moon shards.\nThe rest would keep for another night.",
                         found, total),
       kPageSeconds);
}

void HintDirector::remark(const State& state, const Event& event) {
  const RunProgress& progress = state.progress();
  const Valley& valley = state.valley();
  switch (event.kind) {
    case Event::Kind::LanternLit:
      ticksStuck_ = 0;
      tellStory(state);
      break;
    case Event::Kind::HintAsked: giveHint(state); break;
    case Event::Kind::ShardFound:
      ticksStuck_ = 0;
      show("A Moon Shard", fmt::format("She had found {} of the {}.", progress.shardCount(), progress.shards.size()),
           kRemarkSeconds);
      break;
    case Event::Kind::BoulderSeated:
      ticksStuck_ = 0;
      if (isDoorOpening(state)) show("Plop", "Somewhere near, a stone door rumbled open.", 2 * kRemarkSeconds);
      break;
    case Event::Kind::BoulderReturned: show("Never Mind", "The boulder found its own way home.", kRemarkSeconds); break;
    case Event::Kind::Strayed: show("Never Mind", "The wind carried her back.", kRemarkSeconds); break;
    case Event::Kind::PortalReached:
      if (!valley.ending.empty()) break;
      show(valley.title, valley.farewell.empty() ? "And Mayari went home to the moon." : valley.farewell, kHintSeconds);
      break;
    default: break;
  }
}

void HintDirector::follow(const State& state, const Events& events) {
  for (const Event& event : events) remark(state, event);
  if (const std::optional<std::int64_t> wonAt = state.wonAt()) {
    tellEnding(state, state.ticks() - *wonAt);
  } else if (++ticksStuck_ >= kTicksBeforeHint && state.section() == state.progress().farthestSection) {
    const std::size_t hints = state.valley().sections[state.section()].hints.size();
    const std::size_t given = hintsGiven_[state.section()];
    if (given + 1 < hints || (given == 0 && hints == 1)) giveHint(state);
  }

  caption_.tick();
  if (next_ && caption_.secondsLeft <= 0) caption_ = *std::exchange(next_, std::nullopt);
}

}  // namespace zygote::mayari
