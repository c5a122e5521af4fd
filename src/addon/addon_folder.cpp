#include "addon/addon_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "addon/zip_file.hpp"
#include "core/os.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

namespace fs = std::filesystem;

// In addons/, where their dots keep them from being packs.
constexpr std::string_view kIncoming = ".installing";
constexpr std::string_view kOutgoing = ".replaced";

/// An empty folder, which is removed again with whatever is left in it.
class ScratchFolder {
 public:
  explicit ScratchFolder(Path path) : path_(std::move(path)) {
    clear();
    makeFolder(path_);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { clear(); }

  const Path& path() const { return path_; }

 private:
  void clear() const {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  Path path_;
};

bool isManifest(const Path& file) {
  return lowercase(file.filename().string()) == kManifest;
}

/// Absolute, and ending in the folder's or the zip's own name.
Path plainPathOf(const Path& pack) {
  const Path path = fs::absolute(pack).lexically_normal();
  return path.has_filename() && !isManifest(path) ? path : path.parent_path();
}

void copyPack(const Path& from, const Path& to) {
  for (const Path& file : filesOfPack(from)) {
    const Path copy = to / file.lexically_relative(from);
    makeFolder(copy.parent_path());
    fs::copy_file(file, copy);
  }
}

void setAside(const Path& entry, const Path& folder) {
  makeFolder(folder);
  fs::remove_all(folder / entry.filename());
  fs::rename(entry, folder / entry.filename());
}

}  // namespace

std::vector<Path> AddonFolder::entries() const {
  std::vector<Path> found;
  if (user_.empty()) return found;
  // A kill between an install's two renames leaves the earlier pack set aside.
  for (const Path& folder : {path(), path() / kOutgoing}) {
    std::error_code problem;
    for (fs::directory_iterator entry(folder, problem), end; entry != end; entry.increment(problem)) {
      std::error_code unknown;
      if (!isLitter(entry->path().filename()) && (entry->is_directory(unknown) || isZip(*entry)))
        found.push_back(*entry);
    }
  }
  const auto key = [](const Path& entry) { return foldName(packNameOf(entry)); };
  const auto rank = [&](const Path& entry) {
    return std::tuple(key(entry), entry.parent_path() != path(), isZip(entry));
  };
  std::ranges::sort(found, {}, rank);
  const auto sameName = [&](const Path& first, const Path& second) { return key(first) == key(second); };
  found.erase(std::unique(found.begin(), found.end(), sameName), found.end());
  return found;
}

std::vector<std::string> AddonFolder::names() const {
  std::vector<std::string> names;
  for (const Path& entry : entries()) names.push_back(packNameOf(entry));
  return names;
}

std::optional<Path> AddonFolder::find(const std::string& name) const {
  for (const Path& entry : entries()) {
    if (foldName(packNameOf(entry)) == foldName(name)) return entry;
  }
  return std::nullopt;
}

Pack AddonFolder::open(const std::string& name) const {
  const std::optional<Path> entry = find(name);
  if (!entry) throw Error(fmt::format("there is no add-on {}{}", inQuotes(name), didYouMean(name, names())));
  checkFileName(path(), packNameOf(*entry));
  return readPack(isZip(*entry) ? unpacked(*entry) : plainPathOf(*entry), packNameOf(*entry));
}

Path AddonFolder::unpacked(const Path& zip) const try {
  const Path cache = plainPathOf(user_ / "unpacked");
  Path folder = cache / zip.filename();
  const std::string stamp = os::fileStamp(zip);
  makeFolder(cache);
  const os::FileLock lock(cache, os::FileLock::Wait::Yes);
  if (isRegularFile(folder / ".stamp") && readBytes(folder / ".stamp", kMebibyte) == stamp) return folder;
  for (const auto& entry : fs::directory_iterator(cache)) {
    if (entry == folder || !isThere(path() / entry.path().filename())) fs::remove_all(entry);
  }
  const ScratchFolder scratch(cache / kIncoming);
  unpackZip(zip, scratch.path());
  appendTo(scratch.path() / ".stamp", stamp);
  fs::rename(scratch.path(), folder);
  return folder;
} catch (const fs::filesystem_error& problem) {
  throw Error(zip, "cannot unpack it: " + problem.code().message());
}

std::string AddonFolder::install(const Path& source, const std::function<void(const Path& copy)>& approve) const try {
  if (!isThere(source)) throw Error(source, "there is no such folder or zip");
  std::string name = packNameOf(source);
  checkFileName(source, name);
  if (name.empty() || isLitter(name)) throw Error(source, "a pack's name can't start with a dot");
  makeFolder(path());
  const os::FileLock lock(path(), os::FileLock::Wait::Yes);
  const ScratchFolder scratch(plainPathOf(path() / kIncoming));
  const Path copy = scratch.path() / plainPathOf(source).filename();
  makeFolder(copy);
  const Path original = plainPathOf(source);
  if (fs::is_directory(original)) {
    copyPack(findManifest(original).parent_path(), copy);
  } else {
    unpackZip(source, copy);
  }
  approve(copy);

  const Path folder = findManifest(copy).parent_path();
  std::vector<Path> replaced;
  for (std::optional<Path> old; (old = find(name)) && old->parent_path() == path();) {
    setAside(*old, path() / kOutgoing);
    replaced.push_back(path() / kOutgoing / old->filename());
  }
  if (const std::optional<Path> stranded = find(name)) replaced.push_back(*stranded);
  fs::rename(folder, path() / name);
  std::error_code ignored;
  for (const Path& old : replaced) fs::remove_all(old, ignored);
  fs::remove(path() / kOutgoing, ignored);
  return name;
} catch (const fs::filesystem_error& problem) {
  throw Error(source, "cannot install it: " + problem.code().message());
}

void AddonFolder::remove(const std::string& name) const try {
  const os::FileLock lock(path(), os::FileLock::Wait::Yes);
  while (const std::optional<Path> entry = find(name)) {
    setAside(*entry, user_ / "removed");
    fs::remove_all(user_ / "unpacked" / entry->filename());
  }
} catch (const fs::filesystem_error& problem) {
  throw Error(path() / name, "cannot remove it: " + problem.code().message());
}

bool isZip(const Path& file) {
  return lowercase(file.extension().string()) == ".zip" && isRegularFile(file);
}

bool isPackPath(const Path& path) {
  std::error_code absent;
  return fs::is_directory(path, absent) || isZip(path) || (isManifest(path) && isThere(path));
}

std::string packNameOf(const Path& path) {
  const Path plain = plainPathOf(path);
  return (lowercase(plain.extension().string()) == ".zip" ? plain.stem() : plain.filename()).string();
}

void withPackFolder(const Path& path, const std::function<void(const Path& folder)>& use) {
  if (!isZip(path)) return use(plainPathOf(path));
  const ScratchFolder scratch(fs::temp_directory_path() / fmt::format("zygote-{:x}", std::random_device()()));
  makeFolder(scratch.path() / path.filename());
  unpackZip(path, scratch.path() / path.filename());
  use(scratch.path() / path.filename());
}

}  // namespace zygote
