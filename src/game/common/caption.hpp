// Words that a game shows. In their text, "{action}" stands for that action's key.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "game/input.hpp"
#include "stage/canvas.hpp"

namespace zygote {

/// A message on the screen, which fades in and out.
struct Caption {
  std::string text;
  float secondsLeft = 0;
  std::string title;
  Colour colour{1};
  float fadeIn = 0.25F;
  float fadeOut = 0.25F;
  float age = 0;
  std::vector<std::string> laterPages;
  float pageSeconds = 0;

  float opacity() const { return std::clamp(std::min(age / fadeIn, secondsLeft / fadeOut), 0.0F, 1.0F); }
  /// Splits a text of more than `letters` into pages, which are shown in turn, each for `secondsLeft`.
  void paginate(std::size_t letters);
  void tick();
};

/// Messages or sounds that wait to be collected. With nobody to collect them, only the latest are kept.
template <typename Item>
class Outbox {
 public:
  static constexpr std::size_t kCapacity = 64;

  void push(Item item) {
    if (items_.size() == kCapacity) items_.erase(items_.begin());
    items_.push_back(std::move(item));
  }
  std::vector<Item> take() { return std::exchange(items_, {}); }

 private:
  std::vector<Item> items_;
};

using MessageQueue = Outbox<std::string>;

}  // namespace zygote
