#include "document/history.hpp"

namespace zygote {
namespace {

/// `side` without the tracks that `other` shares, and with an empty one for each that only `other` has.
Work difference(const Work& side, const Work& other) {
  Work result{{side.keys.frames, {}, side.keys.comments}, side.frame, side.unkeyed, side.selectedKeys};
  for (const auto& [name, track] : side.keys.tracks) {
    const auto counterpart = other.keys.tracks.find(name);
    if (counterpart == other.keys.tracks.end() || counterpart->second != track) result.keys.tracks[name] = track;
  }
  for (const auto& track : other.keys.tracks) {
    if (!side.keys.tracks.contains(track.first)) result.keys.tracks[track.first] = {};
  }
  return result;
}

}  // namespace

void History::seek(int frame) {
  const int wrapped = (frame % work_.keys.frames + work_.keys.frames) % work_.keys.frames;
  if (wrapped != work_.frame) work_.unkeyed.clear();
  work_.frame = wrapped;
}

Work& History::edit() {
  if (!opened_) opened_ = work_;
  return work_;
}

Work& History::editAfresh() {
  if (opened_) {
    work_.keys = opened_->keys;
    work_.selectedKeys = opened_->selectedKeys;
  }
  return edit();
}

void History::commit(std::string name) {
  if (!opened_) return;
  if (work_.keys != opened_->keys || work_.unkeyed != opened_->unkeyed) {
    steps_.resize(done_++);
    steps_.push_back({std::move(name), difference(*opened_, work_), difference(work_, *opened_)});
  }
  opened_.reset();
}

void History::cancel() {
  if (!opened_) return;
  work_ = std::move(*opened_);
  opened_.reset();
}

std::string History::undoName() const {
  return opened_ || done_ == 0 ? "" : steps_[done_ - 1].name;
}

std::string History::redoName() const {
  return opened_ || done_ == steps_.size() ? "" : steps_[done_].name;
}

void History::undo() {
  if (!opened_ && done_ > 0) restore(steps_[--done_].before);
}

void History::redo() {
  if (!opened_ && done_ < steps_.size()) restore(steps_[done_++].after);
}

void History::restore(const Work& side) {
  work_.frame = side.frame;
  work_.unkeyed = side.unkeyed;
  work_.selectedKeys = side.selectedKeys;
  work_.keys.frames = side.keys.frames;
  work_.keys.comments = side.keys.comments;
  for (const auto& [name, track] : side.keys.tracks) {
    if (track.empty()) {
      work_.keys.tracks.erase(name);
    } else {
      work_.keys.tracks[name] = track;
    }
  }
}

}  // namespace zygote
