#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/algebra.hpp"

struct SDL_Window;

namespace zygote {

struct WindowOptions {
  std::string title;
  /// With none: the desktop's size in fullscreen, and a size that fits the desktop in a window.
  std::optional<glm::ivec2> size;
  bool fullscreen = false;
  bool verticalSync = true;
  /// Where SDL can report a dead key or compose accents with it, but not both: whether to compose.
  bool composesAccents = false;
};

/// A resizable SDL window with a current OpenGL 3.3 core context. Its events come from SDL_PollEvent.
class Window {
 public:
  /// Throws an Error that says what is missing if there is no display or no OpenGL 3.3.
  explicit Window(const WindowOptions& options);
  ~Window();

  SDL_Window* handle() const;
  /// What is drawn to, which on a dense screen is more than `size`.
  glm::ivec2 pixels() const;
  /// In the units of mouse events.
  glm::ivec2 size() const;
  /// How much larger the desktop wants things drawn, in those units. It is 1 where they are already scaled.
  float contentScale() const { return contentScale_; }
  /// In hertz, or 0 if it is unknown.
  float refreshRate() const;
  /// Whether the processor does the drawing, for want of a GPU.
  bool isSoftware() const { return isSoftware_; }

  void setTitle(const std::string& title);
  void setFullscreen(bool fullscreen);
  bool isFullscreen() const;
  void setVerticalSync(bool on);
  /// Shows what has been drawn.
  void present();
  /// The same, once the drawing is finished. Returns the seconds that it then spent waiting for the screen.
  float presentAndTimeWait();

 private:
  /// SDL's video subsystem, which counts its users.
  struct Video {
    explicit Video(bool composesAccents);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  void createContext();

  Video video_;
  float contentScale_;
  bool isSoftware_ = false;
  std::optional<glm::ivec2> fullscreenSize_;
  glm::ivec2 windowedSize_{0};  ///< To go back to.
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace zygote
