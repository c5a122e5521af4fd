#include "game/common/level_finder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addon/addon_folder.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

bool hasStem(const Pack& pack, const Path& file) {
  return std::ranges::any_of(
      pack.levels, [&](const Path& own) { return foldName(own.stem().string()) == foldName(file.stem().string()); });
}

/// The first release's list, which a user may have written: each line is a file's stem, and perhaps a title.
std::vector<Path> readLevelList(const Path& list, const std::string& extension) {
  std::vector<Path> files;
  const std::string text = readText(list);
  for (const std::string_view whole : splitLines(text)) {
    const std::string line(withoutCommentAfterText(whole));
    if (line.empty()) continue;
    const Path file = list.parent_path() / (line + extension);
    files.push_back(isThere(file) ? file : list.parent_path() / (std::string(splitWords(line).front()) + extension));
  }
  if (files.empty()) throw Error(list, "lists no levels");
  return files;
}

}  // namespace

LevelSource LevelFinder::find(const std::string& level, const Path& folder,
                              const std::vector<std::string>& otherNames) const {
  const Path file = folder / level;
  const std::optional<std::string> addon = isThere(file) ? std::nullopt : addonOf(level);
  if (std::optional<LevelSource> listed = addon ? findIn(openPack(*addon), level) : findOwn(level)) return *listed;
  if (!addon && (isZip(file) || findIgnoringCase(file, kManifest)))
    throw Error(file, "is a pack and not a level: name one of its levels, or use --install");
  if (!addon && (otherPackNamed(level) || AddonFolder(data_.user()).find(level)))
    throw Error(fmt::format("{} is a pack: name one of its levels, as PACK/LEVEL", inQuotes(level)));
  if (addon || !(Path(level).has_extension() || Path(level).has_parent_path() || isThere(file))) {
    std::vector<std::string> names = namesIn(addon ? openPack(*addon) : campaign());
    if (!addon) {
      for (const Pack& pack : otherPacks()) std::ranges::copy(namesIn(pack), std::back_inserter(names));
      names.insert(names.end(), otherNames.begin(), otherNames.end());
    }
    const std::string hint = names.size() > 1 ? didYouMean(level, names) : "";
    throw Error(fmt::format("there is no level {}{}", inQuotes(level),
                            hint.empty() ? "; the levels are " + join(names, ", ") : hint));
  }
  const std::optional<Pack> around = packAround(file);
  if (!around) return {.file = file, .layers = data_.withFolder(file.parent_path())};
  return {
      .file = file,
      .layers =
          data_.withPack(around->folder).withFolder(std::filesystem::absolute(file).lexically_normal().parent_path())};
}

bool LevelFinder::recognises(const std::string& level) const {
  if (otherPackNamed(Path(level).parent_path().string()) && findOwn(level)) return true;
  if (const std::optional<std::string> addon = addonOf(level)) {
    const Pack pack = AddonFolder(data_.user()).open(*addon);
    return pack.game.empty() ? format_.matches(pack.levels.front()) : pack.game == format_.game;
  }
  return format_.matches(level) || (!Path(level).has_extension() && findOwn(level));
}

std::vector<LevelInfo> LevelFinder::levels(const std::string& addon) const {
  const Pack pack = addon.empty() ? campaign() : openPack(addon);
  const std::vector<std::string> names = namesIn(pack);
  std::vector<LevelInfo> levels;
  for (const Path& file : pack.levels) {
    levels.push_back({names[levels.size()], file.stem().string()});
    try {
      levels.back().title = format_.titleOf(file);
    } catch (const Error&) {
      // It is reported if it is played, and stops no other.
    }
  }
  return levels;
}

Pack LevelFinder::campaign() const {
  const Path folder = ownFolder();
  if (isThere(folder / "levels.txt"))
    return {.folder = folder, .levels = readLevelList(folder / "levels.txt", format_.extension)};
  return readManifest(folder / kManifest, "", [](const std::string& /*missing*/) {});
}

std::vector<Pack> LevelFinder::otherPacks() const {
  std::vector<Pack> packs;
  packs.reserve(format_.otherPacks.size());
  for (const std::string& name : format_.otherPacks) packs.push_back(openPack(name));
  return packs;
}

Pack LevelFinder::openPack(const std::string& name) const {
  if (const std::optional<std::string> own = otherPackNamed(name))
    return readManifest(ownFolder() / fmt::format("{}.{}", *own, kManifest), *own,
                        [](const std::string& /*missing*/) {});
  Pack pack = AddonFolder(data_.user()).open(name);
  if (pack.game.empty() || pack.game == format_.game) return pack;
  throw Error(pack.folder / kManifest, fmt::format("is for the game {}, not {}", inQuotes(pack.game), format_.game));
}

std::optional<std::string> LevelFinder::otherPackNamed(const std::string& name) const {
  const auto found = std::ranges::find(format_.otherPacks, foldName(name));
  return found == format_.otherPacks.end() ? std::nullopt : std::optional(*found);
}

std::vector<std::string> LevelFinder::namesIn(const Pack& pack) const {
  const std::optional<Pack> main = otherPackNamed(pack.name) ? std::optional(campaign()) : std::nullopt;
  std::vector<std::string> names;
  names.reserve(pack.levels.size());
  for (const Path& file : pack.levels) {
    const bool isBare = pack.name.empty() || (main && !hasStem(*main, file));
    names.push_back((isBare ? "" : pack.name + "/") + file.stem().string());
  }
  return names;
}

std::optional<LevelSource> LevelFinder::findOwn(const std::string& level) const {
  std::optional<LevelSource> found = findIn(campaign(), level);
  for (const std::string& name : format_.otherPacks) {
    if (!found) found = findIn(openPack(name), level);
  }
  return found;
}

std::optional<LevelSource> LevelFinder::findIn(const Pack& pack, const std::string& level) const {
  const std::vector<std::string> names = namesIn(pack);
  const bool isOwn = pack.name.empty() || otherPackNamed(pack.name);
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Path& file = pack.levels[index];
    const std::string fullName = pack.name.empty() ? names[index] : pack.name + "/" + file.stem().string();
    if (!level.empty() && foldName(level) != foldName(names[index]) && foldName(level) != foldName(fullName)) continue;
    return LevelSource{.file = file,
                       .layers = (isOwn ? data_ : data_.withPack(pack.folder)).withFolder(file.parent_path()),
                       .pack = pack.name,
                       .name = names[index],
                       .index = index,
                       .next = index + 1 < names.size() ? names[index + 1] : ""};
  }
  return std::nullopt;
}

std::optional<std::string> LevelFinder::addonOf(const std::string& level) const {
  const std::string pack = Path(level).parent_path().string();
  const bool installed = !pack.empty() && !isThere(level) && AddonFolder(data_.user()).find(pack);
  return installed ? std::optional(pack) : std::nullopt;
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
