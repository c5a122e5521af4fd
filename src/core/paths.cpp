#include "core/paths.hpp"

#include <cstdlib>

namespace zygote {
namespace {

/// The XDG specification has an empty or relative value ignored.
Path xdgFolder(const char* variable, const char* underHome) {
  const char* chosen = std::getenv(variable);
  if (chosen && Path(chosen).is_absolute()) return Path(chosen) / "zygote";
  const char* home = std::getenv("HOME");
  return Path(home ? home : ".") / underHome / "zygote";
}

}  // namespace

Path findDataRoot() {
  std::error_code ignored;
  const Path program = std::filesystem::read_symlink("/proc/self/exe", ignored);
  for (Path folder = program.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    for (const Path& root : {folder, folder / "share/zygote"}) {
      if (std::filesystem::is_directory(root / "model/levels", ignored)) return root;
    }
  }
  throw Error(program, "cannot find the game's model/, texture/ and sound/ folders beside or above this program");
}

Path configFolder() {
  return xdgFolder("XDG_CONFIG_HOME", ".config");
}

Path userDataFolder() {
  return xdgFolder("XDG_DATA_HOME", ".local/share");
}

}  // namespace zygote
