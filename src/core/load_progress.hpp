#pragma once

#include <functional>
#include <utility>

namespace zygote {

/// How a long piece of work says what share of it is done. The default tells nobody.
class LoadProgress {
 public:
  LoadProgress() = default;
  explicit LoadProgress(std::function<void(float share)> listener) : listener_(std::move(listener)) {}

  void reach(float share) const {
    if (listener_) listener_(share);
  }

  /// For a step that is this stretch of the work, and that itself counts from 0 to 1. It must not outlive this.
  LoadProgress step(float from, float to) const {
    return LoadProgress([this, from, to](float share) { reach(from + share * (to - from)); });
  }

 private:
  std::function<void(float)> listener_;
};

}  // namespace zygote
