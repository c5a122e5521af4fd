#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "console/console.hpp"

namespace zygote {

/// The line being typed, and the lines typed before it.
class Prompt {
 public:
  static constexpr std::size_t kMaxEarlierLines = 500;

  const std::u32string& characters() const { return line_; }
  std::string text() const;
  /// In characters.
  std::size_t cursor() const { return cursor_; }

  /// Pasted line ends become spaces, so that nothing runs until Enter.
  void insert(std::string_view text);
  void eraseBefore();
  void eraseAfter();
  /// Stops at either end.
  void moveCursor(int steps);
  /// Steps back through earlier lines if negative, and forward as far as the unfinished one.
  void recall(int steps);

  /// Extends the line as far as is certain. If there are several ways to go on, returns them.
  Words complete(const Console& console);

  /// Returns the line, remembers it, and starts a new one.
  std::string submit();

 private:
  void replace(std::u32string line);

  std::u32string line_;
  std::size_t cursor_ = 0;
  std::deque<std::u32string> earlier_;
  std::size_t recalled_ = 0;  ///< Into `earlier_`; one past its end for the unfinished line.
  std::u32string unfinished_;
};

}  // namespace zygote
