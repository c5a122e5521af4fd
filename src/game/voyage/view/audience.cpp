#include "game/voyage/view/audience.hpp"

#include "game/voyage/view/viewpoint.hpp"

namespace zygote::voyage {

Audience::Audience(SearchPath data, Warn warn) : data_(std::move(data)), warn_(std::move(warn)) {
  views_.push_back(std::make_unique<View>(data_, warn_));
}

void Audience::start(const std::shared_ptr<const Level>& level, const State& state) {
  // The first view has already told of any flaw in a model.
  while (views_.size() < state.persons)
    views_.push_back(std::make_unique<View>(data_, [](const std::string& /*flaw*/) {}));
  for (std::size_t person = 0; person < state.persons; ++person) {
    views_[person]->start(level, state.isParty() ? seenBy(*level, state, person) : state);
  }
  level_ = level;
  state_ = &state;
  refresh();
}

void Audience::watch(const Events& events) {
  refresh();
  for (std::size_t person = 0; person < state_->persons; ++person) {
    views_[person]->watch(stateFor(person), state_->isParty() ? seenBy(events, person) : events);
  }
}

void Audience::refresh(std::optional<std::size_t> person) {
  seen_.clear();
  while (state_->isParty() && seen_.size() < state_->persons) seen_.push_back(seenBy(*level_, *state_, seen_.size()));
  if (person) views_[*person]->cut(stateFor(*person));
}

void Audience::buildFrame(std::size_t person, Frame& frame, const ViewParams& viewParams) const {
  views_[person]->buildFrame(stateFor(person), frame, viewParams);
}

void Audience::collectAudio(Soundscape& soundscape) {
  if (!state_->isParty()) return views_.front()->collectAudio(*state_, soundscape);
  std::vector<Soundscape> heard(state_->persons);
  for (std::size_t person = 0; person < heard.size(); ++person)
    views_[person]->collectAudio(stateFor(person), heard[person]);
  mixSoundscapes(heard, soundscape);
}

std::vector<std::string> Audience::takeMessages() {
  for (std::size_t other = 1; other < views_.size(); ++other) views_[other]->takeMessages();
  return views_.front()->takeMessages();
}

bool Audience::reloadChangedFiles() {
  bool changed = false;
  for (const std::unique_ptr<View>& view : views_) changed = view->reloadChangedFiles() || changed;
  return changed;
}

}  // namespace zygote::voyage
