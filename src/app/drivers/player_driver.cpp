#include "app/drivers/player_driver.hpp"

#include <SDL.h>

#include <thread>
#include <utility>

#include "app/drivers/playback.hpp"
#include "app/overlay/quick_help.hpp"

namespace zygote {
namespace {

using namespace std::chrono_literals;
using SdlText = std::unique_ptr<char, void (*)(void*)>;

constexpr float kMinFrameCap = 4;
/// Window heights a second, as if the mouse had been dragged.
constexpr float kStickCameraSpeed = 0.9F;

}  // namespace

bool isConsoleKey(const SDL_Event& event) {
  if (event.type != SDL_KEYDOWN) return false;
  const SDL_Keysym& key = event.key.keysym;
  return key.scancode == SDL_SCANCODE_GRAVE || (key.scancode == SDL_SCANCODE_ESCAPE && (key.mod & KMOD_SHIFT) != 0);
}

PlayerDriver::PlayerDriver(GameWindow& window, Screens& screens, ConsoleLog& consoleLog, Warn warn, History history)
    : Driver(window),
      runtime_(screens.runtime),
      screens_(screens),
      consoleLog_(consoleLog),
      warn_(std::move(warn)),
      devices_(runtime_.settings.input),
      inputQueue_(screens.bindings, runtime_.settings.input),
      seatQueues_(screens.seating, screens.bindings, runtime_.settings.input),
      console_(runtime_, consoleLog, std::move(history)),
      textInput_(isConsoleKey) {
  screens_.update(0);
  console_.greet();
  window_.overlay = [this](Canvas& canvas) {
    screens_.paint(canvas);
    if (showingHelp_ && !runtime_.session.isRace())
      paintQuickHelp(canvas, runtime_.session.info(), screens_.bindings, devices_.usingGamepad());
    console_.paint(canvas);
  };
}

PlayerDriver::~PlayerDriver() {
  window_.overlay = nullptr;
}

std::chrono::milliseconds PlayerDriver::patience() {
  resting_ =
      !runtime_.scripts.isBusy() && (window_.isMinimised() || (std::exchange(wasStill_, isStill()) && wasStill_));
  hadEvents_ = false;
  return resting_ ? 100ms : 0ms;
}

void PlayerDriver::handle(const SDL_Event& event) {
  hadEvents_ = true;
  const bool typed = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP || event.type == SDL_TEXTINPUT;
  if (!typed || (!runtime_.scripts.isBusy() && typedAhead_.empty())) return attempt([&] { dispatch(event); });
  if (event.type != SDL_KEYDOWN || event.key.keysym.scancode != SDL_SCANCODE_ESCAPE)
    return typedAhead_.push_back(event);
  runtime_.scripts.cancel();
  typedAhead_.clear();
  releaseAll();
  consoleLog_.add("Stopped.", ConsoleLog::Kind::Problem);
}

bool PlayerDriver::advance(float seconds) {
  sinceAdvance_.lap();
  attempt([&] { runScripts(); });
  attempt([&] { update(resting_ ? 0 : seconds); });
  TextInput::turn(console_.isDown() || !typedAhead_.empty());
  if (autosave && sinceAutosave_.seconds() > 1) {
    autosave();
    sinceAutosave_.lap();
  }
  return !screens_.exiting;
}

void PlayerDriver::show() {
  constexpr float kSecondsBetweenScriptFrames = 0.25F;
  if (window_.isMinimised() || (runtime_.scripts.isBusy() && sinceDraw_.seconds() < kSecondsBetweenScriptFrames))
    return;
  if (resting_ && !hadEvents_ && !window_.reloadChangedFiles()) return;
  attempt([&] { draw(); });
  sinceDraw_.lap();
  const float cap = runtime_.settings.frameCap;
  if (cap > 0)
    std::this_thread::sleep_for(
        std::chrono::duration<float>(1 / std::max(cap, kMinFrameCap) - sinceAdvance_.seconds()));
}

void PlayerDriver::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    // What fails in a frame fails in the next.
    const bool repeated = std::exchange(lastFailure_, error.what()) == error.what() && !hadEvents_;
    if (!repeated) warn_(error.what());
  }
}

bool PlayerDriver::isPlayed() const {
  return screens_.top().backdrop() == Screen::Backdrop::Played && !console_.isDown();
}

bool PlayerDriver::gameRuns() const {
  return screens_.gameRuns() && !console_.isDown();
}

bool PlayerDriver::isStill() const {
  return (console_.isDown() ? !screens_.isFading() : screens_.isStill()) && !console_.isMoving() &&
         window_.notices.empty();
}

void PlayerDriver::dispatch(const SDL_Event& event) {
  const std::vector<ControlChange> changes = devices_.translate(event);
  // Whatever has come in front since the press, a release still counts.
  for (const ControlChange& change : changes) {
    if (change.amount == 0) letGoOf(change.control);
  }
  const bool lostFocus = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  if (lostFocus) {
    releaseAll();
    if (runtime_.settings.pauseOnBlur) screens_.top().interrupt();
  } else if (event.type == SDL_CONTROLLERDEVICEADDED || event.type == SDL_CONTROLLERDEVICEREMOVED) {
    followPads(event);
  } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const SdlText dropped(event.drop.file, SDL_free);
    if (event.type == SDL_DROPFILE) screens_.openDropped(dropped.get());
  } else if (!handleConsoleKey(event)) {
    const bool forConsole = event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT || event.type == SDL_MOUSEWHEEL;
    if (console_.isDown() && forConsole) return handleInConsole(event);
    if (!window_.handle(event) && !console_.isDown()) handleOnScreen(event, changes);
  }
}

bool PlayerDriver::handleConsoleKey(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) return std::exchange(dropText_, false);
  if (event.type != SDL_KEYDOWN) return false;
  dropText_ = event.key.keysym.scancode == SDL_SCANCODE_GRAVE;
  if (!isConsoleKey(event)) return false;
  if (event.key.repeat == 0) console_.setDown(!console_.isDown());
  showingHelp_ = false;
  return true;
}

void PlayerDriver::handleInConsole(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) return console_.type(event.text.text);
  if (event.type == SDL_MOUSEWHEEL) return console_.scroll(3 * event.wheel.y);
  const SDL_Keysym key = followNumLock(event.key.keysym);
  const bool withControl = (key.mod & KMOD_CTRL) != 0 && (key.mod & KMOD_ALT) == 0;  // Both are Windows's AltGr.
  // A shortcut goes by the letter on the key, or by its place if that letter is not a Latin one.
  const bool isLetter = withControl && key.sym >= SDLK_a && key.sym <= SDLK_z;
  const std::string control = isLetter ? std::string(1, static_cast<char>(key.sym)) : keyName(key);
  if (withControl && control == "v") return console_.type(SdlText(SDL_GetClipboardText(), SDL_free).get());
  console_.press(control, withControl);
  if (runtime_.quitting) console_.setDown(false);
}

void PlayerDriver::handleOnScreen(const SDL_Event& event, const std::vector<ControlChange>& changes) {
  if (event.type == SDL_MOUSEMOTION) {
    if (SDL_GetRelativeMouseMode() == SDL_TRUE) return inputQueue_.moveMouse({event.motion.xrel, event.motion.yrel});
    return screens_.point(window_.onCanvas(event.motion.x, event.motion.y), false);
  }
  screens_.usingGamepad = window_.labelsForGamepad = devices_.usingGamepad();
  for (const ControlChange& change : changes) {
    if (runCommandsOf(change)) continue;
    if (runtime_.session.isRace()) {
      seatQueues_.change(runtime_.session.info().name, change);
    } else if (isPlayed()) {
      inputQueue_.change(change);
    }
    if (change.control == "f1") {
      showingHelp_ = change.pressed;
    } else if (change.control == "mouse_left" && change.pressed) {
      screens_.point(window_.onCanvas(event.button.x, event.button.y), true);
    } else if (change.pressed) {
      screens_.press(change);
    }
  }
}

bool PlayerDriver::runCommandsOf(const ControlChange& change) {
  const std::string* commands = screens_.bindings.commandsOf(change.control);
  if (!commands || !change.pressed || screens_.top().awaitsKey()) return false;
  const MenuAction meaning = menuActionOf(change);
  const bool worksMenus =
      change.control == "mouse_left" || (meaning != MenuAction::Ordinary && meaning != MenuAction::None);
  if (worksMenus && !isPlayed()) return false;
  if (change.repeat) return true;
  releases_[change.control] = screens_.bindings.releaseOf(change.control);
  runAnnouncing([&] { runtime_.scripts.startInBackground(*commands); });
  return true;
}

void PlayerDriver::letGoOf(const std::string& control) {
  const auto release = releases_.extract(control);
  if (release) runAnnouncing([&] { runtime_.scripts.startInBackground(release.mapped()); });
}

void PlayerDriver::runAnnouncing(const std::function<void()>& commands) {
  const std::size_t before = consoleLog_.added();
  attempt(commands);
  const std::deque<ConsoleLog::Entry>& lines = consoleLog_.lines();
  if (consoleLog_.added() != before && !lines.empty() && lines.back().kind == ConsoleLog::Kind::Answer)
    window_.notices.announce(lines.back().text);
}

void PlayerDriver::followPads(const SDL_Event& event) {
  screens_.seating.setPads(devices_.pads());
  seatQueues_.releaseLostPads();
  // A race stops only for a pad that has a seat, which its screen sees to.
  if (event.type != SDL_CONTROLLERDEVICEREMOVED || runtime_.session.isRace()) return;
  releaseAll();
  screens_.top().interrupt();
}

void PlayerDriver::releaseAll() {
  inputQueue_.releaseAll();
  seatQueues_.releaseAll();
  while (!releases_.empty()) letGoOf(releases_.begin()->first);
}

void PlayerDriver::runScripts() {
  if (runtime_.scripts.isBusy()) runForAMoment(runtime_.scripts);
  if (runtime_.quitting) console_.setDown(false);
  for (; !typedAhead_.empty() && !runtime_.scripts.isBusy(); typedAhead_.pop_front()) {
    attempt([&] { dispatch(typedAhead_.front()); });
  }
}

void PlayerDriver::update(float seconds) {
  GameSession& session = runtime_.session;
  if (runtime_.settings.liveEdit && runtime_.liveEdit.poll()) hadEvents_ = true;
  console_.update(seconds);
  if (console_.isDown()) window_.notices = {};  // They would cover the same words in its log.
  screens_.update(seconds);
  if (std::exchange(starts_, session.starts()) != session.starts()) {
    window_.viewParams.bestSeconds = screens_.tracker.bestSeconds();
    window_.viewParams.ghostAt = [&tracker = screens_.tracker](double at) { return tracker.bestRun().at(at); };
    const std::optional<Json> child = screens_.tracker.child(session.info());
    window_.viewParams.child = child ? std::optional(session.catalogue().front().childOf(*child)) : std::nullopt;
    if (session.isRace()) screens_.seating.follow(session.origin().seats);
  }
  if (!isPlayed()) {
    inputQueue_.releaseAll();
    session.isRace() && !console_.isDown() ? seatQueues_.skip() : seatQueues_.releaseAll();
  }
  if (gameRuns()) runTicks(seconds);
}

void PlayerDriver::runTicks(float seconds) {
  GameSession& session = runtime_.session;
  if (isPlayed() && !session.isRace()) {
    for (const MouseButton button : {MouseButton::Left, MouseButton::Right}) {
      const Vec2 lean = devices_.rightStick();
      if (lean != Vec2(0)) session.game().dragCamera(button, lean * kStickCameraSpeed * seconds);
    }
  }
  for (int due = timestep_.advance(seconds * session.timeScale); due > 0 && starts_ == session.starts(); --due) {
    const std::string& game = session.info().name;
    session.isRace() ? session.tickSeats(seatQueues_.take(game)) : session.tick(inputQueue_.take(game));
    // A game that restarts its own level may just have set a best in it.
    if (session.game().summary().tick == 0) window_.viewParams.bestSeconds = screens_.tracker.bestSeconds();
    runAnnouncing([&] { runtime_.scripts.tickBackground(); });
  }
  for (const std::string& message : session.game().takeMessages()) {
    if (session.isAttractMode()) continue;
    const KeyLabels labels = screens_.bindings.labels(session.info().name, devices_.usingGamepad());
    consoleLog_.add(withKeyLabels(message, labels), ConsoleLog::Kind::Message);
  }
}

void PlayerDriver::adjustAudio(Soundscape& soundscape) {
  if (runtime_.session.isAttractMode()) soundscape = {.music = "title"};
  if (!gameRuns()) soundscape.loops.clear();
  rumble(soundscape.cues);
  for (Sound& cue : std::exchange(screens_.cues, {})) soundscape.cues.push_back(std::move(cue));
}

void PlayerDriver::rumble(const std::vector<Sound>& cues) {
  const std::vector<Rumble>& rumbles = runtime_.session.info().rumbles;
  if (!runtime_.session.isRace()) return devices_.rumble(cues, rumbles);
  const std::vector<Entrant>& entrants = screens_.seating.entrants();
  for (const Sound& cue : cues) {
    const std::optional<int> pad = cue.seat && *cue.seat < entrants.size() ? entrants[*cue.seat].pad : std::nullopt;
    if (pad) devices_.rumble(*pad, cue, rumbles);
  }
}

void PlayerDriver::draw() {
  Settings& settings = runtime_.settings;
  const bool mouseSteers = isPlayed() && !settings.godView && !runtime_.session.isRace() &&
                           inputQueue_.mouseSteers(runtime_.session.info().name);
  SDL_SetRelativeMouseMode(mouseSteers ? SDL_TRUE : SDL_FALSE);
  SDL_ShowCursor(isPlayed() && !settings.godView && settings.fullscreen ? SDL_DISABLE : SDL_ENABLE);

  if (settings.quality == Quality::Auto) {
    applyPreset(settings, autoQuality_.step().preset, runtime_.session.info(), autoQuality_.step().renderScale);
  }
  window_.hideHud = !screens_.top().showsHud();
  window_.splitView.showControls = showingHelp_ || screens_.top().showsControls();
  window_.splitView.follow(screens_.seating);
  window_.viewParams.blend = timestep_.blend();
  window_.viewParams.maySetBest = screens_.tracker.result().counts;
  window_.viewParams.ghost = settings.ghost ? screens_.tracker.ghost(window_.viewParams.blend) : std::nullopt;
  if (settings.quality == Quality::Auto && gameRuns() && settings.compared.empty() && runtime_.session.timeScale <= 1) {
    // Neither the wait for the screen nor the sleep of a frame cap is a reason to lower the quality.
    const float wait = window_.showAndTimeWait();
    autoQuality_.observe(sinceAdvance_.seconds() - wait, settings.verticalSync ? window_.refreshRate() : 0);
  } else {
    window_.show();
  }
}

}  // namespace zygote
