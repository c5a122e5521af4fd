#include "core/line_reader.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <array>

#include "core/file.hpp"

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
  constexpr int kPatienceMilliseconds = 20;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (closed_ || ::poll(&input, 1, kPatienceMilliseconds) <= 0) return;
  std::array<char, 4096> block{};
  const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
  closed_ = count <= 0;
  if (!closed_) undecoded_.append(block.data(), static_cast<std::size_t>(count));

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
