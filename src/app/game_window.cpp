#include "app/game_window.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <atomic>
#include <future>
#include <utility>

#include "app/input/control.hpp"
#include "app/input/shortcuts.hpp"
#include "app/overlay/debug_panel.hpp"
#include "app/overlay/loading_ring.hpp"
#include "core/file.hpp"
#include "core/paths.hpp"
#include "session/auto_quality.hpp"

namespace zygote {
namespace {

using namespace std::chrono_literals;

constexpr float kReloadSeconds = 0.3F;

}  // namespace

GameWindow::GameWindow(Runtime& runtime, const Bindings& bindings, Notices& notices, const Path& dataRoot,
                       std::optional<glm::ivec2> size, const Warn& warn)
    : notices(notices),
      splitView(runtime.session, bindings),
      runtime_(runtime),
      bindings_(bindings),
      window_({"Zygote", size, runtime.settings.fullscreen, runtime.settings.verticalSync}),
      renderer_(dataRoot, warn),
      fullscreen_(runtime.settings.fullscreen),
      verticalSync_(runtime.settings.verticalSync) {
  runtime_.hooks.describe = [this](Json& status) {
    show();
    const RenderStats& stats = renderer_.stats();
    status["render"] = {{"portions_drawn", stats.portionsDrawn},
                        {"triangles", stats.triangles},
                        {"draw_calls", stats.drawCalls},
                        {"shaders", stats.shadersCompiled},
                        {"gl_errors", stats.glErrors}};
  };
  runtime_.hooks.screenshot = [this](const Path& file) { saveScreenshot(file); };
  runtime_.hooks.measure = [this] {
    buildScene();
    prepareComparison(true);
    return comparison_.report();
  };
  runtime_.session.runLoad = [this](const GameSession::Load& load) { showWhileLoading(load); };
}

GameWindow::~GameWindow() {
  runtime_.hooks = {};
  runtime_.session.runLoad = nullptr;
}

bool GameWindow::handle(const SDL_Event& event) {
  const bool godView = runtime_.settings.godView;
  switch (event.type) {
    case SDL_QUIT: closed_ = true; return true;
    case SDL_KEYMAPCHANGED:
      labelled_ = {};
      splitView.forgetLabels();
      return true;
    case SDL_KEYDOWN: return event.key.repeat == 0 && pressKey(event.key.keysym);
    case SDL_MOUSEBUTTONDOWN: return godView && !hideHud;
    case SDL_MOUSEMOTION: moveMouse(event.motion); return false;
    case SDL_MOUSEWHEEL:
      if (godView) {
        godView_.zoom(static_cast<float>(event.wheel.y));
      } else {
        runtime_.session.game().zoomCamera(static_cast<float>(event.wheel.y));
      }
      return false;
    default: return false;
  }
}

bool GameWindow::isMinimised() const {
  return (SDL_GetWindowFlags(window_.handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void GameWindow::show() {
  draw();
  window_.present();
  times.finish(FrameTimes::Stage::Show);
}

float GameWindow::showAndTimeWait() {
  draw();
  const float wait = window_.presentAndTimeWait();
  times.finish(FrameTimes::Stage::Show);
  return wait;
}

bool GameWindow::reloadChangedFiles() {
  if (sinceReload_.seconds() < kReloadSeconds) return false;
  sinceReload_.lap();
  return runtime_.session.game().reloadChangedFiles();
}

Vec2 GameWindow::onCanvas(int x, int y) const {
  return Vec2(x, y) / Vec2(window_.size()) * frame_.canvas.size;
}

void GameWindow::buildScene() {
  followSettings();
  reloadChangedFiles();
  const Settings& settings = runtime_.settings;
  const Vec2 area = glm::max(pixels(), 1);
  viewParams.aspect = area.x / area.y;
  viewParams.farPlane = settings.farPlane;
  viewParams.hud = settings.hud && !hideHud;
  viewParams.shake = settings.shake;
  viewParams.cull = settings.render.frustumCull;
  viewParams.showCollision = settings.showCollision;
  times.finish(FrameTimes::Stage::Rules);

  buildViews();
}

void GameWindow::buildFrame() {
  buildScene();
  const GameSession& session = runtime_.session;
  Canvas& canvas = session.isRace() ? splitView.frame.canvas : frame_.canvas;
  const Frame& scene = session.isRace() ? splitView.frame.views[session.selected()] : frame_;
  if (isComparing()) {
    prepareComparison(false);
    comparison_.paint(canvas, whyHidden(runtime_.console, runtime_.console.require(runtime_.settings.compared), scene));
  }
  paintDebugPanel(canvas, scene, runtime_, renderer_.stats(), times);
  if (overlay) overlay(canvas);
  notices.paint(canvas);
  times.finish(FrameTimes::Stage::Fill);
}

void GameWindow::buildViews() {
  const GameSession& session = runtime_.session;
  frame_.clear();
  frame_.canvas.size = Canvas::sizeFor(viewParams.aspect);
  renderer_.useTextures(session.game().source().layers);
  if (session.isRace()) {
    splitView.build(viewParams, pixels());
  } else {
    splitView.frame.views.clear();  // Or they would keep the last race's cave in memory.
    session.game().buildFrame(frame_, viewParams);
  }
  if (!runtime_.settings.godView) return;
  for (Frame& view : session.isRace() ? std::span(splitView.frame.views) : std::span(&frame_, 1)) {
    view.outsideCamera = godView_.camera(view.camera);
  }
}

/// Behind the title it is done a little each frame, and whatever is left before the first frame of a level. A
/// switch that is changed in play shows sooner without it.
void GameWindow::warmUpShaders() {
  const GameSession& session = runtime_.session;
  const bool isFirstFrame = std::exchange(starts_, session.starts()) != session.starts();
  if (!warmsUp || !(isFirstFrame || session.isAttractMode())) return;
  if (session.isAttractMode()) warmUp_.step();  // First, so that the very first frame waits for nothing.
  for (const RenderSettings& settings : AutoQuality(isSoftware()).choices(runtime_.settings, session.info())) {
    warmUp_.expect(session.isRace() ? splitView.frame.views.front() : frame_, settings);
  }
  while (!session.isAttractMode() && warmUp_.step()) {
  }
}

void GameWindow::prepareComparison(bool asked) {
  comparison_.follow(runtime_.settings, pixels());
  if (asked || !comparison_.hasTimings()) comparison_.measure([this](const RenderSettings& side) { render(side); });
}

void GameWindow::render(const RenderSettings& settings) {
  runtime_.session.isRace() ? renderer_.draw(splitView.frame, settings, pixels())
                            : renderer_.draw(frame_, settings, pixels());
}

Image GameWindow::renderToImage(const RenderSettings& settings) {
  return runtime_.session.isRace() ? renderer_.drawToImage(splitView.frame, settings, pixels())
                                   : renderer_.drawToImage(frame_, settings, pixels());
}

void GameWindow::draw() {
  buildFrame();
  warmUpShaders();
  if (isComparing()) {
    comparison_.draw([this](const RenderSettings& side) { render(side); });
  } else {
    render(runtime_.settings.render);
  }
  times.finish(FrameTimes::Stage::Draw);
}

void GameWindow::followSettings() {
  const Settings& settings = runtime_.settings;
  const auto changed = [](auto& followed, const auto& wanted) { return std::exchange(followed, wanted) != wanted; };
  if (changed(godViewResets_, settings.godViewResets)) godView_ = {};
  if (changed(fullscreen_, settings.fullscreen)) window_.setFullscreen(fullscreen_);
  if (changed(verticalSync_, settings.verticalSync)) window_.setVerticalSync(verticalSync_);
  const std::string& game = runtime_.session.info().name;
  if (changed(labelled_, std::tuple(game, bindings_.revision(), labelsForGamepad))) {
    viewParams.keyLabels = bindings_.labels(game, labelsForGamepad);
  }
  if (changed(title_,
              settings.showFrameRate ? fmt::format("Zygote - {:.0f} fps", times.framesPerSecond()) : "Zygote")) {
    window_.setTitle(title_);
  }
}

void GameWindow::saveScreenshot(const Path& file) {
  // The panel shows the counts of the frame before, and in a script that may have been of another place.
  if (runtime_.settings.debug) show();
  buildFrame();
  const EffectPair& sides = comparison_.sides();
  writeAtomically(
      file, encodePng(isComparing() ? joinHalves(renderToImage(sides.with.render), renderToImage(sides.without.render))
                                    : renderToImage(runtime_.settings.render)));
}

void GameWindow::saveNextScreenshot() {
  const Path folder = userDataFolder() / "screenshots";
  Path file;
  for (int number = 1; file.empty() || isThere(file); ++number) {
    file = folder / fmt::format("zygote-{:04}.png", number);
  }
  notices = {};
  try {
    makeFolder(folder);
    saveScreenshot(file);
    notices.announce(fmt::format("Saved {}", file.string()));
  } catch (const Error& error) {
    notices.complain(error.what());
  }
}

bool GameWindow::isBound(const std::string& control) const {
  const std::string& game = runtime_.session.info().name;
  if (bindings_.commandsOf(control)) return true;
  return runtime_.session.isRace() ? bindings_.halfOf(game, control).has_value()
                                   : bindings_.actionOf(game, control).has_value();
}

bool GameWindow::pressKey(const SDL_Keysym& key) {
  const std::string control = keyName(key);
  if (control == "return" && (key.mod & KMOD_ALT) != 0) {
    runtime_.settings.fullscreen = !runtime_.settings.fullscreen;
    return true;
  }
  if (isBound(control)) return false;
  if (control == "f12") {
    saveNextScreenshot();
    return true;
  }
  const std::optional<std::string> announcement = pressDebugKey(runtime_.console, control);
  if (announcement) notices.announce(*announcement);
  return announcement.has_value();
}

void GameWindow::moveMouse(const SDL_MouseMotionEvent& motion) {
  const Vec2 size = window_.size();
  const Vec2 to = (Vec2(motion.x, motion.y) - size / 2.0F) / size.y;
  const Vec2 moved = Vec2(motion.xrel, motion.yrel) / size.y;
  for (const MouseButton button : {MouseButton::Left, MouseButton::Middle, MouseButton::Right}) {
    if ((motion.state & (1U << static_cast<unsigned>(button))) == 0) continue;
    if (runtime_.settings.godView) {
      godView_.drag(button, to - moved, to);
    } else {
      runtime_.session.game().dragCamera(button, moved);
    }
  }
}

void GameWindow::showWhileLoading(const GameSession::Load& load) {
  const Stopwatch elapsed;
  const RenderSettings settings = runtime_.settings.render;
  std::atomic<float> done = 0;
  std::future<void> loading =
      std::async(std::launch::async, load, LoadProgress([&done](float share) { done = share; }));
  if (std::exchange(expectsCave, false)) warmUp_.prepareForCave(settings);
  // The game belongs to the other thread until it is done, so events stay in their queue.
  for (auto patience = 450ms; loading.wait_for(patience) != std::future_status::ready; patience = 50ms) {
    SDL_PumpEvents();
    frame_.clear();
    const Vec2 area = glm::max(pixels(), 1);
    frame_.canvas.size = Canvas::sizeFor(area.x / area.y);
    paintLoadingRing(frame_.canvas, done, elapsed.seconds());
    renderer_.draw(frame_, {}, pixels());
    window_.present();
  }
  loading.get();
}

}  // namespace zygote
