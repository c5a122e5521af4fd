#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace zygote {

/// The one file layer: folders laid over the game's data, each with its own model/, texture/ and sound/. From the
/// front they are a level's folder, its pack, the user's data folder, and the game's.
class SearchPath {
 public:
  /// With no `user`, it is only the game's own data.
  SearchPath(Path game = {}, Path user = {});

  SearchPath withFolder(const Path& folder) const;
  /// A pack is a stranger's, so the names in it can't lead out of it. In it, letter case is ignored.
  SearchPath withPack(const Path& pack) const;
  /// The layers that have this folder, from inside it.
  SearchPath in(const Path& folder) const;

  /// One of the game's files, such as "model/sperm.key", from the first layer that has it. If none does, the game's.
  Path find(const Path& name) const;
  /// A file that a level names: in each layer as it stands, and then in the `usual` folder for its kind. If there is
  /// none, the first place that was tried. A name that would leave a pack is an Error.
  Path findNamed(std::string name, const Path& usual) const;
  /// An Error if `source` is a pack's, and the `file` that it names is in none of the layers.
  void confine(const Path& source, const Path& file) const;
  /// Whether a file that was found is the game's own.
  bool isBuiltIn(const Path& file) const;

  const std::vector<Path>& folders() const { return folders_; }
  const Path& game() const { return game_; }
  const Path& user() const { return user_; }

  bool operator==(const SearchPath&) const = default;

 private:
  std::optional<Path> lookIn(const Path& folder, const Path& name) const;

  std::vector<Path> folders_;  ///< The front one first. Never empty.
  Path game_;
  Path user_;
  Path pack_;
};

/// The game's data, under the user's.
SearchPath findData();

/// A relative path below a folder, as it is spelled or else in any letter case.
std::optional<Path> findIgnoringCase(const Path& folder, const Path& name);

/// Whether a file is below a folder, once links have been followed.
bool isInside(const Path& file, const Path& folder);

}  // namespace zygote
