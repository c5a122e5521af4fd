#include "session/save_file.hpp"

#include <fmt/format.h>

#include "core/file.hpp"

namespace zygote {

void SaveFile::load(const std::function<void(std::string_view text)>& parse) {
  if (leftAlone_ || !isThere(file_)) return;
  std::string bytes;
  try {
    bytes = readBytes(file_, 64 * kMebibyte);
  } catch (const Error& error) {
    return leaveAlone(error.what());
  }
  try {
    parse(decodeText(file_.filename(), bytes));
  } catch (const Error& error) {
    setAside(error.what());
  } catch (const TooNew&) {
    leaveAlone(located(file_, 0, "is from a newer release of Zygote"));
  }
}

bool SaveFile::save(std::string_view text) {
  if (leftAlone_) return false;
  try {
    makeFolder(file_.parent_path());
    writeAtomically(file_, text);
    failing_ = false;
  } catch (const Error& error) {
    if (!failing_) warn_(fmt::format("not saved: {}", error.what()));
    failing_ = true;
  }
  return !failing_;
}

void SaveFile::setAside(const std::string& cause) {
  std::error_code problem;
  Path aside;
  for (int number = 1; aside.empty() || std::filesystem::exists(aside, problem); ++number) {
    aside = fmt::format("{}.damaged-{}", file_.string(), number);
  }
  std::filesystem::rename(file_, aside, problem);
  const std::string damage = located(file_, 0, fmt::format("is damaged ({})", cause));
  if (problem) return leaveAlone(damage);
  warn_(fmt::format("{}; it has been set aside as {}", damage, aside.filename().string()));
}

void SaveFile::leaveAlone(const std::string& message) {
  leftAlone_ = true;
  warn_(fmt::format("{}; it is left as it is, and nothing will be saved to it", message));
}

}  // namespace zygote
