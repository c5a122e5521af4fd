#pragma once

#include <deque>
#include <string>
#include <string_view>

namespace zygote {

/// What the console has shown, oldest first.
class Transcript {
 public:
  enum class Kind { Typed, Answer, Message, Problem };

  struct Line {
    std::string text;
    Kind kind = Kind::Answer;
  };

  static constexpr std::size_t kMostLines = 2000;

  void add(std::string_view text, Kind kind);
  const std::deque<Line>& lines() const { return lines_; }

  /// Every line, broken into rows of at most `columns` characters, at a space where there is one.
  std::deque<Line> wrapped(std::size_t columns) const;

 private:
  std::deque<Line> lines_;
};

}  // namespace zygote
