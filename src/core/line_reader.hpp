#pragma once

#include <optional>
#include <string>

#include "core/error.hpp"

namespace zygote {

/// Reads standard input a line at a time, as readText would read it whole, without ever waiting long.
class LineReader {
 public:
  /// `name` is for messages. A line of more than `longest` bytes is an Error.
  LineReader(Path name, std::size_t longest) : name_(std::move(name)), longest_(longest) {}

  /// The next line, if all of it is there within a fiftieth of a second.
  std::optional<std::string> poll();
  bool ended() const { return closed_ && text_.empty(); }

 private:
  void receive();

  Path name_;
  std::size_t longest_;
  std::string mark_;       ///< The byte-order mark of UTF-16 input.
  std::string undecoded_;  ///< The start of a line.
  std::string text_;       ///< Whole lines.
  bool closed_ = false;
  int lineNumber_ = 0;
};

}  // namespace zygote
