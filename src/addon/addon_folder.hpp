#pragma once

#include <functional>

#include "addon/pack.hpp"

namespace zygote {

/// The installed packs: folders and zips in addons/, in the user's data folder. Nothing is read until it is asked for.
class AddonFolder {
 public:
  /// With no folder there are no packs.
  explicit AddonFolder(Path userFolder) : user_(std::move(userFolder)) {}

  bool isAvailable() const { return !user_.empty(); }
  Path path() const { return user_ / "addons"; }
  /// In alphabetical order, broken ones included.
  std::vector<std::string> names() const;
  /// By its name in any letter case.
  std::optional<Path> find(const std::string& name) const;
  /// A zip is unpacked into a cache. A missing or broken pack is an Error.
  Pack open(const std::string& name) const;

  /// Copies a folder or a zip in, in place of any pack of its name, and returns that name. `approve` is shown the copy
  /// first. If that or anything else throws, the earlier pack is left whole.
  std::string install(const Path& source, const std::function<void(const Path& copy)>& approve) const;
  /// Moves it to removed/, since it may be the only copy of somebody's work.
  void remove(const std::string& name) const;

 private:
  std::vector<Path> entries() const;
  Path unpacked(const Path& zip) const;

  Path user_;
};

bool isZip(const Path& file);
/// Whether a path is a folder, a zip, or an addon.lua, and so is meant as a pack and not as a level.
bool isPackPath(const Path& path);
/// The folder's or the zip's name, less ".zip".
std::string packNameOf(const Path& path);
/// Calls `use` with the pack at such a path as a folder, which for a zip is a temporary one.
void withPackFolder(const Path& path, const std::function<void(const Path& folder)>& use);

}  // namespace zygote
