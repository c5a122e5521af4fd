#include "session/level_check.hpp"

#include <fstream>
#include <set>

#include "core/text.hpp"

namespace zygote {
namespace {

/// Null if one of the user's own models is broken, which is no fault of a level's.
std::unique_ptr<Game> makeIfAble(const GameInfo& game) try { return game.make(); } catch (const Error&) {
  return nullptr;
}

/// A sound is loaded only when it is heard, so its first bytes are looked at here.
bool isVorbis(const Path& file) {
  std::string head(64, '\0');
  std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
  return head.starts_with("OggS") && head.find("vorbis") != std::string::npos;
}

/// Its messages name the files as the user knows them, and not as they are in the `folder` that holds a copy.
std::vector<std::string> checkPackIn(const Catalogue& catalogue, const Path& folder, const Path& original) {
  std::vector<std::string> errors;
  try {
    const Pack pack =
        readPack(folder, packNameOf(original), [&](const std::string& error) { errors.push_back(error); });
    const GameInfo& game = campaignOf(catalogue, pack).game;
    std::set<std::string> seen(errors.begin(), errors.end());  // Levels may share a broken file.
    for (const Path& level : pack.levels) {
      for (std::string& error : checkLevel(game, level.string())) {
        if (seen.insert(error).second) errors.push_back(std::move(error));
      }
    }
    for (const Path& file : filesOfPack(pack.folder)) {
      if (lowercase(file.extension().string()) == ".ogg" && !isVorbis(file))
        errors.push_back(located(file, 0, "is not Ogg Vorbis sound"));
    }
  } catch (const Error& error) {
    errors.emplace_back(error.what());
  }
  const std::string copy = folder.string();
  const std::string shown =
      (isZip(original) || std::filesystem::is_directory(original) ? original / "" : original.parent_path() / ".")
          .parent_path()
          .string();
  for (std::string& error : errors) {
    for (std::size_t at = error.find(copy); at != std::string::npos; at = error.find(copy, at + shown.size()))
      error.replace(at, copy.size(), shown.empty() ? "." : shown);
  }
  return errors;
}

}  // namespace

std::vector<std::string> checkLevel(const GameInfo& game, const std::string& level, Diagram* plan) {
  std::vector<std::string> errors;
  try {
    if (game.check)
      game.check(
          level, [&](const std::string& error) { errors.push_back(error); }, plan);
    // The models that it puts in place of the game's are read only by a start.
    if (const std::unique_ptr<Game> trial = errors.empty() ? makeIfAble(game) : nullptr)
      trial->start({.level = level}, {});
  } catch (const Error& error) {
    errors.emplace_back(error.what());
  }
  return errors;
}

std::vector<std::string> checkPack(const Catalogue& catalogue, const Path& path) {
  std::vector<std::string> errors;
  withPackFolder(path, [&](const Path& folder) { errors = checkPackIn(catalogue, folder, path); });
  return errors;
}

std::string installPack(const Catalogue& catalogue, const AddonFolder& addons, const Path& path) {
  if (findOwnPack(catalogue, packNameOf(path)))
    throw Error(path, "has the name of a pack that comes with the game; rename it");
  return addons.install(path, [&](const Path& copy) {
    const std::vector<std::string> errors = checkPackIn(catalogue, copy, path);
    if (!errors.empty()) throw Error(join(errors, "\n"));
  });
}

}  // namespace zygote
