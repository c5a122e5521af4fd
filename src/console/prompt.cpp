#include "console/prompt.hpp"

#include <algorithm>

#include "console/completion.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

std::size_t stepWithin(std::size_t from, int steps, std::size_t max) {
  return static_cast<std::size_t>(std::clamp(static_cast<long>(from) + steps, 0L, static_cast<long>(max)));
}

/// In whole characters, so that no accent is cut in half.
std::u32string commonStart(const Words& words) {
  std::u32string common = decodeUtf8(words.front());
  for (const std::string& word : words) {
    const std::u32string characters = decodeUtf8(word);
    common.erase(std::ranges::mismatch(common, characters).in1, common.end());
  }
  return common;
}

}  // namespace

std::string Prompt::text() const {
  return encodeUtf8(line_);
}

void Prompt::insert(std::string_view text) {
  std::u32string added = decodeUtf8(text.substr(0, Console::kMaxLineLength));
  std::replace_if(
      added.begin(), added.end(), [](char32_t character) { return character < U' '; }, U' ');
  if (search_) {
    search_->query += added;
    return findMatch(*search_, std::min(recalled_ + 1, history_.lines().size()));
  }
  added.resize(std::min(added.size(), Console::kMaxLineLength - line_.size()));
  line_.insert(cursor_, added);
  cursor_ += added.size();
}

void Prompt::eraseBefore() {
  if (search_) {
    if (!search_->query.empty()) search_->query.pop_back();
    return findMatch(*search_, history_.lines().size());
  }
  if (cursor_ > 0) eraseBackTo(cursor_ - 1);
}

void Prompt::eraseAfter() {
  line_.erase(cursor_, 1);
}

void Prompt::eraseWordBefore() {
  std::size_t start = cursor_;
  while (start > 0 && line_[start - 1] == U' ') --start;
  while (start > 0 && line_[start - 1] != U' ') --start;
  eraseBackTo(start);
}

void Prompt::eraseToStart() {
  eraseBackTo(0);
}

void Prompt::eraseToEnd() {
  line_.erase(cursor_);
}

void Prompt::moveCursor(int steps) {
  cursor_ = stepWithin(cursor_, steps, line_.size());
}

void Prompt::recall(int steps) {
  const std::deque<std::string>& earlier = history_.lines();
  if (recalled_ == earlier.size()) unfinished_ = line_;
  recalled_ = stepWithin(recalled_, steps, earlier.size());
  replace(recalled_ == earlier.size() ? unfinished_ : decodeUtf8(earlier[recalled_]));
}

void Prompt::searchBack() {
  if (search_) return findMatch(*search_, recalled_);
  if (recalled_ == history_.lines().size()) unfinished_ = line_;
  recalled_ = history_.lines().size();
  search_ = Search{.before = line_};
}

void Prompt::cancelSearch() {
  if (!search_) return;
  replace(search_->before);
  recalled_ = history_.lines().size();
  search_.reset();
}

void Prompt::findMatch(Search& search, std::size_t end) {
  const std::string wanted = lowercase(encodeUtf8(search.query));
  const bool wantsAnother = end == recalled_ && end < history_.lines().size();
  search.failed = false;
  while (end-- > 0) {
    const std::string& line = history_.lines()[end];
    const std::size_t at = lowercase(line).find(wanted);
    if (at == std::string::npos || (wantsAnother && line == text())) continue;
    recalled_ = end;
    replace(decodeUtf8(line));
    cursor_ = std::min(decodeUtf8(line.substr(0, at)).size(), line_.size());
    return;
  }
  search.failed = true;
}

Words Prompt::complete(const Console& console) {
  const std::string before = encodeUtf8(line_.substr(0, cursor_));
  const Completion completion = completionOf(console, before);
  const Words& choices = completion.choices;
  if (choices.empty()) return completion.usage.empty() ? Words{} : Words{"usage: " + completion.usage};

  const std::size_t typed = decodeUtf8(before.substr(before.size() - completion.typed)).size();
  const std::u32string common = commonStart(choices);
  // Files that differ in letter case may have less in common than was typed.
  if (common.size() >= typed) {
    eraseBackTo(cursor_ - typed);
    insert(encodeUtf8(common));
  }
  if (choices.size() > 1) return choices;
  if (!choices.front().ends_with('/') && line_[cursor_] != U' ') insert(completion.ending);
  return {};
}

std::string Prompt::submit() {
  std::string line = text();
  history_.add(line);
  recalled_ = history_.lines().size();
  search_.reset();
  replace({});
  return line;
}

void Prompt::replace(std::u32string line) {
  line_ = std::move(line);
  line_.resize(std::min(line_.size(), Console::kMaxLineLength));
  cursor_ = line_.size();
}

void Prompt::eraseBackTo(std::size_t start) {
  line_.erase(start, cursor_ - start);
  cursor_ = start;
}

}  // namespace zygote
