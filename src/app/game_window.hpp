#pragma once

#include <SDL_events.h>

#include "app/effect_comparison.hpp"
#include "app/god_view.hpp"
#include "app/input/bindings.hpp"
#include "app/overlay/notices.hpp"
#include "app/shader_warm_up.hpp"
#include "app/split_view.hpp"
#include "render/renderer.hpp"
#include "render/window.hpp"
#include "session/runtime.hpp"

namespace zygote {

/// The window, and the picture of a Runtime in it. Play, scripts, replays and timedemos all draw through this.
class GameWindow {
 public:
  /// Sets the runtime's hooks for `status`, `screenshot`, `compare` and long loads.
  GameWindow(Runtime& runtime, const Bindings& bindings, Notices& notices, const Path& dataRoot,
             std::optional<glm::ivec2> size, const Warn& warn);
  GameWindow(const GameWindow&) = delete;
  GameWindow& operator=(const GameWindow&) = delete;
  ~GameWindow();

  /// The caller sets `blend` and what comes from saved progress; the rest comes from the settings.
  ViewParams viewParams;
  bool hideHud = false;
  bool labelsForGamepad = false;
  /// Paints over the game. May be null.
  std::function<void(Canvas&)> overlay;
  Notices& notices;
  SplitView splitView;  ///< In a race.
  FrameTimes times;
  /// Whether to compile shaders before they are needed, which a script, with nobody waiting on it, has no use for.
  bool warmsUp = true;
  bool expectsCave = false;  ///< In the next load, during which the renderer can get ready for it.

  /// Deals with what is the same on every screen: closing, Alt+Enter, the debug keys, and the mouse on a camera.
  /// Returns whether the event is used up.
  bool handle(const SDL_Event& event);
  bool isClosed() const { return closed_; }
  bool isMinimised() const;

  /// Draws a frame and shows it.
  void show();
  /// The same, and returns how many of the seconds that it took were only a wait for the screen.
  float showAndTimeWait();
  /// Looks, a few times a second, for a model or KEY file that has been saved, and says if it found one. Drawing does
  /// this too.
  bool reloadChangedFiles();

  glm::ivec2 pixels() const { return window_.pixels(); }
  bool isSoftware() const { return window_.isSoftware(); }
  float refreshRate() const { return window_.refreshRate(); }
  /// From a mouse event's place.
  Vec2 onCanvas(int x, int y) const;

 private:
  void buildScene();
  /// The scene, and all that is painted over it.
  void buildFrame();
  void buildViews();
  void warmUpShaders();
  bool isBound(const std::string& control) const;
  bool isComparing() const { return !runtime_.settings.compared.empty(); }
  /// Lets the comparison follow the settings, and times it afresh if they have changed or it is `asked` to.
  void prepareComparison(bool asked);
  void render(const RenderSettings& settings);
  Image renderToImage(const RenderSettings& settings);
  void draw();
  void followSettings();
  void saveScreenshot(const Path& file);
  void saveNextScreenshot();
  bool pressKey(const SDL_Keysym& key);
  void moveMouse(const SDL_MouseMotionEvent& motion);
  void showWhileLoading(const GameSession::Load& load);

  Runtime& runtime_;
  const Bindings& bindings_;
  Window window_;
  Renderer renderer_;
  ShaderWarmUp warmUp_{renderer_};
  EffectComparison comparison_;
  Frame frame_;
  GodView godView_;
  bool closed_ = false;
  std::size_t starts_ = 0;  ///< The session's, at the last frame.
  Stopwatch sinceReload_;
  // The settings as they were last followed.
  int godViewResets_ = 0;
  bool fullscreen_;
  bool verticalSync_;
  std::string title_;
  std::tuple<std::string, int, bool> labelled_;
};

}  // namespace zygote
