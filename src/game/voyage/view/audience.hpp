#pragma once

#include <memory>
#include <vector>

#include "game/voyage/view/view.hpp"

namespace zygote::voyage {

/// A view for each person who plays.
class Audience {
 public:
  /// Loads the models. A broken one is an Error.
  Audience(SearchPath data, Warn warn);

  /// The state must outlive every later call, up to the next start.
  void start(const std::shared_ptr<const Level>& level, const State& state);
  /// Call it after each tick.
  void watch(const Events& events);
  /// Call it when the state has been changed between ticks. With a `person`, that one has been moved or turned.
  void refresh(std::optional<std::size_t> person = std::nullopt);

  void buildFrame(std::size_t person, Frame& frame, const ViewParams& viewParams) const;
  void collectAudio(Soundscape& soundscape);
  /// The first person's.
  std::vector<std::string> takeMessages();
  bool reloadChangedFiles();
  std::size_t particleCount(std::size_t person) const { return views_[person]->particleCount(); }

 private:
  const State& stateFor(std::size_t person) const { return state_->isParty() ? seen_[person] : *state_; }

  SearchPath data_;
  Warn warn_;
  std::shared_ptr<const Level> level_;
  const State* state_ = nullptr;
  std::vector<std::unique_ptr<View>> views_;  ///< Any beyond the persons are kept for another race.
  std::vector<State> seen_;                   ///< Only in a party.
};

}  // namespace zygote::voyage
