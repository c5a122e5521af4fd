// A pack: a folder with an addon.lua, and the levels that it lists. doc/addons.md has the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/file.hpp"

namespace zygote {

inline constexpr std::size_t kMaxPackFiles = 2000;  ///< Folders count too.
inline constexpr std::size_t kMaxPackBytes = 128 * kMebibyte;
inline constexpr std::string_view kManifest = "addon.lua";

struct Pack {
  std::string name;
  Path folder;
  std::string title;
  std::string author;
  std::string game;          ///< Empty if its levels are to say.
  std::vector<Path> levels;  ///< Never empty. Each is a file in the pack, and no two have one stem.
};

/// The addon.lua in `folder`, or in its only subfolder that has one.
Path findManifest(const Path& folder);

/// A mistake is an Error. With a `report`, one that spoils only a level goes there instead, and that level is left out.
Pack readManifest(const Path& manifest, const std::string& name, const Warn& report);

/// Both of those, for a stranger's pack, whose files are first held to what `filesOfPack` asks.
Pack readPack(const Path& folder, const std::string& name, const Warn& report = {});

/// The pack in a folder above a level's file that lists it, if there is one.
std::optional<Pack> packAround(const Path& level);

/// Every file of a pack. One past the limits, a link that leads out, or anything but a file or a folder is an Error.
std::vector<Path> filesOfPack(const Path& folder);

/// Counts files and bytes against the limits.
class PackBudget {
 public:
  explicit PackBudget(Path pack) : pack_(std::move(pack)) {}

  void spend(std::uintmax_t bytes);

 private:
  Path pack_;
  std::size_t files_ = 0;
  std::uintmax_t bytes_ = 0;
};

/// What systems and tools leave among a user's files, such as __MACOSX and .git.
bool isLitter(const Path& name);

/// An Error about `source` if a file's name can't be shown on one line.
void checkFileName(const Path& source, const std::string& name);

}  // namespace zygote
