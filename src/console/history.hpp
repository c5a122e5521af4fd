#pragma once

#include <deque>
#include <string>

#include "core/error.hpp"

namespace zygote {

/// The lines that have been typed, oldest first.
class History {
 public:
  static constexpr std::size_t kMaxLines = 500;

  /// Forgotten at the end of the run.
  History() = default;
  /// Kept in a file, a line to a line. One that can't be read or written is one warning, and is left as it is.
  History(Path file, Warn warn);

  /// Unless it is blank, or the same as the last.
  void add(const std::string& line);
  const std::deque<std::string>& lines() const { return lines_; }

 private:
  std::deque<std::string> read() const;
  void complain(const Error& error);

  Path file_;
  Warn warn_;
  std::deque<std::string> lines_;
  bool warned_ = false;
};

}  // namespace zygote
