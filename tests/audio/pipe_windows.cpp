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

}  // namespace zygote::test
