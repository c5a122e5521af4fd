#include "front/gui.hpp"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <fontconfig/fontconfig.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <array>
#include <filesystem>
#include <memory>

#include "front/widgets.hpp"

namespace zygote {
namespace {

constexpr float kFontSize = 15;

/// A TrueType file, which is what ImGui can read, or nothing.
std::string findFont(FcConfig* config, const char* description) {
  using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
  const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(description)), FcPatternDestroy);
  FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Pattern found(FcFontMatch(config, wanted.get(), &result), FcPatternDestroy);
  FcChar8* file = nullptr;
  if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) return "";
  const std::string path = reinterpret_cast<const char*>(file);
  std::error_code ignored;
  return path.ends_with(".ttf") && std::filesystem::is_regular_file(path, ignored) ? path : "";
}

/// The regular font, and then the bold.
void loadFonts(float density) {
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 7> kRanges{0x20, 0x24f, 0x370, 0x52f, 0x2010, 0x203a, 0};
  const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
  ImGuiIO& io = ImGui::GetIO();
  for (const char* description : {"DejaVu Sans,sans\\-serif", "DejaVu Sans,sans\\-serif:bold"}) {
    ImFontConfig font;
    font.SizePixels = kFontSize * density;
    font.RasterizerMultiply = 1.15F;
    const std::string file = config ? findFont(config.get(), description) : "";
    if (file.empty()) {
      io.Fonts->AddFontDefault(&font);
    } else {
      io.Fonts->AddFontFromFileTTF(file.c_str(), font.SizePixels, &font, kRanges.data());
    }
  }
  io.FontGlobalScale = 1 / density;
}

/// Letters go by what is printed on the key. Digits, and the letters of other alphabets, go by its place.
Shortcut toShortcut(const SDL_Keysym& symbol) {
  Shortcut shortcut{symbol.sym, (symbol.mod & KMOD_CTRL) != 0, (symbol.mod & KMOD_SHIFT) != 0};
  if (symbol.scancode >= SDL_SCANCODE_1 && symbol.scancode <= SDL_SCANCODE_9) {
    shortcut = {SDLK_1 + (symbol.scancode - SDL_SCANCODE_1), shortcut.control};
  } else if (symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z && symbol.sym > 0xff) {
    shortcut.key = SDLK_a + (symbol.scancode - SDL_SCANCODE_A);
  } else if (symbol.sym == SDLK_KP_ENTER) {
    shortcut.key = SDLK_RETURN;
  }
  return shortcut;
}

bool isButton(const SDL_Event& event) {
  return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

}  // namespace

Gui::Gui(const Window& window) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigDragClickToInputText = true;
  loadFonts(static_cast<float>(window.pixels().y) / static_cast<float>(window.size().y));
  applyTheme();
  ImGui_ImplSDL2_InitForOpenGL(window.handle(), SDL_GL_GetCurrentContext());
  ImGui_ImplOpenGL3_Init("#version 330 core");
  SDL_StartTextInput();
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

Gui::Input Gui::beginFrame() {
  Input input;
  for (bool more = true; more && !events_.empty();) {
    more = take(events_.front(), input);
    events_.pop_front();
    // The pointer must be seen where it is before a button changes there.
    if (!events_.empty() && isButton(events_.front())) more = false;
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
#if IMGUI_VERSION_NUM < 18700
  // This back end asks SDL for the present state, which is ahead of the events that are still queued.
  ImGuiIO& io = ImGui::GetIO();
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

bool Gui::take(const SDL_Event& event, Input& input) {
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type == SDL_QUIT) input.closeRequested = true;
  if (event.type == SDL_MOUSEMOTION) mouse_ = Vec2(event.motion.x, event.motion.y);
  if (isButton(event)) {
    mouse_ = Vec2(event.button.x, event.button.y);
    const unsigned button = event.button.button <= SDL_BUTTON_X2 ? 1U << (event.button.button - 1U) : 0;
    buttons_ = event.type == SDL_MOUSEBUTTONDOWN ? buttons_ | button : buttons_ & ~button;
    return false;
  }
  if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return event.type != SDL_TEXTINPUT;
  modifiers_ = event.key.keysym.mod;
  if (event.type == SDL_KEYDOWN && !(modifiers_ & (KMOD_LALT | KMOD_GUI))) input.pressed = toShortcut(event.key.keysym);
  input.repeated = event.key.repeat != 0;
  return false;
}

void Gui::endFrame() {
  ImGui::Render();
}

void Gui::paint() const {
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace zygote
