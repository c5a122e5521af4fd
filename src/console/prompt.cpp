#include "console/prompt.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace zygote {
namespace {

std::size_t stepWithin(std::size_t from, int steps, std::size_t max) {
  return static_cast<std::size_t>(std::clamp(static_cast<long>(from) + steps, 0L, static_cast<long>(max)));
}

}  // namespace

std::string Prompt::text() const {
  return encodeUtf8(line_);
}

void Prompt::insert(std::string_view text) {
  std::u32string added = decodeUtf8(text.substr(0, Console::kMaxLineLength));
  added.resize(std::min(added.size(), Console::kMaxLineLength - line_.size()));
  std::replace_if(
      added.begin(), added.end(), [](char32_t character) { return character < U' '; }, U' ');
  line_.insert(cursor_, added);
  cursor_ += added.size();
}

void Prompt::eraseBefore() {
  if (cursor_ > 0) line_.erase(--cursor_, 1);
}

void Prompt::eraseAfter() {
  line_.erase(cursor_, 1);
}

void Prompt::moveCursor(int steps) {
  cursor_ = stepWithin(cursor_, steps, line_.size());
}

void Prompt::recall(int steps) {
  if (recalled_ == earlier_.size()) unfinished_ = line_;
  recalled_ = stepWithin(recalled_, steps, earlier_.size());
  replace(recalled_ == earlier_.size() ? unfinished_ : earlier_[recalled_]);
}

Words Prompt::complete(const Console& console) {
  Words lines = console.complete(text());
  if (lines.empty()) return {};
  if (lines.size() == 1) {
    replace(decodeUtf8(lines.front() + " "));
    return {};
  }
  std::string common = lines.front();
  for (const std::string& line : lines) {
    common.erase(std::mismatch(common.begin(), common.end(), line.begin(), line.end()).first, common.end());
  }
  replace(decodeUtf8(common));
  return lines;
}

std::string Prompt::submit() {
  std::string line = text();
  if (!trim(line).empty() && (earlier_.empty() || earlier_.back() != line_)) earlier_.push_back(line_);
  if (earlier_.size() > kMaxEarlierLines) earlier_.pop_front();
  recalled_ = earlier_.size();
  replace({});
  return line;
}

void Prompt::replace(std::u32string line) {
  line_ = std::move(line);
  cursor_ = line_.size();
}

}  // namespace zygote
