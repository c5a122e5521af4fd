#pragma once

#include "session/script_runner.hpp"

namespace zygote {

/// Plays a recording back, a tick at a time. It has a console of its own that knows only the commands of
/// session_commands.hpp, so a stranger's recording can do nothing but play.
class Replay {
 public:
  /// A line that is no such command is an Error before anything is played.
  Replay(GameSession& session, const Path& file, const Warn& warn);

  /// Plays one tick. Returns false, instead, at the end.
  bool advance();
  /// Plays all that is left.
  void finish() { scripts_.finish(); }

 private:
  Console console_{[](const std::string& /*answer*/) {}};
  ScriptRunner scripts_;
};

}  // namespace zygote
