#pragma once

#include <functional>
#include <optional>

#include "game/game.hpp"

namespace zygote {

/// A game's levels in order, from the levels.txt in their folder. Each line is a file's name without its extension,
/// which a title may follow.
class Campaign {
 public:
  struct Entry {
    std::string name;
    std::string title;  ///< Empty if the list gives none.
    Path file;
  };

  Campaign(const Path& folder, const std::string& extension);

  /// Never empty.
  const std::vector<Entry>& entries() const { return entries_; }
  /// Of a level's name in any letter case. An empty name is the first.
  std::optional<std::size_t> indexOf(const std::string& level) const;
  /// The name of the level that follows, or an empty one.
  std::string after(const std::string& level) const;
  /// A level as a StartState names it, with any file's name made good from the working directory.
  std::string locate(const StartState& start) const {
    return indexOf(start.level) ? start.level : start.locate(start.level);
  }
  /// A listed level's file, or else `level` itself. If it is plainly no file either, an Error suggests a name.
  Path fileOf(const std::string& level, std::vector<std::string> otherNames = {}) const;
  /// `titleOf` reads a title that the list doesn't give.
  std::vector<LevelInfo> levels(const std::function<std::string(const Path& file)>& titleOf) const;

 private:
  std::vector<Entry> entries_;
};

/// Whether a Lua file has a line that begins with a call of this function. Quietly false for any other file.
bool luaFileCalls(const Path& file, std::string_view function);

}  // namespace zygote
