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
    /// Times the effect that is being compared, and says what it costs.
    std::function<std::string()> measure;
    std::function<void()> clearConsole;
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

  /// What keeps an effect from showing in the present scene. Empty if nothing does.
  std::string whyHidden(const Command& effect) const;

 private:
  void declareQuestions(const Warn& warn);
  void declareScripting();
  void declareEffectCommands(const Warn& warn);
  Words packNames() const;
  Words levelNames() const;
  Campaign campaignNamed(const std::string& pack) const;
  std::string status() const;
  void started(const std::string& command) override;

  std::string presetGame_;  ///< Whose preset the render variables hold.
};

}  // namespace zygote
