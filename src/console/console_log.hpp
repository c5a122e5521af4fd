#pragma once

#include <deque>
#include <string>
#include <string_view>

namespace zygote {

/// What the console has shown, oldest first.
class ConsoleLog {
 public:
  enum class Kind { Typed, Answer, Message, Problem };

  struct Entry {
    std::string text;
    Kind kind = Kind::Answer;
  };

  static constexpr std::size_t kMaxLines = 2000;

  void add(std::string_view text, Kind kind);
  void clear() { lines_.clear(); }
  const std::deque<Entry>& lines() const { return lines_; }
  /// How many lines it has ever been given.
  std::size_t added() const { return added_; }

  /// Every line, broken into rows of at most `columns` characters, at a space where there is one.
  std::deque<Entry> wrapped(std::size_t columns) const;

 private:
  std::deque<Entry> lines_;
  std::size_t added_ = 0;
};

}  // namespace zygote
