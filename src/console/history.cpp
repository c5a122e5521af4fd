#include "console/history.hpp"

#include <utility>

#include "core/file.hpp"
#include "core/os.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

/// Says whether it was new.
bool remember(std::deque<std::string>& lines, std::string_view line) {
  if (trim(line).empty() || (!lines.empty() && lines.back() == line)) return false;
  lines.emplace_back(line);
  if (lines.size() > History::kMaxLines) lines.pop_front();
  return true;
}

}  // namespace

History::History(Path file, Warn warn) : file_(std::move(file)), warn_(std::move(warn)) {
  try {
    lines_ = read();
  } catch (const Error& error) {
    complain(error);
  }
}

void History::add(const std::string& line) {
  if (!remember(lines_, line) || file_.empty()) return;
  try {
    makeFolder(file_.parent_path());
    // Read again, so that two running copies keep each other's lines.
    const os::FileLock lock(file_.parent_path(), os::FileLock::Wait::Yes);
    std::deque<std::string> stored = read();
    remember(stored, line);
    writeAtomically(file_, join({stored.begin(), stored.end()}, "\n") + "\n");
  } catch (const Error& error) {
    complain(error);
  }
}

std::deque<std::string> History::read() const {
  const std::string text = isThere(file_) ? readText(file_) : "";
  std::deque<std::string> stored;
  for (std::size_t position = 0; position < text.size();) remember(stored, takeLine(text, position));
  return stored;
}

void History::complain(const Error& error) {
  if (!std::exchange(warned_, true)) warn_(std::string("the console's history is not being kept: ") + error.what());
}

}  // namespace zygote
