#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "support/files.hpp"

namespace zygote::test {

/// A named pipe that holds only a few kilobytes, so that its writer can't run far ahead of its reader.
class Pipe {
 public:
  Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  /// For the writer to open.
  const std::string& name() const { return name_; }
  /// Fills `bytes`. False at the end of the pipe.
  bool read(std::span<std::byte> bytes) const;

  static constexpr int kBytes = 4096;

 private:
  TempFolder scratch_;
  std::string name_;
  int descriptor_ = -1;
};

}  // namespace zygote::test
