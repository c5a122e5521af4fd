#include "front/editor.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/paths.hpp"
#include "front/bars.hpp"
#include "front/curve_editor.hpp"
#include "front/dope_sheet.hpp"
#include "front/film.hpp"
#include "front/joint_tree.hpp"
#include "front/panes.hpp"
#include "front/staging.hpp"
#include "front/viewport.hpp"
#include "front/wave_panel.hpp"

namespace zygote {
namespace {

constexpr glm::ivec2 kMinWindow{640, 480};
constexpr glm::ivec2 kPhotographSize{800, 600};
constexpr int kReloadMilliseconds = 250;
constexpr int kAutosaveMilliseconds = 2000;
constexpr int kMinFrameMilliseconds = 8;
constexpr int kFramesToSettle = 8;  ///< ImGui takes a few frames to size a dialog and fade it in.

/// ImGui's number fields would drop a decimal comma, and read 10,5 as 105.
void acceptDecimalComma() {
  for (ImWchar& typed : ImGui::GetIO().InputQueueCharacters) {
    if (typed == ',') typed = '.';
  }
}

class Editor {
 public:
  Editor(Document document, const std::vector<std::string>& warnings, const Warn& warn)
      : state_(std::move(document)), viewport_(findDataRoot(), warn) {
    const glm::ivec2 smallest = Vec2(kMinWindow) * window_.contentScale();
    SDL_SetWindowMinimumSize(window_.handle(), smallest.x, smallest.y);
    state_.panes = savedPanes_;
    fileActions_.report(warnings);
    fileActions_.offerRecovery();
  }

  /// While nothing happens it draws nothing, and only wakes to look at the files.
  void run() {
    int framesOwed = kFramesToSettle;
    while (!fileActions_.hasQuit()) {
      const bool isIdle = framesOwed == 0 && !state_.animator.isPlaying();
      const bool hasEvents = gui_.awaitEvents(isIdle ? kReloadMilliseconds : 0);
      if (tendFiles() || hasEvents || state_.animator.isPlaying()) framesOwed = kFramesToSettle;
      if (framesOwed == 0) continue;
      --framesOwed;
      const Uint64 start = SDL_GetTicks64();
      if (dropsPresses_) gui_.dropPresses();
      update();
      if (const std::optional<SlowJob> job = std::exchange(state_.slowJob, std::nullopt)) {
        paint();
        job->run();
        dropsPresses_ = job->dropsPresses;
        framesOwed = kFramesToSettle;
        continue;
      }
      if (gui_.hasBacklog()) continue;
      paint();
      if (std::exchange(dropsPresses_, false)) gui_.dropPresses();
      if (SDL_GetTicks64() - start < kMinFrameMilliseconds) SDL_Delay(kMinFrameMilliseconds);
    }
  }

 private:
  /// Says whether there is anything new to show.
  bool tendFiles() {
    const Uint64 now = SDL_GetTicks64();
    if (now < nextReload_) return false;
    nextReload_ = now + kReloadMilliseconds;
    const std::string before = state_.message;
    state_.ageMessage(kReloadMilliseconds / 1000.0F);
    // A long clip takes a while to write, which would jolt a drag.
    if (now >= nextAutosave_ && !ImGui::IsAnyMouseDown()) {
      fileActions_.autosave();
      nextAutosave_ = SDL_GetTicks64() + kAutosaveMilliseconds;
    }
    return fileActions_.reloadChangedModel() || state_.message != before;
  }

  void update() {
    const Gui::Input input = gui_.beginFrame();
    const bool takesShortcuts = !dialogs_.isOpen() && !ImGui::IsAnyItemActive();
    if (!dialogs_.isOpen()) acceptDecimalComma();
    state_.advance(std::min(ImGui::GetIO().DeltaTime, 0.25F));
    followPlayhead(state_, std::exchange(lastFrame_, state_.animator.frame()) != state_.animator.frame());

    if (input.pressed && input.pressed->key == SDLK_ESCAPE) cancelDrag();
    showPanels();
    commands_.showMenus();
    if (!ImGui::IsAnyMouseDown()) finishDrag();
    // Last, since ImGui aborts if the menu bar first appears under a dialog, as it would under an offer of recovery.
    if (const Action chosen = dialogs_.show(input)) chosen();
    if (input.pressed && takesShortcuts) commands_.press(*input.pressed, input.repeated);
    if (input.closeRequested) fileActions_.quit();
    if (state_.slowJob) paintBanner(fromIm(ImGui::GetIO().DisplaySize) / 2.0F, state_.slowJob->label);
    gui_.endFrame();
    updateTitle();
  }

  void cancelDrag() {
    if (!ImGui::IsAnyMouseDown() || !state_.canEdit()) return;
    state_.animator.cancelGesture();
    state_.dragIsCancelled = true;
  }

  void finishDrag() {
    state_.dragIsCancelled = false;
    if (state_.panes == std::exchange(savedPanes_, state_.panes)) return;
    try {
      savePaneSizes(panesFile_, state_.panes);
    } catch (const Error& error) {
      state_.say(fmt::format("The layout was not kept. {}", error.what()), true);
    }
  }

  void showPanels() {
    const Layout layout = layOut(fromIm(ImGui::GetIO().DisplaySize), state_.panes, state_.wave.has_value());
    showSplitters(layout, state_.wave.has_value(), state_.panes);
    if (state_.wave) showWavePanel(state_, layout.wave);
    showToolbar(state_, commands_, layout.toolbar);
    showScrubber(state_, layout.scrubber);
    dopeSheet_.show(state_, layout.dopeSheet);
    curves_.show(state_, layout.curves);
    showJointTree(state_, layout.joints);
    viewport_.show(state_, layout.viewport, !gui_.hasBacklog());
    showStatusBar(state_, fileActions_.clipNote(), layout.status);
  }

  void updateTitle() {
    const Document& document = state_.animator.document();
    const std::string clip = document.keyFile().empty() ? "untitled" : document.keyFile().filename().string();
    const std::string title = fmt::format("{}{} - {} - keyedit", document.isModified() ? "*" : "", clip,
                                          document.modelFile().filename().string());
    if (title != std::exchange(title_, title)) window_.setTitle(title);
  }

  void paint() {
    gui_.paint();
    window_.present();
  }

  Window window_{{.title = "keyedit", .composesAccents = true}};
  Gui gui_{window_, findDataRoot()};
  EditorState state_;
  Dialogs dialogs_;
  FileActions fileActions_{state_, dialogs_, findData()};
  MenuCommands commands_{state_, fileActions_, dialogs_};
  Viewport viewport_;
  DopeSheet dopeSheet_;
  CurveEditor curves_;
  Path panesFile_ = configFolder() / "keyedit.json";
  PaneSizes savedPanes_ = loadPaneSizes(panesFile_);
  std::string title_;
  int lastFrame_ = 0;
  bool dropsPresses_ = false;  ///< Until a slow job's result is on the screen. Its first picture compiles shaders.
  Uint64 nextReload_ = 0;
  Uint64 nextAutosave_ = 0;
};

}  // namespace

void runEditor(Document document, const std::vector<std::string>& warnings, const Warn& warn) {
  Editor(std::move(document), warnings, warn).run();
}

Image photograph(Document document, int frame, const Warn& warn) {
  const Window window({.title = "keyedit", .size = kPhotographSize});
  EditorState state(std::move(document));
  state.animator.seek(frame);
  state.frameModel();
  state.viewpoint.setAspect(static_cast<float>(window.pixels().x) / static_cast<float>(window.pixels().y));
  state.grid = false;
  state.render.renderScale = kStillScale;

  Frame picture;
  fillFrame(state, picture);
  return Renderer(findDataRoot(), warn).drawToImage(picture, state.render, window.pixels());
}

std::string film(Document document, const Warn& warn) {
  const Window window({.title = "keyedit", .size = kMinWindow});
  return filmClip(Animator(std::move(document)), std::nullopt, warn);
}

}  // namespace zygote
