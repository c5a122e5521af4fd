#include <fcntl.h>
#include <sys/stat.h>

#include "audio/pipe.hpp"

namespace zygote::test {

Pipe::Pipe() : name_(scratch_ / "pipe") {
  ::mkfifo(name_.c_str(), 0600);
  descriptor_ = ::open(name_.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor_ < 0) throw Error(name_, "cannot make this pipe");
  ::fcntl(descriptor_, F_SETPIPE_SZ, kBytes);
  ::fcntl(descriptor_, F_SETFL, 0);
}

}  // namespace zygote::test
