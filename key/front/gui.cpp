#include "front/gui.hpp"

#include <SDL.h>
#include <SDL_opengl.h>
#include <imgui_impl_opengl3.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <array>
#include <filesystem>
#include <memory>

#include "core/file.hpp"
#include "front/widgets.hpp"
#include "render/font_finder.hpp"

namespace zygote {
namespace {

constexpr float kFontSize = 15;

/// The regular font, and then the bold.
void loadFonts(const Path& dataRoot, float density) {
  if (IMGUI_VERSION_NUM >= 19200) density = 1;  // From here on, ImGui draws glyphs at the density that they are shown.
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 7> kRanges{0x20, 0x24f, 0x370, 0x52f, 0x2010, 0x203a, 0};
  const FontFinder finder(dataRoot);
  ImGuiIO& io = ImGui::GetIO();
  for (const char* description : {"DejaVu Sans,sans\\-serif", "DejaVu Sans,sans\\-serif:bold"}) {
    ImFontConfig font;
    font.SizePixels = kFontSize * density;
    font.RasterizerMultiply = 1.15F;
    const std::string file = finder.find(description).value_or(FontFile{}).path;
    // ImGui reads only TrueType.
    if (!file.ends_with(".ttf") || !isRegularFile(file)) {
      io.Fonts->AddFontDefault(&font);
    } else {
      io.Fonts->AddFontFromFileTTF(file.c_str(), font.SizePixels, &font, kRanges.data());
    }
  }
#if IMGUI_VERSION_NUM < 19200
  io.FontGlobalScale = 1 / density;
#endif
}

/// Letters go by what is printed on the key. Digits, and the letters of other alphabets, go by its place.
Shortcut toShortcut(const SDL_Keysym& symbol) {
  Shortcut shortcut{symbol.sym, (symbol.mod & KMOD_CTRL) != 0, (symbol.mod & KMOD_SHIFT) != 0};
  if (symbol.scancode >= SDL_SCANCODE_1 && symbol.scancode <= SDL_SCANCODE_9) {
    shortcut = {SDLK_1 + (symbol.scancode - SDL_SCANCODE_1), shortcut.control};
  } else if (symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z && symbol.sym > 0xff) {
    shortcut.key = SDLK_a + (symbol.scancode - SDL_SCANCODE_A);
  } else if (symbol.scancode >= SDL_SCANCODE_KP_1 && symbol.scancode <= SDL_SCANCODE_KP_9) {
    shortcut.key = SDLK_1 + (symbol.scancode - SDL_SCANCODE_KP_1);
  } else if (symbol.sym == SDLK_KP_ENTER) {
    shortcut.key = SDLK_RETURN;
  }
  return shortcut;
}

bool isButton(const SDL_Event& event) {
  return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

}  // namespace

Gui::Gui(const Window& window, const Path& dataRoot) : scale_(window.contentScale()) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigDragClickToInputText = true;
#if IMGUI_VERSION_NUM >= 18700
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;  // `beginFrame` deals them out.
#endif
  loadFonts(dataRoot, scale_ * static_cast<float>(window.pixels().y) / static_cast<float>(window.size().y));
  applyTheme();
  ImGui_ImplSDL2_InitForOpenGL(window.handle(), SDL_GL_GetCurrentContext());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

bool Gui::awaitEvents(int milliseconds) {
  if (events_.empty() && milliseconds > 0) SDL_WaitEventTimeout(nullptr, milliseconds);
  for (SDL_Event event; SDL_PollEvent(&event);) events_.push_back(event);
  return !events_.empty();
}

void Gui::dropPresses() {
  awaitEvents(0);
  std::erase_if(events_, [](const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return event.type == SDL_TEXTINPUT || event.type == SDL_MOUSEBUTTONDOWN;
    return event.key.keysym.scancode < SDL_SCANCODE_LCTRL || event.key.keysym.scancode > SDL_SCANCODE_RGUI;
  });
}

Gui::Input Gui::beginFrame() {
  Input input;
  quietFrames_ = events_.empty() ? quietFrames_ + 1 : 0;
  for (bool more = true; more && !events_.empty();) {
    more = take(events_.front(), input);
    events_.pop_front();
    // The pointer must be seen where it is before a button changes there.
    if (!events_.empty() && isButton(events_.front())) more = false;
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = toIm(fromIm(io.DisplaySize) / scale_);
  io.DisplayFramebufferScale = toIm(fromIm(io.DisplayFramebufferScale) * scale_);
  // The back end asks SDL for the present state, which is unscaled, and ahead of the events that are still queued.
#if IMGUI_VERSION_NUM >= 18700
  io.AddMousePosEvent(mouse_.x, mouse_.y);
#else
  io.MousePos = toIm(mouse_);
  io.MouseDown[ImGuiMouseButton_Left] = buttons_ & SDL_BUTTON_LMASK;
  io.MouseDown[ImGuiMouseButton_Middle] = buttons_ & SDL_BUTTON_MMASK;
  io.MouseDown[ImGuiMouseButton_Right] = buttons_ & SDL_BUTTON_RMASK;
  io.KeyCtrl = modifiers_ & KMOD_CTRL;
  io.KeyShift = modifiers_ & KMOD_SHIFT;
#endif
  ImGui::NewFrame();
  return input;
}

bool Gui::take(SDL_Event event, Input& input) {
  const bool isKey = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
  if (isKey) event.key.keysym = followNumLock(event.key.keysym);
#if IMGUI_VERSION_NUM < 18923
  // ImGui counts a wheel toward the left, but the older back ends pass on SDL's sign, which is toward the right.
  if (event.type == SDL_MOUSEWHEEL) {
    event.wheel.x = -event.wheel.x;
    event.wheel.preciseX = -event.wheel.preciseX;
  }
#endif
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type == SDL_QUIT) input.closeRequested = true;
  if (event.type == SDL_MOUSEMOTION) mouse_ = Vec2(event.motion.x, event.motion.y) / scale_;
  if (isButton(event)) {
    mouse_ = Vec2(event.button.x, event.button.y) / scale_;
    const unsigned button = event.button.button <= SDL_BUTTON_X2 ? 1U << (event.button.button - 1U) : 0;
    buttons_ = event.type == SDL_MOUSEBUTTONDOWN ? buttons_ | button : buttons_ & ~button;
    return false;
  }
  if (!isKey) return event.type != SDL_TEXTINPUT;
  modifiers_ = event.key.keysym.mod;
  if (event.type == SDL_KEYDOWN && !(modifiers_ & (KMOD_LALT | KMOD_GUI))) input.pressed = toShortcut(event.key.keysym);
  input.repeated = event.key.repeat != 0;
  return false;
}

bool Gui::typesAhead(const SDL_Event& event) {
  const bool isKey = event.type == SDL_KEYDOWN;
  const bool isChord = isKey && (event.key.keysym.mod & KMOD_CTRL) != 0;
  const bool types = isKey && !isChord && fieldMayOpen_;
  if (isButton(event) || isChord || (isKey && popupIsOpen_)) fieldMayOpen_ = true;
  return types && !TextInput::isOn();
}

void Gui::endFrame() {
  constexpr int kFramesToOpenField = 4;
  popupIsOpen_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  if (quietFrames_ >= kFramesToOpenField) fieldMayOpen_ = false;
  TextInput::turn(ImGui::GetIO().WantTextInput || (fieldMayOpen_ && TextInput::isOn()));
  ImGui::Render();
}

void Gui::paint() const {
  glClearColor(0.02F, 0.025F, 0.04F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace zygote
