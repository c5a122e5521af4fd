#include "core/paths.hpp"

#include "core/os.hpp"

namespace zygote {

Path findDataRoot() {
  std::error_code ignored;
  const Path program = os::executable();
  for (Path folder = program.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    for (const Path& root : {folder, folder / "share/zygote"}) {
      if (std::filesystem::is_directory(root / "model/levels", ignored)) return root;
    }
  }
  throw Error(program, "cannot find the game's model/, texture/ and sound/ folders beside or above this program");
}

Path configFolder() {
  return os::configHome() / "zygote";
}

Path userDataFolder() {
  return os::dataHome() / "zygote";
}

Path expandHome(std::string_view typed) {
  const std::string name = os::asFileName(typed);
  if (name.starts_with("~/") || name.starts_with(std::string{'~', Path::preferred_separator}))
    return os::homeFolder() / name.substr(2);
  Path path = name;
  if (path.has_root_name() && path == path.root_name()) path += Path::preferred_separator;
  return path;
}

}  // namespace zygote
