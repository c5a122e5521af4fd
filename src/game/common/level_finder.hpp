#pragma once

#include <functional>

#include "addon/pack.hpp"
#include "game/game.hpp"

namespace zygote {

/// What LevelFinder needs to know of one game's level files.
struct LevelFormat {
  std::string game;
  std::string extension;
  std::function<bool(const Path& file)> matches;  ///< By its name, or a glance at its text.
  std::function<std::string(const Path& file)> titleOf;
  /// Further packs that come with the game. Each is listed in NAME.addon.lua, beside the main campaign's addon.lua.
  std::vector<std::string> otherPacks;
};

/// One game's levels. Its own are in model/levels/GAME, and go by their stems. An add-on's are PACK/STEM, as is one of
/// the game's other packs whose stem the main campaign has taken. Any other name is a file's.
class LevelFinder {
 public:
  LevelFinder(SearchPath data, LevelFormat format) : data_(std::move(data)), format_(std::move(format)) {}

  /// Names are read in any letter case, and an empty one is the first level. `folder` is where a relative file is, if
  /// not in the working directory. For a name that is plainly no file either, an Error suggests one.
  LevelSource find(const std::string& level, const Path& folder = {},
                   const std::vector<std::string>& otherNames = {}) const;
  /// Whether a level's name or file is one for this game.
  bool recognises(const std::string& level) const;
  /// A pack's levels in order, or with no name the main campaign's. A broken level is listed by its name.
  std::vector<LevelInfo> levels(const std::string& addon) const;
  /// The game's main one.
  Pack campaign() const;
  /// One of the game's other packs, or else an installed add-on.
  Pack openPack(const std::string& name) const;
  /// Those that come with the game, beside the main campaign.
  std::vector<Pack> otherPacks() const;

 private:
  Path ownFolder() const { return data_.game() / "model/levels" / format_.game; }
  std::optional<std::string> otherPackNamed(const std::string& name) const;
  /// As `level` takes them.
  std::vector<std::string> namesIn(const Pack& pack) const;
  /// Looks in the main campaign, and then in the game's other packs.
  std::optional<LevelSource> findOwn(const std::string& level) const;
  std::optional<LevelSource> findIn(const Pack& pack, const std::string& level) const;
  /// The PACK of PACK/STEM, if it is installed and no file has that name.
  std::optional<std::string> addonOf(const std::string& level) const;

  SearchPath data_;
  LevelFormat format_;
};

/// Whether a Lua file has a line that begins with a call of this function. Quietly false for any other file.
bool luaFileCalls(const Path& file, std::string_view function);

}  // namespace zygote
