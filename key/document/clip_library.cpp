#include "document/clip_library.hpp"

#include <map>

#include "core/text.hpp"

namespace zygote {
namespace {

bool isDirectlyIn(const Path& file, const Path& folder) {
  std::error_code absent;
  return !file.empty() &&
         std::filesystem::equivalent(std::filesystem::absolute(file, absent).parent_path(), folder, absent);
}

}  // namespace

std::vector<Path> ClipLibrary::clipsOf(const Path& modelFile) const {
  std::error_code unlisted;
  const Path beside = std::filesystem::absolute(modelFile, unlisted).parent_path();
  const bool isGames = isDirectlyIn(modelFile, originals_) || isDirectlyIn(modelFile, copies_);
  std::map<std::string, Path> byStem;
  for (const Path& folder : isGames ? std::array{copies_, originals_} : std::array{beside, copies_}) {
    for (std::filesystem::directory_iterator entry(folder, unlisted), end; entry != end; entry.increment(unlisted)) {
      const Path& file = entry->path();
      const std::string stem = file.stem().string();
      if (stem.starts_with(modelFile.stem().string()) && lowercase(file.extension().string()) == ".key" &&
          isRegularFile(file))
        byStem.emplace(stem, file);
    }
  }
  std::vector<Path> clips;
  clips.reserve(byStem.size());
  for (const auto& clip : byStem) clips.push_back(clip.second);
  return clips;
}

bool ClipLibrary::isOriginal(const Path& keyFile) const {
  return isDirectlyIn(keyFile, originals_) && isRegularFile(keyFile);
}

std::optional<Path> ClipLibrary::originalOf(const Path& keyFile) const {
  const Path original = originals_ / keyFile.filename();
  const bool isOurs = isDirectlyIn(keyFile, originals_) || isDirectlyIn(keyFile, copies_);
  return isOurs && isRegularFile(original) ? std::optional(original) : std::nullopt;
}

Path ClipLibrary::saveTargetOf(const Document& document) const {
  const Path& file = document.keyFile();
  return isOriginal(file) && !document.wroteKeyFile() ? copyOf(file) : file;
}

void ClipLibrary::save(Document& document, const Path& file) const {
  if (file.parent_path() == copies_) makeFolder(copies_);
  document.saveKeys(file);
  if (isOriginal(file)) setCopyAside(file);
}

void ClipLibrary::revert(Animator& animator, const Warn& warn) const {
  const std::optional<Path> original = originalOf(animator.document().keyFile());
  if (!original) throw Error("this clip is not one of the game's own, so it has no original");
  KeyFile keys = loadKeys(*original, animator.model(), warn);
  setCopyAside(*original);
  animator.replaceKeys(std::move(keys), "Revert");
  animator.document().markLoaded(*original);
}

void ClipLibrary::setCopyAside(const Path& original) const {
  const Path copy = copyOf(original);
  std::error_code problem;
  if (!isThere(copy) || std::filesystem::equivalent(copy, original, problem)) return;
  std::filesystem::rename(copy, Path(copy) += ".bak", problem);
  if (problem) throw Error(copy, "cannot set it aside, so the game still plays it: " + problem.message());
}

}  // namespace zygote
