#include "addon/pack.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/search_path.hpp"
#include "core/text.hpp"
#include "scene/lua_sandbox.hpp"

namespace zygote {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxPackLevels = 100;
constexpr std::size_t kMaxLabelLength = 120;
/// A list of names needs little, and a menu reads every pack's.
constexpr LuaLimits kManifestLimits{.seconds = 0.1, .bytes = 8 * kMebibyte};

void readLabel(const LuaValue& value, std::string& label) {
  if (value.isNil()) return;
  label = value.text();
  if (label.size() > kMaxLabelLength) value.refuse(fmt::format("at most {} bytes long", kMaxLabelLength));
}

void addLevel(Pack& pack, const std::string& name) {
  const Path file = SearchPath().withPack(pack.folder).findNamed(name, "");
  if (!isRegularFile(file) || !isInside(file, pack.folder))
    throw Error(fmt::format("there is no level {} in the pack", inQuotes(name)));
  const auto sameStem = [&](const Path& other) {
    return foldName(other.stem().string()) == foldName(file.stem().string());
  };
  if (std::ranges::any_of(pack.levels, sameStem))
    throw Error(fmt::format("two levels are called {}", inQuotes(file.stem().string())));
  pack.levels.push_back(file);
}

}  // namespace

Path findManifest(const Path& folder) {
  if (const std::optional<Path> manifest = findIgnoringCase(folder, kManifest)) return *manifest;
  std::vector<Path> manifests;
  std::error_code problem;
  for (const auto& entry : fs::directory_iterator(folder, problem)) {
    if (isLitter(entry.path().filename()) || entry.is_symlink(problem)) continue;
    if (const std::optional<Path> manifest = findIgnoringCase(entry.path(), kManifest)) manifests.push_back(*manifest);
  }
  if (manifests.size() == 1) return manifests.front();
  throw Error(folder, manifests.empty() ? "has no addon.lua, at its top or one folder down"
                                        : "holds several packs; install them one at a time");
}

Pack readManifest(const Path& manifest, const std::string& name, const Warn& report) {
  Pack pack{.name = name, .folder = manifest.parent_path(), .title = name};
  LuaSandbox sandbox(manifest, nullptr, kManifestLimits);
  int calls = 0;
  sandbox.define("addon", [&](const LuaCall& call) {
    if (++calls > 1) sandbox.abort("addon{} is called twice");
    const LuaValue table = call.argument(1, "addon");
    table.allowOnly({"title", "author", "game", "levels"});
    readLabel(table.field("title"), pack.title);
    readLabel(table.field("author"), pack.author);
    readLabel(table.field("game"), pack.game);
    const std::vector<LuaValue> levels = table.field("levels").items();
    if (levels.empty() || levels.size() > kMaxPackLevels)
      table.field("levels").refuse(fmt::format("a list of 1 to {} files", kMaxPackLevels));
    for (const LuaValue& level : levels) {
      try {
        addLevel(pack, level.text());
      } catch (const Error& error) {
        if (!report) throw;
        report(located(manifest, sandbox.line(), error.what()));
      }
    }
  });
  sandbox.run();
  if (pack.levels.empty()) throw Error(manifest, calls == 0 ? "never calls addon{}" : "leaves no level to play");
  pack.game = lowercase(pack.game);
  if (pack.title.empty()) pack.title = name;
  return pack;
}

Pack readPack(const Path& folder, const std::string& name, const Warn& report) {
  const Path manifest = findManifest(folder);
  filesOfPack(manifest.parent_path());
  return readManifest(manifest, name, report);
}

std::optional<Pack> packAround(const Path& level) {
  std::error_code problem;
  const Path file = fs::absolute(level, problem).lexically_normal();
  for (Path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    const std::optional<Path> manifest = findIgnoringCase(folder, kManifest);
    if (!manifest) continue;
    std::optional<Pack> pack;
    try {
      pack = readManifest(*manifest, folder.filename().string(), [](const std::string& /*mistake*/) {});
    } catch (const Error&) {
      return std::nullopt;  // The level was asked for as a file, and is one of the user's own.
    }
    if (std::ranges::count(pack->levels, file) == 0) return std::nullopt;
    filesOfPack(folder);
    return pack;
  }
  return std::nullopt;
}

std::vector<Path> filesOfPack(const Path& folder) try {
  std::vector<Path> files;
  PackBudget budget(folder);
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const Path& file = entry->path();
    checkFileName(folder, file.filename().string());
    if (entry->is_symlink() && !(isInside(file, folder) && entry->is_regular_file())) {
      // An editor's lock is a link to nowhere.
      if (isLitter(file.filename()) && !entry->exists()) continue;
      throw Error(file, "is a link that does not lead to a file in the pack");
    }
    if (isLitter(file.filename())) {
      entry.disable_recursion_pending();
      continue;
    }
    if (!entry->is_directory() && !entry->is_regular_file()) throw Error(file, "is neither a file nor a folder");
    budget.spend(entry->is_directory() ? 0 : entry->file_size());
    if (!entry->is_directory()) files.push_back(file);
  }
  return files;
} catch (const fs::filesystem_error& problem) {
  throw Error(folder, "cannot read it: " + problem.code().message());
}

void PackBudget::spend(std::uintmax_t bytes) {
  if (++files_ > kMaxPackFiles)
    throw Error(pack_, fmt::format("a pack holds at most {} files and folders", kMaxPackFiles));
  if (bytes > kMaxPackBytes - bytes_)
    throw Error(pack_, fmt::format("a pack holds at most {} MB, unpacked", kMaxPackBytes / kMebibyte));
  bytes_ += bytes;
}

bool isLitter(const Path& name) {
  return name == "__MACOSX" || name.string().starts_with('.');
}

void checkFileName(const Path& source, const std::string& name) {
  if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; })) {
    throw Error(source, fmt::format("the name {} holds a control character", inQuotes(name)));
  }
}

}  // namespace zygote
