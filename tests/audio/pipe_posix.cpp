#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "audio/pipe.hpp"

namespace zygote::test {

Pipe::Pipe() : name_(scratch_ / "pipe") {
  ::mkfifo(name_.c_str(), 0600);
  descriptor_ = ::open(name_.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor_ < 0) throw Error(name_, "cannot make this pipe");
  ::fcntl(descriptor_, F_SETPIPE_SZ, kBytes);
  ::fcntl(descriptor_, F_SETFL, 0);
}

Pipe::~Pipe() {
  ::close(descriptor_);
}

bool Pipe::read(std::span<std::byte> bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::read(descriptor_, bytes.data(), bytes.size());
    if (count <= 0) return false;
    bytes = bytes.subspan(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace zygote::test
