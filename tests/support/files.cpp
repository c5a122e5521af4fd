#include "support/files.hpp"

#include <fmt/format.h>

#include <random>

#include "core/file.hpp"

namespace zygote::test {

Path sourceRoot() {
  return std::filesystem::absolute(ZYGOTE_SOURCE_DIR);
}

std::string programPath(std::string_view name) {
  return (Path(ZYGOTE_PROGRAM_DIR) / name).string();
}

TempFolder::TempFolder() {
  namespace fs = std::filesystem;
  do {
    path_ = fs::temp_directory_path() / fmt::format("zygote-test-{:06x}", std::random_device()() >> 8U);
  } while (!fs::create_directory(path_));
  fs::permissions(path_, fs::perms::owner_all);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Path TempFolder::write(const Path& name, std::string_view bytes) const {
  Path file = *this / name;
  makeFolder(file.parent_path());
  writeAtomically(file, bytes);
  return file;
}

void copyDataTo(const Path& root) {
  namespace fs = std::filesystem;
  fs::copy(sourceRoot() / "model", root / "model", fs::copy_options::recursive);
  for (const char* data : {"texture", "sound"}) shareFolder(sourceRoot() / data, root / data);
}

std::string errorFrom(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace zygote::test
