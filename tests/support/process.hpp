// Real programs, started as a user would start them.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace zygote::test {

/// Laid over the test's own environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

struct Finished {
  int status = 0;  ///< The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

/// Polls until `condition` holds, and says whether it did. The limit only keeps a failure from hanging.
bool eventually(const std::function<bool()>& condition, int limitSeconds = 60);

/// A running program, killed if it outlives this. Unless the environment says otherwise, it has no display, a dummy
/// sound device, and a scratch folder as both its home and its working directory.
class Process {
 public:
  explicit Process(const std::vector<std::string>& command, const Environment& environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// To its standard input.
  void send(std::string_view text) const;
  /// What it has written so far.
  std::string out() const;
  std::string err() const;
  pid_t id() const { return id_; }
  bool running();
  void signal(int number);
  /// Closes its standard input and waits for it to exit.
  Finished finish();

 private:
  TempFolder scratch_;
  pid_t id_ = 0;
  int input_ = -1;
  std::optional<int> status_;
};

Finished runProgram(const std::vector<std::string>& command, std::string_view input = "",
                    const Environment& environment = {});

}  // namespace zygote::test
