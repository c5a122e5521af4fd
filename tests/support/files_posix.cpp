#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <future>

#include "support/files.hpp"
#include "support/process.hpp"

namespace zygote::test {

void shareFolder(const Path& original, const Path& place) {
  std::filesystem::create_directory_symlink(original, place);
}

void zipFolder(const Path& folder, const Path& zip) {
  const Finished finished = runProgram({"sh", "-c", R"(cd "$1" && zip -qry "$2" .)", "sh", folder, zip});
  if (finished.status != 0) throw Error(finished.out + finished.err);
}

void setVariable(const char* name, const std::optional<std::string>& value) {
  value ? ::setenv(name, value->c_str(), 1) : ::unsetenv(name);
}

void needsPosix(std::string_view /*feature*/) {}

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

}  // namespace zygote::test
