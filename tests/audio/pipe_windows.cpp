#include <fcntl.h>
#include <io.h>

#include "audio/pipe.hpp"

// Last, because it makes macros of ordinary words.
#include <windows.h>

namespace zygote::test {

Pipe::Pipe() : name_(R"(\\.\pipe\)" + scratch_.path().filename().string()) {
  HANDLE pipe = ::CreateNamedPipeA(name_.c_str(), PIPE_ACCESS_DUPLEX, PIPE_TYPE_BYTE, 1, kBytes, kBytes, 0, nullptr);
  if (pipe == INVALID_HANDLE_VALUE) throw Error(name_, "cannot make this pipe");
  descriptor_ = ::_open_osfhandle(reinterpret_cast<std::intptr_t>(pipe), _O_RDONLY | _O_BINARY);
}

Pipe::~Pipe() {
  ::_close(descriptor_);
}

bool Pipe::read(std::span<std::byte> bytes) const {
  while (!bytes.empty()) {
    const int count = ::_read(descriptor_, bytes.data(), static_cast<unsigned>(bytes.size()));
    if (count <= 0) return false;
    bytes = bytes.subspan(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace zygote::test
