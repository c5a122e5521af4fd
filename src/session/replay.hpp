#pragma once

#include "console/console.hpp"
#include "session/game_session.hpp"

namespace zygote {

/// Plays a recording back, a tick at a time. It has a console of its own that knows only the commands of
/// session_commands.hpp, so a stranger's recording can do nothing but play.
class Replay {
 public:
  /// A line that is no such command is an Error before anything is played.
  Replay(GameSession& session, Path file, const Warn& warn);

  /// Plays one tick. Returns false, instead, at the end.
  bool advance();
  /// Plays all that is left.
  void finish();

 private:
  GameSession& session_;
  Path file_;
  std::string text_;
  std::vector<std::string_view> lines_;
  std::size_t linesRun_ = 0;
  Console console_;
  std::int64_t ticksToWait_ = 0;
  bool untilEnd_ = false;
};

}  // namespace zygote
