#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "core/search_path.hpp"

namespace zygote {

/// Where a level came from.
struct LevelSource {
  Path file;                   ///< Empty for one that was generated.
  std::vector<Path> alsoRead;  ///< Whatever else makes its shape, such as its maps.
  SearchPath layers;           ///< Where its models, textures and sounds are looked for.
  // These are empty for a file that is played by itself.
  std::string pack;                  ///< Its pack's name, if it is not of the main campaign.
  std::string name;                  ///< As `level` takes it.
  std::optional<std::size_t> index;  ///< In its pack.
  std::string next;                  ///< The name of the level that follows, if any.
};

/// Notices when the level has been edited.
inline FileSetWatch watchFilesOf(const LevelSource& source) {
  FileSetWatch watch;
  watch.add(source.file);
  for (const Path& file : source.alsoRead) watch.add(file);
  return watch;
}

}  // namespace zygote
