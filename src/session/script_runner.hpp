#pragma once

#include <deque>

#include "console/console.hpp"
#include "core/line_reader.hpp"
#include "session/game_session.hpp"

namespace zygote {

/// Runs console scripts a step at a time, so that whoever owns the loop can draw, listen, or stop them in between.
class ScriptRunner {
 public:
  enum class Step { Finished, RanLine, Ticked, AwaitsInput };

  static constexpr std::size_t kMaxDepth = 16;

  ScriptRunner(const Console& console, GameSession& session) : console_(console), session_(session) {}

  // What is opened runs before the rest of what opened it.
  void open(const Path& file, std::string text);
  void openStandardInput();
  /// Lets `ticks` pass before the next line, or fewer if `untilEnd` and the level ends.
  void wait(std::int64_t ticks, bool untilEnd);

  /// Runs one line or one tick. A command that fails is an Error with the file and line, and ends every script.
  Step step();
  void finish();
  void cancel();
  bool isBusy() const { return ticksToWait_ > 0 || !scripts_.empty(); }

 private:
  struct Script {
    Path file;
    std::string text;
    std::optional<LineReader> input;  ///< In place of `text`.
    std::size_t position = 0;
    int line = 0;
  };

  Step runNextLine(Script& script);

  const Console& console_;
  GameSession& session_;
  std::deque<Script> scripts_;  ///< The outermost first.
  std::int64_t ticksToWait_ = 0;
  bool untilEnd_ = false;
};

}  // namespace zygote
