#include "core/search_path.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/file.hpp"
#include "core/os.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

bool startsWith(const Path& path, const Path& start) {
  const Path rest = path.lexically_relative(start);
  return !start.empty() && !rest.empty() && *rest.begin() != "..";
}

/// The user's folder and the game's also hold files that are no level's business.
bool isAsset(const Path& name) {
  return startsWith(name, "model") || startsWith(name, "texture") || startsWith(name, "sound");
}

bool isHidden(const Path& name) {
  return std::any_of(name.begin(), name.end(),
                     [](const Path& part) { return part != ".." && part.string().starts_with('.'); });
}

}  // namespace

SearchPath::SearchPath(Path game, Path user) : folders_{game}, game_(std::move(game)), user_(std::move(user)) {
  if (!user_.empty()) folders_.insert(folders_.begin(), user_);
}

SearchPath SearchPath::withFolder(const Path& folder) const {
  SearchPath wider = *this;
  std::error_code absent;
  const bool isGames = std::filesystem::equivalent(folder.empty() ? "." : folder, game_, absent);
  if (folder != folders_.front() && !isGames) wider.folders_.insert(wider.folders_.begin(), folder);
  return wider;
}

SearchPath SearchPath::withPack(const Path& pack) const {
  SearchPath wider = withFolder(pack);
  wider.pack_ = pack;
  return wider;
}

SearchPath SearchPath::in(const Path& folder) const {
  SearchPath inner = *this;
  inner.folders_.clear();
  for (std::size_t layer = 0; layer + 1 < folders_.size(); ++layer) {
    if (const std::optional<Path> found = lookIn(folders_[layer], folder)) inner.folders_.push_back(*found);
  }
  inner.folders_.push_back(folders_.back() / folder);
  if (!startsWith(inner.folders_.front(), pack_)) inner.pack_.clear();
  return inner;
}

Path SearchPath::find(const Path& name) const {
  for (const Path& folder : folders_) {
    if (const std::optional<Path> found = lookIn(folder, name)) return *found;
  }
  return folders_.back() / name;
}

Path SearchPath::findNamed(std::string name, const Path& usual) const {
  std::ranges::replace(name, '\\', '/');
  const Path path = Path(os::asFileName(name)).lexically_normal();
  const bool leaves =
      path.has_root_path() || name.find(':') == 1 || !startsWith((folders_.front() / path).lexically_normal(), pack_);
  if (!pack_.empty() && (leaves || isHidden(path))) throw Error(fmt::format("{} is outside the pack", inQuotes(name)));
  for (const Path& folder : folders_) {
    const bool shared = folder != folders_.front() && folder != pack_;
    for (const Path& place : {path, (usual / path).lexically_normal()}) {
      const bool allowed = pack_.empty() || (shared ? isAsset(place) || (folder == user_ && !place.has_parent_path())
                                                    : startsWith((folder / place).lexically_normal(), pack_));
      const std::optional<Path> found = allowed ? lookIn(folder, place) : std::nullopt;
      if (found && !std::filesystem::is_directory(*found)) return *found;
    }
  }
  return folders_.front() / path;
}

void SearchPath::confine(const Path& source, const Path& file) const {
  if (!startsWith(source, pack_) || isInside(file, pack_)) return;
  if (std::ranges::none_of(
          folders_, [&](const Path& folder) { return !startsWith(folder, pack_) && startsWith(file, folder); })) {
    throw Error(source, fmt::format("names {}, which is outside the pack", inQuotes(file.string())));
  }
}

bool SearchPath::isBuiltIn(const Path& file) const {
  return isAsset(file.lexically_relative(game_)) && !startsWith(file, pack_);
}

std::optional<Path> SearchPath::lookIn(const Path& folder, const Path& name) const {
  if (!startsWith(folder, pack_)) return isThere(folder / name) ? std::optional(folder / name) : std::nullopt;
  const std::optional<Path> found =
      findIgnoringCase(pack_, (folder / name).lexically_normal().lexically_relative(pack_));
  return found && isInside(*found, pack_) ? found : std::nullopt;
}

SearchPath findData() {
  return {findDataRoot(), userDataFolder()};
}

std::optional<Path> findIgnoringCase(const Path& folder, const Path& name) {
  Path found = folder;
  for (const Path& part : name) {
    Path next = found / part;
    std::error_code unlisted;
    if (!isThere(next)) {
      next.clear();
      for (std::filesystem::directory_iterator entry(found, unlisted), end; entry != end; entry.increment(unlisted)) {
        const bool matches = foldName(entry->path().filename().string()) == foldName(part.string());
        if (matches && (next.empty() || entry->path() < next)) next = entry->path();
      }
    }
    if (next.empty()) return std::nullopt;
    found = next;
  }
  return found;
}

bool isInside(const Path& file, const Path& folder) {
  std::error_code unresolved;
  return startsWith(std::filesystem::weakly_canonical(file, unresolved),
                    std::filesystem::weakly_canonical(folder, unresolved));
}

}  // namespace zygote
