#pragma once

#include <SDL_events.h>

#include <deque>
#include <optional>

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

  explicit Gui(const Window& window);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// Waits at most that long for events, and says whether there are any.
  bool awaitEvents(int milliseconds);
  bool hasBacklog() const { return !events_.empty(); }

  Input beginFrame();
  void endFrame();
  /// Draws the frame that was last ended.
  void paint() const;

 private:
  /// Says whether the frame may take further events.
  bool take(const SDL_Event& event, Input& input);

  std::deque<SDL_Event> events_;
  Vec2 mouse_{-1e6F};
  unsigned buttons_ = 0;
  unsigned modifiers_ = 0;
};

}  // namespace zygote
