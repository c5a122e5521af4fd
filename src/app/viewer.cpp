#include "app/viewer.hpp"

#include <SDL.h>

#include <thread>
#include <utility>

#include "app/overlay/quick_help.hpp"

namespace zygote {
namespace {

using namespace std::chrono_literals;
using SdlText = std::unique_ptr<char, void (*)(void*)>;

/// After a longer stall the game slows, rather than leap.
constexpr float kMaxStep = 0.25F;
/// Window heights a second, as if the mouse had been dragged.
constexpr float kStickCameraSpeed = 0.9F;

bool isConsoleKey(const SDL_Event& event) {
  if (event.type != SDL_KEYDOWN) return false;
  const SDL_Keysym& key = event.key.keysym;
  return key.scancode == SDL_SCANCODE_GRAVE || (key.scancode == SDL_SCANCODE_ESCAPE && (key.mod & KMOD_SHIFT) != 0);
}

}  // namespace

Viewer::Viewer(Screens& screens, GameWindow& window, SoundManager& sound, ConsoleLog& consoleLog, Warn warn)
    : runtime_(screens.runtime),
      screens_(screens),
      window_(window),
      sound_(sound),
      consoleLog_(consoleLog),
      warn_(std::move(warn)),
      devices_(runtime_.settings.input),
      inputQueue_(screens.bindings, runtime_.settings.input),
      console_(runtime_.console, consoleLog, runtime_.settings),
      textInput_(isConsoleKey) {
  screens_.update(0);
  consoleLog_.add("Type help for the commands. Tab completes, and the key that opened this closes it.",
                  ConsoleLog::Kind::Answer);
  window_.overlay = [this](Canvas& canvas) {
    screens_.paint(canvas);
    if (showingHelp_) paintQuickHelp(canvas, runtime_.session.info(), screens_.bindings, devices_.usingGamepad());
    console_.paint(canvas);
  };
}

Viewer::~Viewer() {
  window_.overlay = nullptr;
}

bool Viewer::step() {
  const bool hidden = window_.isMinimised();
  const bool resting = hidden || (std::exchange(wasStill_, isStill()) && wasStill_);
  const std::vector<SDL_Event> events = GameWindow::gatherEvents(resting ? 100ms : 0ms);
  window_.times.finish(FrameTimes::Stage::Idle);
  const float seconds = sinceStep_.lap();
  // What the player asks for can fail, as when a dropped picture is no PNG. The game then goes on as it was.
  const auto attempt = [this](const auto& work) {
    try {
      work();
    } catch (const Error& error) {
      warn_(error.what());
    }
  };
  for (const SDL_Event& event : events) attempt([&] { handle(event); });
  attempt([&] { advance(resting ? 0 : std::min(seconds, kMaxStep)); });
  TextInput::turn(console_.isDown());
  playSound();
  if (!hidden && (!resting || !events.empty() || window_.reloadChangedFiles())) draw();
  return !window_.isClosed() && !screens_.exiting;
}

bool Viewer::isPlayed() const {
  return screens_.top().backdrop() == Screen::Backdrop::Played && !console_.isDown();
}

bool Viewer::gameRuns() const {
  return screens_.gameRuns() && !console_.isDown();
}

bool Viewer::isStill() const {
  return (console_.isDown() || screens_.isStill()) && !console_.isMoving() && window_.notices.empty();
}

void Viewer::handle(const SDL_Event& event) {
  const std::vector<ControlChange> changes = devices_.translate(event);
  const bool lostFocus = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  if (lostFocus || event.type == SDL_CONTROLLERDEVICEREMOVED) {
    inputQueue_.releaseAll();
    screens_.top().interrupt();
  } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const SdlText dropped(event.drop.file, SDL_free);
    if (event.type == SDL_DROPFILE) screens_.startNewGame(runtime_.session.catalogue().front().name, dropped.get());
  } else if (!handleConsoleKey(event)) {
    const bool forConsole = event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT || event.type == SDL_MOUSEWHEEL;
    if (console_.isDown() && forConsole) return handleInConsole(event);
    if (!window_.handle(event) && !console_.isDown()) handleOnScreen(event, changes);
  }
}

bool Viewer::handleConsoleKey(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) return std::exchange(dropText_, false);
  if (event.type != SDL_KEYDOWN) return false;
  dropText_ = event.key.keysym.scancode == SDL_SCANCODE_GRAVE;
  if (!isConsoleKey(event)) return false;
  if (event.key.repeat == 0) console_.setDown(!console_.isDown());
  showingHelp_ = false;
  return true;
}

void Viewer::handleInConsole(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) return console_.type(event.text.text);
  if (event.type == SDL_MOUSEWHEEL) return console_.scroll(3 * event.wheel.y);
  const SDL_Keysym key = followNumLock(event.key.keysym);
  const bool withControl = (key.mod & KMOD_CTRL) != 0;
  if (withControl && key.sym == SDLK_v) return console_.type(SdlText(SDL_GetClipboardText(), SDL_free).get());
  console_.press(keyName(key), withControl);
  if (runtime_.quitting) console_.setDown(false);
}

void Viewer::handleOnScreen(const SDL_Event& event, const std::vector<ControlChange>& changes) {
  if (event.type == SDL_MOUSEMOTION) {
    if (SDL_GetRelativeMouseMode() == SDL_TRUE) return inputQueue_.moveMouse({event.motion.xrel, event.motion.yrel});
    return screens_.point(window_.onCanvas(event.motion.x, event.motion.y), false);
  }
  screens_.usingGamepad = window_.labelsForGamepad = devices_.usingGamepad();
  for (const ControlChange& change : changes) {
    if (isPlayed()) inputQueue_.change(change);
    if (change.control == "f1") {
      showingHelp_ = change.pressed;
    } else if (change.control == "mouse_left" && change.pressed) {
      screens_.point(window_.onCanvas(event.button.x, event.button.y), true);
    } else if (change.pressed) {
      screens_.press(change);
    }
  }
}

void Viewer::advance(float seconds) {
  GameSession& session = runtime_.session;
  console_.update(seconds);
  screens_.update(seconds);
  if (std::exchange(starts_, session.starts()) != session.starts()) {
    window_.viewParams.bestSeconds = screens_.tracker.bestSeconds();
    sinceStep_.lap();  // The time spent loading is not play.
  }
  if (!isPlayed()) inputQueue_.releaseAll();
  if (!gameRuns()) return;
  if (isPlayed()) {
    for (const MouseButton button : {MouseButton::Left, MouseButton::Right}) {
      const Vec2 lean = devices_.rightStick();
      if (lean != Vec2(0)) session.game().dragCamera(button, lean * kStickCameraSpeed * seconds);
    }
  }
  for (owedSeconds_ += seconds; owedSeconds_ >= kTickSeconds; owedSeconds_ -= kTickSeconds) {
    session.tick(inputQueue_.take(session.info().name));
  }
  for (const std::string& message : session.game().takeMessages()) {
    if (session.isAttractMode()) continue;
    const KeyLabels labels = screens_.bindings.labels(session.info().name, devices_.usingGamepad());
    consoleLog_.add(withKeyLabels(message, labels), ConsoleLog::Kind::Message);
  }
}

void Viewer::playSound() {
  soundscape_.cues.clear();
  soundscape_.loops.clear();
  runtime_.session.game().collectAudio(soundscape_);
  if (runtime_.session.isAttractMode()) soundscape_ = {.music = "title"};
  if (!gameRuns()) soundscape_.loops.clear();
  devices_.rumble(soundscape_.cues);
  for (Sound& cue : std::exchange(screens_.cues, {})) soundscape_.cues.push_back(std::move(cue));
  sound_.play(soundscape_, runtime_.settings.sound);
}

void Viewer::draw() {
  Settings& settings = runtime_.settings;
  const bool mouseSteers = isPlayed() && !settings.godView && inputQueue_.mouseSteers(runtime_.session.info().name);
  SDL_SetRelativeMouseMode(mouseSteers ? SDL_TRUE : SDL_FALSE);
  SDL_ShowCursor(isPlayed() && !settings.godView && settings.fullscreen ? SDL_DISABLE : SDL_ENABLE);

  if (settings.quality == Quality::Auto) {
    applyPreset(settings.render, autoQuality_.step().preset, runtime_.session.info());
    settings.render.renderScale = autoQuality_.step().renderScale;
  }
  window_.hideHud = screens_.top().backdrop() != Screen::Backdrop::Played;
  window_.viewParams.blend = owedSeconds_ / kTickSeconds;
  window_.viewParams.ghost = settings.ghost ? screens_.tracker.ghost(window_.viewParams.blend) : std::nullopt;
  if (settings.quality == Quality::Auto && gameRuns()) {
    // Neither the wait for the screen nor the sleep of a frame cap is a reason to lower the quality.
    const float wait = window_.showAndTimeWait();
    autoQuality_.observe(sinceStep_.seconds() - wait, settings.verticalSync ? window_.refreshRate() : 0);
  } else {
    window_.show();
  }
  capFrameRate();
}

void Viewer::capFrameRate() {
  const float cap = runtime_.settings.frameCap;
  if (cap <= 0) return;
  const float spare = std::min(1 / cap, kMaxStep) - sinceStep_.seconds();
  std::this_thread::sleep_for(std::chrono::duration<float>(spare));
}

}  // namespace zygote
