#include "console/console_log.hpp"

#include "core/text.hpp"

namespace zygote {

void ConsoleLog::add(std::string_view text, Kind kind) {
  for (const std::string_view line : splitLines(text)) {
    lines_.push_back({std::string(line), kind});
    ++added_;
  }
  while (lines_.size() > kMaxLines) lines_.pop_front();
}

std::deque<ConsoleLog::Entry> ConsoleLog::wrapped(std::size_t columns) const {
  std::deque<Entry> rows;
  for (const Entry& line : lines_) {
    const std::u32string characters = decodeUtf8(line.text);
    std::u32string_view rest = characters;
    while (rest.size() > columns) {
      const std::size_t space = rest.rfind(U' ', columns);
      const bool atSpace = space != std::u32string_view::npos && space > columns / 2;
      rows.push_back({encodeUtf8(rest.substr(0, atSpace ? space : columns)), line.kind});
      rest.remove_prefix(atSpace ? space + 1 : columns);
    }
    rows.push_back({encodeUtf8(rest), line.kind});
  }
  return rows;
}

}  // namespace zygote
