#include "document/autosave.hpp"

#include <fmt/format.h>

#include <random>

#include "core/hash.hpp"

namespace zygote {
namespace {

/// Opens the first line of a copy. The path follows, in quotes.
constexpr std::string_view kHeading = "# Unsaved work for ";

Path lockFileOf(Path copy) {
  return copy.replace_extension(".lock");
}

void removeCopy(const Path& copy) {
  std::error_code ignored;
  std::filesystem::remove(copy, ignored);
  std::filesystem::remove(lockFileOf(copy), ignored);
}

std::string fullName(const Path& file) {
  std::error_code ignored;
  return file.empty() ? "" : std::filesystem::weakly_canonical(std::filesystem::absolute(file), ignored).string();
}

Recovery readCopy(const Path& copy, const Model& model) {
  KeyFile keys = loadKeys(copy, model, {});
  if (keys.comments.empty() || !keys.comments.front().starts_with(kHeading)) throw Error(copy, "is not an autosave");
  const std::string quoted = keys.comments.front().substr(kHeading.size());
  keys.comments.erase(keys.comments.begin());
  return {copy, quoted.size() > 2 ? quoted.substr(1, quoted.size() - 2) : "", std::move(keys)};
}

}  // namespace

Autosave::Autosave(Path folder, const Path& modelFile)
    : folder_(std::move(folder)),
      prefix_(fmt::format("{:016x}-", StateHash().add(std::string_view(fullName(modelFile))).value())),
      copy_(folder_ / fmt::format("{}{:08x}.key", prefix_, std::random_device()())) {}

void Autosave::update(const Document& document) {
  if (!document.isModified()) return discard();
  if (copied_ == document.keys()) return;
  makeFolder(folder_);
  if (!lock_) {
    writeAtomically(lockFileOf(copy_), "");
    lock_ = std::make_unique<os::FileLock>(lockFileOf(copy_), os::FileLock::Wait::No);
  }
  std::string keyFile = fullName(document.keyFile());
  if (keyFile.find_first_of("\r\n") != std::string::npos) keyFile.clear();
  writeAtomically(copy_, fmt::format("{}'{}'\n{}", kHeading, keyFile, writeKeys(document.keys(), *document.model())));
  copied_ = document.keys();
}

void Autosave::discard() {
  if (lock_ || copied_) removeCopy(copy_);
  lock_.reset();
  copied_.reset();
}

std::optional<Recovery> Autosave::findRecovery(const Model& model) const {
  std::multimap<std::filesystem::file_time_type, Path, std::greater<>> newestFirst;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
    const Path& copy = entry.path();
    if (copy.filename().string().starts_with(prefix_) && copy.extension() == ".key" &&
        !os::FileLock(lockFileOf(copy), os::FileLock::Wait::No).isTaken()) {
      newestFirst.emplace(entry.last_write_time(ignored), copy);
    }
  }
  for (const auto& dated : newestFirst) {
    try {
      return readCopy(dated.second, model);
    } catch (const Error&) {
      continue;  // It was damaged since, as a copy is written whole. An older one may still be good.
    }
  }
  return std::nullopt;
}

void Autosave::forget(const Recovery& recovery) {
  removeCopy(recovery.copy);
}

}  // namespace zygote
