#pragma once

#include <deque>
#include <list>

#include "console/console.hpp"
#include "core/line_reader.hpp"
#include "session/game_session.hpp"

namespace zygote {

/// Runs console scripts a step at a time, so that whoever owns the loop can draw, listen, or stop them in between.
class ScriptRunner {
 public:
  enum class Step { Finished, RanLine, Ticked, AwaitsInput };

  /// Of files within files, and of aliases within aliases.
  static constexpr std::size_t kMaxDepth = 16;
  static constexpr std::size_t kMaxInBackground = 16;

  ScriptRunner(const Console& console, GameSession& session) : console_(console), session_(session) {}

  // What is opened runs before the rest of what opened it.
  void open(const Path& file, std::string text);
  void openStandardInput();
  void openAlias(const std::string& name, const std::string& commands);
  /// Lets `ticks` pass before the next statement, or fewer if `untilEnd` and the level ends.
  void wait(std::int64_t ticks, bool untilEnd);

  /// Runs one statement or one tick. A command that fails is an Error with the file and line, and ends every script.
  Step step();
  void finish();
  void cancel() { task_ = {}; }
  bool isBusy() const { return task_.ticksToWait > 0 || !task_.scripts.empty(); }

  /// Runs a typed line as far as its first wait or file, and leaves the rest to `step`.
  void startLine(const std::string& line);

  /// Runs a key's commands as far as their first wait. That makes no ticks of its own, but counts those of the game as
  /// it is played, so the runner is not busy meanwhile.
  void startInBackground(const std::string& line);
  /// Goes on with those that one more tick has made due.
  void tickBackground();

 private:
  /// A file, an alias, or with neither a typed line.
  struct Script {
    Path file;
    std::string alias;
    std::string text;
    std::optional<LineReader> input;  ///< In place of `text`.
    std::size_t position = 0;
    int line = 0;
    std::string rest;  ///< The statements of that line that are yet to run.

    bool ended() const { return rest.empty() && (input ? input->ended() : position >= text.size()); }
  };

  struct Task {
    std::deque<Script> scripts;  ///< The outermost first.
    std::int64_t ticksToWait = 0;
    bool untilEnd = false;
  };

  bool isWaiting();
  /// Closes the scripts that have ended, and says whether one is left.
  bool hasStatement();
  Step runStatement();
  std::string placeOfFailure(std::string_view command) const;
  void resume(Task& task);

  const Console& console_;
  GameSession& session_;
  Task task_;  ///< The one that commands act on.
  std::list<Task> background_;
};

}  // namespace zygote
