#include "support/files.hpp"

#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <future>

#include "core/file.hpp"

namespace zygote::test {

Path sourceRoot() {
  return ZYGOTE_SOURCE_DIR;
}

std::string programPath(std::string_view name) {
  return Path(ZYGOTE_PROGRAM_DIR) / name;
}

TempFolder::TempFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "zygote-test-XXXXXX";
  if (!::mkdtemp(pattern.data())) throw Error(pattern, "cannot make a temporary folder");
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Path TempFolder::write(const Path& name, std::string_view bytes) const {
  Path file = path_ / name;
  makeFolder(file.parent_path());
  writeAtomically(file, bytes);
  return file;
}

void copyDataTo(const Path& root) {
  namespace fs = std::filesystem;
  fs::copy(sourceRoot() / "model", root / "model", fs::copy_options::recursive);
  for (const char* data : {"texture", "sound"}) fs::create_directory_symlink(sourceRoot() / data, root / data);
}

void withFullDisk(const std::function<void()>& work) {
  rlimit before{};
  ::getrlimit(RLIMIT_FSIZE, &before);
  const rlimit tiny{8, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &tiny);
  std::packaged_task<void()> task(work);  // Holds what it throws until there is room to report that.
  task();
  ::setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  task.get_future().get();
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
