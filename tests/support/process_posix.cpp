#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include "core/file.hpp"

namespace zygote::test {
namespace {

std::vector<std::string> layOver(Environment chosen, const Path& home) {
  chosen.insert({{"HOME", home},
                 {"XDG_CONFIG_HOME", ""},
                 {"XDG_DATA_HOME", ""},
                 {"DISPLAY", ""},
                 {"WAYLAND_DISPLAY", ""},
                 {"SDL_AUDIODRIVER", "dummy"}});
  for (char** inherited = environ; *inherited; ++inherited) {
    const std::string_view entry = *inherited;
    const std::size_t equals = entry.find('=');
    chosen.emplace(entry.substr(0, equals), entry.substr(equals + 1));
  }
  std::vector<std::string> entries;
  for (const auto& [name, value] : chosen) {
    if (!value.empty()) entries.emplace_back(name).append("=").append(value);
  }
  return entries;
}

std::vector<char*> pointersTo(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

bool eventually(const std::function<bool()>& condition, int limitSeconds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(limitSeconds);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

Process::Process(const std::vector<std::string>& command, const Environment& environment) {
  const std::vector<std::string> variables = layOver(environment, scratch_.path());
  const std::vector<char*> arguments = pointersTo(command);
  const std::vector<char*> entries = pointersTo(variables);
  const Path outFile = scratch_.write(".out", "");
  const Path errFile = scratch_.write(".err", "");
  // A socket, not a pipe: sending to a program that has exited then raises no SIGPIPE.
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw Error("cannot make a socket");
  id_ = ::fork();
  if (id_ < 0) throw Error("cannot start a process");
  if (id_ == 0) {
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    ::dup2(ends[0], STDIN_FILENO);
    ::dup2(::open(outFile.c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
    ::dup2(::open(errFile.c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    if (::chdir(scratch_.path().c_str()) == 0) ::execvpe(arguments[0], arguments.data(), entries.data());
    ::_exit(127);
  }
  ::close(ends[0]);
  input_ = ends[1];
}

Process::~Process() {
  ::close(input_);
  // Asking first lets an X server remove its lock files.
  signal(SIGTERM);
  if (eventually([this] { return !running(); }, 2)) return;
  signal(SIGKILL);
  ::waitpid(id_, nullptr, 0);
}

void Process::send(std::string_view text) const {
  ::send(input_, text.data(), text.size(), MSG_NOSIGNAL);
}

std::string Process::out() const {
  return readBytes(scratch_ / ".out", 256 * kMebibyte);
}

std::string Process::err() const {
  return readBytes(scratch_ / ".err", 256 * kMebibyte);
}

bool Process::running() {
  int status = 0;
  if (!status_ && ::waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !status_;
}

void Process::signal(int number) {
  if (running()) ::kill(id_, number);
}

Finished Process::finish() {
  ::shutdown(input_, SHUT_WR);
  if (!eventually([this] { return !running(); }, 800)) throw Error("the program did not exit; it said: " + err());
  return {*status_, out(), err()};
}

Finished runProgram(const std::vector<std::string>& command, std::string_view input, const Environment& environment) {
  Process process(command, environment);
  process.send(input);
  return process.finish();
}

}  // namespace zygote::test
