#pragma once

#include <SDL_events.h>

#include <deque>
#include <optional>

#include "core/error.hpp"
#include "render/keyboard.hpp"
#include "render/window.hpp"

namespace zygote {

struct Shortcut {
  SDL_Keycode key = SDLK_UNKNOWN;
  bool control = false;
  bool shift = false;

  bool operator==(const Shortcut&) const = default;
};

/// Dear ImGui on a Window, and the events that feed it. A frame takes at most one press or release, so that none is
/// lost or reordered however slowly frames are drawn.
class Gui {
 public:
  struct Input {
    std::optional<Shortcut> pressed;
    bool repeated = false;  ///< The key is being held.
    bool closeRequested = false;
  };

  Gui(const Window& window, const Path& dataRoot);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// Waits at most that long for events, and says whether there are any.
  bool awaitEvents(int milliseconds);
  bool hasBacklog() const { return !events_.empty(); }
  /// Forgets the clicks and typing that are waiting. Releases and modifiers stay, so that nothing sticks.
  void dropPresses();

  Input beginFrame();
  void endFrame();
  /// Clears the window, and draws the frame that was last ended.
  void paint() const;

 private:
  /// Says whether the frame may take further events.
  bool take(SDL_Event event, Input& input);
  /// Whether an event that has just arrived may be typing into a field that a slow frame has yet to open.
  bool typesAhead(const SDL_Event& event);

  float scale_;  ///< Window units to one of ImGui's.
  bool popupIsOpen_ = false;
  bool fieldMayOpen_ = false;
  int quietFrames_ = 0;
  TextInput textInput_{[this](const SDL_Event& event) { return typesAhead(event); }};
  std::deque<SDL_Event> events_;
  Vec2 mouse_{-1e6F};
  unsigned buttons_ = 0;
  unsigned modifiers_ = 0;
};

}  // namespace zygote
