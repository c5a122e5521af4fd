#include "audio/pipe.hpp"

#include <unistd.h>

namespace zygote::test {

Pipe::~Pipe() {
  ::close(descriptor_);
}

bool Pipe::read(std::span<std::byte> bytes) const {
  while (!bytes.empty()) {
    const auto count = ::read(descriptor_, bytes.data(), static_cast<unsigned>(bytes.size()));
    if (count <= 0) return false;
    bytes = bytes.subspan(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace zygote::test
