#include "render/window.hpp"

#include <GL/glew.h>
#include <SDL.h>
#include <fmt/format.h>

#include <chrono>

#include "core/error.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr glm::ivec2 kUsualSize{1280, 720};

Error noOpenGl(std::string_view cause) {
  return Error(
      fmt::format("OpenGL 3.3 is not available ({}); install a graphics driver, or Mesa's software one", cause));
}

bool driverIs(std::string_view name) {
  return SDL_GetCurrentVideoDriver() == name;
}

/// X11's desktops state their scale as the resource Xft.dpi, which SDL2 does not pass on.
float xftScale() {
  constexpr double kUnscaledDpi = 96;
  constexpr std::string_view kName = "Xft.dpi:";
  const std::unique_ptr<void, void (*)(void*)> xlib(SDL_LoadObject("libX11.so.6"), SDL_UnloadObject);
  if (!xlib) return 1;
  const auto open = reinterpret_cast<void* (*)(const char*)>(SDL_LoadFunction(xlib.get(), "XOpenDisplay"));
  const auto close = reinterpret_cast<int (*)(void*)>(SDL_LoadFunction(xlib.get(), "XCloseDisplay"));
  const auto resourcesOf = reinterpret_cast<char* (*)(void*)>(SDL_LoadFunction(xlib.get(), "XResourceManagerString"));
  const std::unique_ptr<void, int (*)(void*)> display(open(nullptr), close);
  const char* resources = display ? resourcesOf(display.get()) : nullptr;
  for (const std::string_view line : splitLines(resources ? resources : "")) {
    if (!line.starts_with(kName)) continue;
    return static_cast<float>(
        std::clamp(parseNumber(trim(line.substr(kName.size()))).value_or(0) / kUnscaledDpi, 1.0, 4.0));
  }
  return 1;
}

/// On Wayland, SDL before 2.32 may swallow the press of a dead key, such as the console's on a German keyboard.
bool swallowsDeadKeys() {
  SDL_version linked{};
  SDL_GetVersion(&linked);
  return driverIs("wayland") && linked.minor < 32;
}

void startVideo() {
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    throw Error(fmt::format("there is no display to open a window on ({})", SDL_GetError()));
  }
}

glm::ivec2 sizeThatFitsTheDesktop(float scale) {
  SDL_Rect desktop{};
  if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return kUsualSize;
  const Vec2 room = Vec2(desktop.w, desktop.h) / Vec2(kUsualSize);
  return glm::round(Vec2(kUsualSize) * std::min({scale, room.x, room.y}));
}

/// Of the display's modes, the one nearest to `size`, whether larger or smaller.
std::optional<SDL_DisplayMode> nearestMode(int display, glm::ivec2 size) {
  const auto gap = [&](const SDL_DisplayMode& mode) { return std::abs(mode.w - size.x) + std::abs(mode.h - size.y); };
  std::optional<SDL_DisplayMode> nearest;
  for (int index = 0; index < SDL_GetNumDisplayModes(display); ++index) {
    SDL_DisplayMode mode{};
    if (SDL_GetDisplayMode(display, index, &mode) == 0 && (!nearest || gap(mode) < gap(*nearest))) nearest = mode;
  }
  return nearest;
}

}  // namespace

Window::Video::Video(bool composesAccents) {
  constexpr const char* kDriver = "SDL_VIDEODRIVER";
  const char* chosen = SDL_GetHint(kDriver);
  const bool wasChosen = chosen && *chosen != '\0';
  // Left to itself, SDL 2.32 tries only X11 for a program that uses GLEW. With neither of these variables there is no
  // Wayland, and its library would say so on standard error.
  const bool hasWayland = SDL_getenv("XDG_RUNTIME_DIR") || SDL_getenv("WAYLAND_DISPLAY");
  if (!wasChosen) SDL_SetHint(kDriver, hasWayland ? "x11,wayland,kmsdrm,offscreen" : "x11,kmsdrm,offscreen");
  startVideo();
  if (!composesAccents && swallowsDeadKeys()) {
    // With no table of accents, a dead key is a key like any other. SDL reads that table as it starts.
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    SDL_setenv("XCOMPOSEFILE", "/dev/null", 1);
    SDL_setenv("XKB_LOG_LEVEL", "critical", 0);
    startVideo();
  }
  // With no display SDL falls back on a driver that shows nothing, and the program would seem to hang.
  if (!wasChosen && (driverIs("offscreen") || driverIs("dummy") || driverIs("evdev"))) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw Error("there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY");
  }
}

Window::Video::~Video() {
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Window::Window(const WindowOptions& options)
    : video_(options.composesAccents),
      contentScale_(driverIs("x11") ? xftScale() : 1),
      fullscreenSize_(options.fullscreen ? options.size : std::nullopt),
      window_(nullptr, SDL_DestroyWindow),
      context_(nullptr, SDL_GL_DeleteContext) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  for (const SDL_GLattr size : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE, SDL_GL_STENCIL_SIZE}) {
    SDL_GL_SetAttribute(size, 8);
  }
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);

  const glm::ivec2 size = options.size.value_or(sizeThatFitsTheDesktop(contentScale_));
  window_.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                 SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!window_) throw noOpenGl(SDL_GetError());
  if (options.fullscreen) setFullscreen(true);
  createContext();
  setVerticalSync(options.verticalSync);
  SDL_StopTextInput();  // SDL starts with it on.
}

Window::~Window() = default;

void Window::createContext() {
  context_.reset(SDL_GL_CreateContext(handle()));
  if (!context_) throw noOpenGl(SDL_GetError());
  glewExperimental = GL_TRUE;
  // Under EGL, as on Wayland, GLEW loads all of OpenGL and then complains that it found no GLX.
  const GLenum status = glewInit();
  if (status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY) {
    throw noOpenGl(reinterpret_cast<const char*>(glewGetErrorString(status)));
  }
  if (!GLEW_VERSION_3_3) throw noOpenGl("the driver's version is older");
  glGetError();  // Some versions of GLEW leave one behind in a core context.
  const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  isSoftware_ = renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe");
}

SDL_Window* Window::handle() const {
  return window_.get();
}

glm::ivec2 Window::pixels() const {
  glm::ivec2 pixels{0};
  SDL_GL_GetDrawableSize(handle(), &pixels.x, &pixels.y);
  return glm::max(pixels, 1);
}

glm::ivec2 Window::size() const {
  glm::ivec2 size{0};
  SDL_GetWindowSize(handle(), &size.x, &size.y);
  return glm::max(size, 1);
}

float Window::refreshRate() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(std::max(SDL_GetWindowDisplayIndex(handle()), 0), &mode);
  return static_cast<float>(mode.refresh_rate);
}

void Window::setTitle(const std::string& title) {
  SDL_SetWindowTitle(handle(), title.c_str());
}

void Window::setFullscreen(bool fullscreen) {
  if (fullscreen == isFullscreen()) return;
  const int display = std::max(SDL_GetWindowDisplayIndex(handle()), 0);
  const auto resize = [&](glm::ivec2 size) {
    const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(static_cast<unsigned>(display)));
    SDL_SetWindowSize(handle(), size.x, size.y);
    SDL_SetWindowPosition(handle(), centred, centred);
  };
  if (!fullscreen) {
    SDL_SetWindowFullscreen(handle(), 0);
    resize(windowedSize_);
    return;
  }
  windowedSize_ = size();
  const auto chosen = fullscreenSize_ ? nearestMode(display, *fullscreenSize_) : std::nullopt;
  SDL_DisplayMode mode = chosen.value_or(SDL_DisplayMode{});
  // SDL leaves the resizing to the window manager, and a bare X server has none.
  if (chosen || SDL_GetDesktopDisplayMode(display, &mode) == 0) resize({mode.w, mode.h});
  if (chosen && SDL_SetWindowDisplayMode(handle(), &mode) == 0 &&
      SDL_SetWindowFullscreen(handle(), SDL_WINDOW_FULLSCREEN) == 0) {
    return;
  }
  SDL_SetWindowFullscreen(handle(), SDL_WINDOW_FULLSCREEN_DESKTOP);
}

bool Window::isFullscreen() const {
  return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::setVerticalSync(bool on) {
  SDL_GL_SetSwapInterval(on ? 1 : 0);  // Where the driver can't, the game plays on without.
}

void Window::present() {
  SDL_GL_SwapWindow(handle());
}

float Window::presentAndTimeWait() {
  glFinish();
  const auto drawn = std::chrono::steady_clock::now();
  present();
  // Some drivers wait not in the swap, but when the next picture is first touched.
  glEnable(GL_SCISSOR_TEST);
  glScissor(0, 0, 1, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
  return std::chrono::duration<float>(std::chrono::steady_clock::now() - drawn).count();
}

}  // namespace zygote
