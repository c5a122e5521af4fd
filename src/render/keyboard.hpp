// What both programs need of a real keyboard, beyond SDL's events.
#pragma once

#include <SDL_events.h>

#include <functional>

namespace zygote {

/// With Num Lock off, a keypad key becomes the arrow or editing key that is printed on it, or none.
SDL_Keysym followNumLock(SDL_Keysym key);

/// SDL's text input, which should be on only while there is somewhere to type: it hands keys to an input method, and
/// raises any keyboard on the screen.
class TextInput {
 public:
  /// `opensField` sees each event as it arrives, which may be a slow frame before it is handled. If it says yes, text
  /// input starts afresh at once, so that the letters behind that event are kept, and no waiting accent joins them.
  explicit TextInput(std::function<bool(const SDL_Event&)> opensField);
  TextInput(const TextInput&) = delete;
  TextInput& operator=(const TextInput&) = delete;
  ~TextInput();

  static bool isOn();
  /// It stays on while any text is still queued, which SDL would throw away.
  static void turn(bool on);

 private:
  static int SDLCALL watch(void* self, SDL_Event* event);

  std::function<bool(const SDL_Event&)> opensField_;
};

}  // namespace zygote
