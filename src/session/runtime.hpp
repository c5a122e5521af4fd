#pragma once

#include "console/console.hpp"
#include "session/game_session.hpp"
#include "session/settings.hpp"

namespace zygote {

/// A session, the settings, and the console that works them. It is all that `--headless` needs.
class Runtime : private SessionObserver {
 public:
  /// What a window adds. Each may be null.
  struct Hooks {
    /// Draws a frame, and adds the `render` fields to `status`.
    std::function<void(nlohmann::ordered_json& status)> describe;
    std::function<void(const Path& file)> screenshot;
    /// Called often while a script runs or waits for its next line.
    std::function<void()> keepAlive;
  };

  static constexpr int kMaxScriptDepth = 16;

  Runtime(Catalogue catalogue, Console::Print print, const Warn& warn);

  GameSession session;
  Settings settings;
  Console console;
  Hooks hooks;
  /// Set by `quit`. While it is set, scripts run no further.
  bool quitting = false;

  /// A command that fails is an Error with the file and line, and ends the script.
  void runFile(const Path& file);
  /// The same, a line at a time as each arrives.
  void runStandardInput();

  void keepAlive() const;

 private:
  void declareQuestions();
  void runLine(const Path& source, int number, std::string_view line);
  void wait(std::int64_t ticks, bool untilEnd);
  std::string status() const;
  void started(const std::string& command) override;

  int scriptDepth_ = 0;
  std::string presetGame_;  ///< Whose preset the render variables hold.
};

}  // namespace zygote
