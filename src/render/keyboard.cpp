#include "render/keyboard.hpp"

#include <array>

namespace zygote {

SDL_Keysym followNumLock(SDL_Keysym key) {
  // From 1 to 9, then 0 and the point, as SDL orders them.
  constexpr std::array kPrinted{SDL_SCANCODE_END,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_LEFT,
                                SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_RIGHT,  SDL_SCANCODE_HOME,     SDL_SCANCODE_UP,
                                SDL_SCANCODE_PAGEUP,  SDL_SCANCODE_INSERT, SDL_SCANCODE_DELETE};
  if ((key.mod & KMOD_NUM) != 0 || key.scancode < SDL_SCANCODE_KP_1 || key.scancode > SDL_SCANCODE_KP_PERIOD)
    return key;
  key.scancode = kPrinted[static_cast<std::size_t>(key.scancode - SDL_SCANCODE_KP_1)];
  key.sym = SDL_GetKeyFromScancode(key.scancode);
  return key;
}

TextInput::TextInput(std::function<bool(const SDL_Event&)> opensField) : opensField_(std::move(opensField)) {
  SDL_AddEventWatch(watch, this);
}

TextInput::~TextInput() {
  SDL_DelEventWatch(watch, this);
}

bool TextInput::isOn() {
  return SDL_IsTextInputActive() == SDL_TRUE;
}

void TextInput::turn(bool on) {
  if (on && !isOn()) SDL_StartTextInput();
  if (!on && isOn() && !SDL_HasEvent(SDL_TEXTINPUT)) SDL_StopTextInput();
}

int TextInput::watch(void* self, SDL_Event* event) {
  if (static_cast<TextInput*>(self)->opensField_(*event)) SDL_StartTextInput();
  return 0;
}

}  // namespace zygote
