// The book's words. A lantern tells its title and its story as she reaches it. It hints only when she asks, or has been
// stuck a long while, and each hint is plainer than the one before. Unasked, it never gives the last of several.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/common/caption.hpp"
#include "game/mayari/rules/state.hpp"

namespace zygote::mayari {

/// Of the moon shards, over several valleys.
struct ShardTally {
  int found = 0;
  int total = 0;

  ShardTally with(const RunProgress& progress) const {
    return {found + progress.shardCount(), total + static_cast<int>(progress.shards.size())};
  }
};

class HintDirector {
 public:
  /// `earlier` is of the valleys before this one.
  void begin(const State& state, ShardTally earlier);
  /// After each tick.
  void follow(const State& state, const Events& events);

  const Caption& caption() const { return caption_; }
  /// Hands over what has been told since the last call.
  std::vector<std::string> takeMessages() { return messages_.take(); }

 private:
  void show(const std::string& title, const std::string& text, float seconds);
  void tellStory(const State& state);
  void giveHint(const State& state);
  void tellEnding(const State& state, std::int64_t ticksSinceWin);
  void remark(const State& state, const Event& event);

  Caption caption_;
  std::optional<Caption> next_;  ///< Takes over once the caption has faded.
  std::string latest_;
  std::vector<std::size_t> hintsGiven_;  ///< In each section.
  int ticksStuck_ = 0;
  ShardTally earlier_;
  MessageQueue messages_;
};

}  // namespace zygote::mayari
