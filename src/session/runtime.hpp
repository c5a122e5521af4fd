#pragma once

#include "addon/addon_folder.hpp"
#include "console/console.hpp"
#include "session/live_edit.hpp"
#include "session/script_runner.hpp"
#include "session/settings.hpp"

namespace zygote {

/// A session, the settings, and the console that works them. It is all that `--headless` needs.
class Runtime : private SessionObserver {
 public:
  /// What a window adds. Each may be null.
  struct Hooks {
    /// Draws a frame, and adds the `render` fields to `status`.
    std::function<void(Json& status)> describe;
    std::function<void(const Path& file)> screenshot;
  };

  Runtime(Catalogue catalogue, Console::Print print, const Warn& warn, const Path& userFolder = {});

  GameSession session;
  Settings settings;
  Console console;
  ScriptRunner scripts{console, session};
  AddonFolder addons;
  LiveEdit liveEdit;
  Hooks hooks;
  /// Set by `quit`. That also ends every script.
  bool quitting = false;

  /// To its end, with nothing in between.
  void runFile(const Path& file);

 private:
  void declareQuestions(const Warn& warn);
  Words packNames() const;
  Campaign campaignNamed(const std::string& pack) const;
  std::string status() const;
  void started(const std::string& command) override;

  std::string presetGame_;  ///< Whose preset the render variables hold.
};

}  // namespace zygote
