#include "game/common/campaign.hpp"

#include <fmt/format.h>

#include "core/file.hpp"
#include "core/text.hpp"

namespace zygote {

Campaign::Campaign(const Path& folder, const std::string& extension) {
  const std::string text = readText(folder / "levels.txt");
  for (const std::string_view whole : splitLines(text)) {
    const std::string line(withoutCommentAfterText(whole));
    if (line.empty()) continue;
    const std::string name = isThere(folder / (line + extension)) ? line : std::string(splitWords(line).front());
    entries_.push_back({name, std::string(trim(line.substr(name.size()))), folder / (name + extension)});
  }
  if (entries_.empty()) throw Error(folder / "levels.txt", "lists no levels");
}

std::optional<std::size_t> Campaign::indexOf(const std::string& level) const {
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    if (level.empty() || lowercase(entries_[index].name) == lowercase(level)) return index;
  }
  return std::nullopt;
}

std::string Campaign::after(const std::string& level) const {
  const std::size_t next = indexOf(level).value_or(entries_.size()) + 1;
  return next < entries_.size() ? entries_[next].name : "";
}

Path Campaign::fileOf(const std::string& level, std::vector<std::string> otherNames) const {
  if (const std::optional<std::size_t> index = indexOf(level)) return entries_[*index].file;
  Path file = level;
  if (file.has_extension() || file.has_parent_path() || isThere(file)) return file;
  for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry)
    otherNames.insert(otherNames.begin(), entry->name);
  const std::string hint = otherNames.size() > 1 ? didYouMean(level, otherNames) : "";
  throw Error(fmt::format("there is no level {}{}", inQuotes(level),
                          hint.empty() ? "; the levels are " + join(otherNames, ", ") : hint));
}

std::vector<LevelInfo> Campaign::levels(const std::function<std::string(const Path& file)>& titleOf) const {
  std::vector<LevelInfo> levels;
  levels.reserve(entries_.size());
  for (const Entry& entry : entries_) {
    try {
      levels.push_back({entry.name, entry.title.empty() ? titleOf(entry.file) : entry.title});
    } catch (const Error&) {
      levels.push_back({entry.name, entry.name});  // It is reported if it is played, and stops no other.
    }
  }
  return levels;
}

bool luaFileCalls(const Path& file, std::string_view function) try {
  if (lowercase(file.extension().string()) != ".lua" || !isRegularFile(file)) return false;
  const std::string text = readText(file, 16 * kMebibyte);
  for (std::size_t position = 0; position < text.size();) {
    const std::string_view line = trim(takeLine(text, position));
    if (line.starts_with(function) && trim(line.substr(function.size())).find_first_of("{(") == 0) return true;
  }
  return false;
} catch (const Error&) {
  return false;
}

}  // namespace zygote
