#include "core/rehearsal.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace zygote {
namespace {

[[noreturn]] void rehearse(const std::function<void()>& work, std::chrono::seconds limit) {
  ::close(STDOUT_FILENO);
  ::close(STDERR_FILENO);
  ::prctl(PR_SET_DUMPABLE, 0);  // A crash here is expected: no core file, and no report from the desktop.
  std::signal(SIGALRM, SIG_DFL);
  ::alarm(static_cast<unsigned>(limit.count()));
  try {
    work();
  } catch (...) {
    // The real run will throw it again.
  }
  ::_exit(0);
}

}  // namespace

bool survivesRehearsal(const std::function<void()>& work, std::chrono::seconds limit) {
  const pid_t copy = ::fork();
  if (copy == 0) rehearse(work, limit);
  int status = 0;
  while (copy > 0 && ::waitpid(copy, &status, 0) < 0 && errno == EINTR) {
  }
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

}  // namespace zygote
