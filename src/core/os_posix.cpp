#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <memory>
#include <thread>

#include "core/os.hpp"

namespace zygote::os {
namespace {

/// The XDG specification has an empty or relative value ignored.
Path xdgFolder(const char* variable, const char* underHome) {
  const char* chosen = std::getenv(variable);
  return chosen && Path(chosen).is_absolute() ? chosen : homeFolder() / underHome;
}

}  // namespace

Path executable() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

Path homeFolder() {
  const char* home = std::getenv("HOME");
  return home ? home : ".";
}

Path configHome() {
  return xdgFolder("XDG_CONFIG_HOME", ".config");
}

Path dataHome() {
  return xdgFolder("XDG_DATA_HOME", ".local/share");
}

std::vector<Path> rootFolders() {
  return {"/"};
}

void replaceFile(const Path& file, const Path& temporary, std::string_view bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(temporary.c_str(), "wxe"), std::fclose);
  struct stat old {};
  if (stream && ::stat(file.c_str(), &old) == 0) ::fchmod(::fileno(stream.get()), old.st_mode & 0777U);
  if (!stream || (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, stream.get()) != 1) ||
      std::fflush(stream.get()) != 0 || ::fsync(::fileno(stream.get())) != 0 ||
      ::rename(temporary.c_str(), file.c_str()) != 0) {
    const int cause = errno;
    ::unlink(temporary.c_str());
    throw std::system_error(cause, std::generic_category());
  }
}

int processId() {
  return ::getpid();
}

bool hasEnded(int process) {
  return ::kill(process, 0) != 0 && errno == ESRCH;
}

bool isWritable(const Path& file) {
  return ::access(file.c_str(), W_OK) == 0;
}

std::string asFileName(std::string_view bytes) {
  return std::string(bytes);
}

bool canName(const Path& /*relative*/) {
  return true;
}

std::string fileStamp(const Path& file) {
  struct stat facts {};
  if (::stat(file.c_str(), &facts) != 0) return "";
  return fmt::format("{} {} {}.{}", facts.st_ino, facts.st_size, facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec);
}

struct FileLock::Held {
  int descriptor;
};

FileLock::FileLock(const Path& file, Wait wait) : held_(std::make_unique<Held>()) {
  held_->descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
  taken_ = ::flock(held_->descriptor, wait == Wait::Yes ? LOCK_EX : LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

FileLock::~FileLock() {
  if (held_->descriptor >= 0) ::close(held_->descriptor);
}

std::optional<std::string> readStandardInput(std::chrono::milliseconds patience) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (::poll(&input, 1, static_cast<int>(patience.count())) <= 0) return "";
  std::array<char, 4096> block{};
  const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
  if (count <= 0) return std::nullopt;
  return std::string(block.data(), static_cast<std::size_t>(count));
}

bool standardInputIsTerminal() {
  return ::isatty(STDIN_FILENO) != 0;
}

double threadProcessorSeconds() {
  timespec now{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

void prepareProcess() {
  std::signal(SIGXFSZ, SIG_IGN);
  // Under nohup it is ignored, and stays so.
  if (std::signal(SIGHUP, [](int /*signal*/) { std::raise(SIGTERM); }) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

void showFatalError(std::string_view /*program*/, std::string_view /*message*/) {
  // A desktop keeps its programs' errors in its log.
}

bool runsCleanly(const std::vector<std::string>& command, std::chrono::seconds limit) {
  std::vector<char*> words(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index) words[index] = const_cast<char*>(command[index].c_str());
  posix_spawn_file_actions_t streams;
  ::posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    ::posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  }
  pid_t child = 0;
  const int cause = ::posix_spawn(&child, words[0], &streams, nullptr, words.data(), environ);
  ::posix_spawn_file_actions_destroy(&streams);
  if (cause != 0) throw std::system_error(cause, std::generic_category());

  const auto deadline = std::chrono::steady_clock::now() + limit;
  int status = 0;
  while (::waitpid(child, &status, WNOHANG) == 0) {
    if (std::chrono::steady_clock::now() > deadline) ::kill(child, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void silenceCrashes() {
  for (const int crash : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL})
    std::signal(crash, [](int /*signal*/) { ::_exit(1); });
  // A stack that has overflowed can run no handler.
  const rlimit none{};
  ::setrlimit(RLIMIT_CORE, &none);
}

}  // namespace zygote::os
