#include "core/line_reader.hpp"

#include <fmt/format.h>

#include "core/file.hpp"
#include "core/os.hpp"

namespace zygote {

std::optional<std::string> LineReader::poll() {
  if (text_.empty()) receive();
  if (text_.empty()) return std::nullopt;
  std::string line = text_.substr(0, text_.find('\n'));
  text_.erase(0, line.size() + 1);
  ++lineNumber_;
  return line;
}

void LineReader::receive() {
  if (closed_) return;
  const std::optional<std::string> arrived = os::readStandardInput(std::chrono::milliseconds(20));
  closed_ = !arrived;
  undecoded_ += arrived.value_or("");

  if (lineNumber_ == 0 && mark_.empty() && isUtf16(undecoded_)) {
    mark_ = undecoded_.substr(0, 2);
    undecoded_.erase(0, 2);
  }
  const std::string newline = mark_.empty()        ? "\n"
                              : mark_[0] == '\xff' ? std::string("\n\0", 2)
                                                   : std::string("\0\n", 2);
  std::size_t whole = closed_ ? undecoded_.size() : 0;
  for (std::size_t at = whole; at < undecoded_.size(); at += newline.size()) {
    if (undecoded_.compare(at, newline.size(), newline) == 0) whole = at + newline.size();
  }
  text_ = decodeText(name_, mark_ + undecoded_.substr(0, whole));
  undecoded_.erase(0, whole);
  if (undecoded_.size() > longest_ * newline.size()) {
    throw Error(name_, lineNumber_ + 1, fmt::format("the line is longer than {} bytes", longest_));
  }
}

}  // namespace zygote
