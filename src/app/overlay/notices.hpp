#pragma once

#include <deque>

#include "app/overlay/frame_times.hpp"

namespace zygote {

/// Short words from the program, not the game, that show at the top of the window and fade.
class Notices {
 public:
  void announce(const std::string& text);
  /// It stays for longer.
  void complain(const std::string& text);

  bool empty() const { return notices_.empty(); }
  /// Also forgets those that have faded.
  void paint(Canvas& canvas);

 private:
  struct Notice {
    std::string text;
    bool problem = false;
    Stopwatch age;
  };

  std::deque<Notice> notices_;
};

}  // namespace zygote
