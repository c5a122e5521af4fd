#include "front/menu_commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "front/bars.hpp"
#include "scene/key_clip.hpp"

namespace zygote {
namespace {

/// The commands of the right-click menus. An empty label is a line between groups.
constexpr std::array kKeyMenu{
    "Linear", "Smooth", "Step", "", "Cut Keys", "Copy Keys", "Paste Keys", "Delete Selected Keys", "", "Select Keys"};
constexpr std::array kJointMenu{"Select Chain", "Select Keys", "", "Animate",   "Key",
                                "Delete Key",   "Wave…",       "", "Copy Pose", "Paste Pose",
                                "Mirror Pose",  "Reset Pose"};

constexpr Shortcut control(SDL_Keycode key) {
  return {key, true};
}

constexpr Shortcut controlShift(SDL_Keycode key) {
  return {key, true, true};
}

MenuCommand toggle(const char* label, SDL_Keycode key, bool& flag) {
  return {label, {{key}}, [&flag] { flag = !flag; }, {}, [&flag] { return flag; }};
}

MenuCommand repeating(MenuCommand command) {
  command.repeats = true;
  return command;
}

std::vector<Choice> showTimelineDialog(Animator& animator, int& typed) {
  ImGui::AlignTextToFramePadding();
  showText("Length in frames", tone::kQuiet);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(120);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::InputInt("##frames", &typed, 0);
  if (typed < 1 || typed > kMaxFrames) {
    showText(fmt::format("A clip has from 1 to {} frames.", kMaxFrames), tone::kAlert);
    return {{"Cancel"}};
  }
  const int frames = typed;
  ImGui::SameLine();
  showText(fmt::format("{:.2f} seconds", static_cast<float>(frames) / kClipFramesPerSecond), tone::kQuiet);

  const Action keep = [&animator, frames] { animator.adjustTimeline(frames, Retiming::KeepFrames); };
  const Action rescale = [&animator, frames] { animator.adjustTimeline(frames, Retiming::Rescale); };
  if (frames == animator.keys().frames || animator.keys().tracks.empty()) return {{"OK", keep}, {"Cancel"}};
  if (frames > animator.keys().frames) {
    showParagraph("Add frames at the end, or spread the keys over the new length?");
    return {{"Add Frames", keep}, {"Rescale Keys", rescale, SDLK_r}, {"Cancel"}};
  }
  showParagraph("Squeeze the keys into the new length, or cut off those beyond it?");
  return {{"Rescale Keys", rescale, SDLK_r}, {"Cut Keys", keep, SDLK_c}, {"Cancel"}};
}

std::vector<Choice> showMouseHelp() {
  constexpr std::array<std::pair<const char*, const char*>, 8> kLines{{
      {"View mode", "Left drag moves, middle drag goes nearer, right drag turns."},
      {"Joints mode", "Click selects. Middle drag turns about x, right drag about y, left drag about both."},
      {"Trackpad", "In either mode, Shift+drag turns the view, Ctrl+drag moves it, and scrolling zooms."},
      {"Joint names", "Ctrl+click adds, Shift+click extends, a double click takes the chain."},
      {"Keys", "Click or draw a box to select, and drag to move. The top row takes a whole frame."},
      {"Curves", "The same, and a point also drags up and down. Shift keeps a drag straight, and Esc cancels it."},
      {"Right click", "On a key or a joint, opens its menu."},
      {"Ruler", "Drag to scrub. Ctrl+wheel zooms, and Shift+wheel scrolls."},
  }};
  for (const auto& [topic, text] : kLines) {
    showText(topic, tone::kAccent);
    ImGui::SameLine(130);
    showParagraph(text);
  }
  return {{"OK"}};
}

}  // namespace

std::string MenuCommand::shortcutText() const {
  std::vector<std::string> names;
  for (const Shortcut& shortcut : shortcuts) {
    names.push_back(fmt::format("{}{}{}", shortcut.control ? "Ctrl+" : "", shortcut.shift ? "Shift+" : "",
                                SDL_GetKeyName(shortcut.key)));
  }
  return join(names, ", ");
}

MenuCommands::MenuCommands(EditorState& state, FileActions& fileActions, Dialogs& dialogs)
    : state_(state), animator_(state.animator), fileActions_(fileActions), dialogs_(dialogs), menus_{fileMenu(),
                                                                                                     editMenu(),
                                                                                                     selectMenu(),
                                                                                                     viewMenu(),
                                                                                                     animateMenu(),
                                                                                                     helpMenu()} {}

const MenuCommand& MenuCommands::named(std::string_view label) const {
  for (const Menu& menu : menus_) {
    for (const MenuCommand& command : menu.commands) {
      if (command.label == label) return command;
    }
  }
  throw std::logic_error(fmt::format("there is no command '{}'", label));
}

void MenuCommands::press(const Shortcut& shortcut, bool repeated) {
  if (repeated && shortcut.key == SDLK_ESCAPE) return;
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && shortcut.key == SDLK_ESCAPE) {
    closesMenus_ = true;
    return;
  }
  if (state_.wave && (shortcut.key == SDLK_RETURN || shortcut.key == SDLK_ESCAPE)) {
    return state_.closeWave(shortcut.key == SDLK_RETURN);
  }
  for (const Menu& menu : menus_) {
    for (const MenuCommand& command : menu.commands) {
      if (std::ranges::count(command.shortcuts, shortcut) == 0) continue;
      if (repeated && !command.repeats) return;
      closesMenus_ = true;
      if (command.isEnabled()) return command.run();
      if (shortcut.key == SDLK_k && state_.canEdit()) state_.say("Keying needs Animate on (T), and a selected joint.");
    }
  }
}

void MenuCommands::showMenus() {
  if (ImGui::BeginMainMenuBar()) {
    for (const Menu& menu : menus_) {
      if (!ImGui::BeginMenu(menu.name)) continue;
      for (const MenuCommand& command : menu.commands) showItem(command);
      if (closesMenus_) ImGui::CloseCurrentPopup();
      ImGui::EndMenu();
    }
    showClipTabs(fileActions_);
    ImGui::EndMainMenuBar();
  }
  showContextMenu("key menu", ContextMenu::Keys, kKeyMenu);
  showContextMenu("joint menu", ContextMenu::Joints, kJointMenu);
  closesMenus_ = false;
}

void MenuCommands::showItem(const MenuCommand& command) const {
  if (command.label.empty()) return ImGui::Separator();
  const History& history = animator_.document().history();
  const std::string step = command.label == "Undo"   ? history.undoName()
                           : command.label == "Redo" ? history.redoName()
                                                     : "";
  if (ImGui::MenuItem(fmt::format("{} {}", command.label, step).c_str(), command.shortcutText().c_str(),
                      command.isChecked(), command.isEnabled())) {
    command.run();
  }
}

void MenuCommands::showContextMenu(const char* id, ContextMenu menu, std::span<const char* const> labels) {
  if (state_.wantedMenu == menu) {
    ImGui::OpenPopup(id);
    state_.wantedMenu.reset();
  }
  if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove)) return;
  for (const std::string_view label : labels) label.empty() ? ImGui::Separator() : showItem(named(label));
  if (closesMenus_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

MenuCommands::Menu MenuCommands::fileMenu() {
  const auto hasClips = [this] { return !fileActions_.clips().empty(); };
  const auto hasOriginal = [this] { return fileActions_.hasOriginal(); };
  return {"File",
          {{"New Clip", {control(SDLK_n)}, [this] { fileActions_.newClip(); }},
           {"Next Clip", {{SDLK_PAGEDOWN}}, [this] { fileActions_.stepClip(1); }, hasClips},
           {"Previous Clip", {{SDLK_PAGEUP}}, [this] { fileActions_.stepClip(-1); }, hasClips},
           {"Open Model…", {controlShift(SDLK_o)}, [this] { fileActions_.openModel(); }},
           {},
           {"Save", {control(SDLK_s)}, [this] { fileActions_.save(); }},
           {"Save Over Original…", {}, [this] { fileActions_.saveOverOriginal(); }, hasOriginal},
           {"Revert…", {control(SDLK_r)}, [this] { fileActions_.revert(); }, hasOriginal},
           {},
           {"Export glTF…", {control(SDLK_e)}, [this] { fileActions_.exportGltf(); }},
           {"Export GIF…", {control(SDLK_g)}, [this] { fileActions_.exportGif(); }},
           {},
           {"Quit", {{SDLK_q}, control(SDLK_q)}, [this] { fileActions_.quit(); }}}};
}

MenuCommands::Menu MenuCommands::editMenu() {
  const auto free = [this] { return state_.canEdit(); };
  const auto hasKeys = [this] { return state_.canEdit() && animator_.hasSelectedKeys(); };
  const auto interpolate = [&](const char* label, SDL_Keycode key, Interpolation way) {
    return MenuCommand{label,
                       {{key}},
                       [this, way] { animator_.setInterpolation(way); },
                       hasKeys,
                       [this, way] { return animator_.selectedInterpolation() == way; }};
  };
  const auto cutKeys = [this] {
    animator_.copySelectedKeys();
    animator_.deleteSelectedKeys();
  };
  return {
      "Edit",
      {repeating({"Undo",
                  {{SDLK_u}, control(SDLK_z)},
                  [this] { step(false); },
                  [this] { return state_.wave || !animator_.document().history().undoName().empty(); }}),
       repeating({"Redo",
                  {{SDLK_r}, controlShift(SDLK_z)},
                  [this] { step(true); },
                  [this] { return !animator_.document().history().redoName().empty(); }}),
       {},
       {"Cut Keys", {control(SDLK_x)}, cutKeys, hasKeys},
       {"Copy Keys", {control(SDLK_c)}, [this] { animator_.copySelectedKeys(); }, hasKeys},
       {"Paste Keys",
        {control(SDLK_v)},
        [this] { animator_.pasteKeys(); },
        [this] { return state_.canEdit() && animator_.hasCopiedKeys(); }},
       {"Delete Selected Keys", {{SDLK_DELETE}, {SDLK_BACKSPACE}}, [this] { animator_.deleteSelectedKeys(); }, hasKeys},
       {},
       interpolate("Linear", SDLK_3, Interpolation::Linear),
       interpolate("Smooth", SDLK_4, Interpolation::Smooth),
       interpolate("Step", SDLK_5, Interpolation::Step),
       {},
       {"Copy Pose", {controlShift(SDLK_c)}, [this] { animator_.copyPose(); }},
       {"Paste Pose",
        {controlShift(SDLK_v)},
        [this] { animator_.pastePose(); },
        [this] { return state_.canEdit() && animator_.hasCopiedPose(); }},
       {"Mirror Pose", {{SDLK_m}}, [this] { animator_.mirrorPose(); }, free},
       {"Reset Pose",
        {},
        [this] { animator_.resetSelectedJoints(); },
        [this] { return state_.canEdit() && !animator_.selectedJoints().empty(); }}}};
}

MenuCommands::Menu MenuCommands::selectMenu() {
  const auto selectChains = [this] {
    for (const std::size_t joint : JointSet(animator_.selectedJoints())) animator_.selectChain(joint);
  };
  const auto selectNone = [this] {
    animator_.selectJoints({});
    animator_.selectKeys({});
  };
  return {"Select",
          {{"Select All Joints", {control(SDLK_a)}, [this] { animator_.selectAllJoints(); }},
           {"Select Chain", {}, selectChains, [this] { return !animator_.selectedJoints().empty(); }},
           {"Select Keys", {controlShift(SDLK_a)}, [this] { animator_.selectKeysOfJoints(); }},
           {"Select None", {{SDLK_ESCAPE}}, selectNone}}};
}

MenuCommands::Menu MenuCommands::viewMenu() {
  const auto mode = [this](const char* label, SDL_Keycode key, Mode value) {
    return MenuCommand{
        label, {{key}}, [this, value] { state_.mode = value; }, {}, [this, value] { return state_.mode == value; }};
  };
  const auto resetView = [this](void (Viewpoint::*reset)()) {
    return [this, reset] { state_.water ? state_.water->resetCamera() : (state_.viewpoint.*reset)(); };
  };
  const auto resetAll = [this] {
    animator_.resetJoints();
    state_.frameModel();
  };
  const auto free = [this] { return state_.canEdit(); };
  return {"View",
          {mode("View Mode", SDLK_v, Mode::View),
           mode("Joints Mode", SDLK_j, Mode::Joints),
           {"Try It in the Water",
            {{SDLK_e}},
            [this] { state_.toggleWater(); },
            {},
            [this] { return state_.water.has_value(); }},
           {},
           {"Reset Position", {{SDLK_i}}, resetView(&Viewpoint::resetPosition)},
           {"Reset Orientation", {{SDLK_o}}, resetView(&Viewpoint::resetOrientation)},
           {"Reset Joints", {{SDLK_s}}, [this] { animator_.resetJoints(); }, free},
           {"Reset All", {{SDLK_a}}, resetAll, free},
           {"Reset Panes", {}, [this] { state_.panes = {}; }},
           {},
           toggle("Onion Skins", SDLK_g, state_.onionSkins),
           toggle("Trail", SDLK_l, state_.trail),
           toggle("Grid", SDLK_h, state_.grid),
           toggle("Trackball Circle", SDLK_c, state_.trackballCircle),
           toggle("Depth Test", SDLK_z, state_.render.depthTest),
           toggle("Cull Back Faces", SDLK_b, state_.render.cullBackFaces),
           toggle("Cull Front Faces", SDLK_f, state_.render.cullFrontFaces)}};
}

MenuCommands::Menu MenuCommands::animateMenu() {
  const auto canKey = [this] {
    return state_.canEdit() && animator_.isAnimating() && !animator_.selectedJoints().empty();
  };
  const auto adjustTimeline = [this] {
    dialogs_.open("Adjust Timeline",
                  [this, typed = animator_.keys().frames]() mutable { return showTimelineDialog(animator_, typed); });
  };
  const auto toggleWave = [this] { state_.wave ? state_.closeWave(false) : state_.openWave(); };
  return {"Animate",
          {{"Animate",
            {{SDLK_t}},
            [this] { animator_.setAnimating(!animator_.isAnimating()); },
            {},
            [this] { return animator_.isAnimating(); }},
           {"Key", {{SDLK_k}}, [this] { animator_.key(); }, canKey},
           {"Delete Key", {{SDLK_k, false, true}}, [this] { animator_.deleteKey(); }, canKey},
           {"Wave…",
            {{SDLK_w}},
            toggleWave,
            [this] { return !animator_.model().joints.empty(); },
            [this] { return state_.wave.has_value(); }},
           {},
           repeating({"Next Frame", {{SDLK_n}, {SDLK_RIGHT}}, [this] { animator_.seek(animator_.frame() + 1); }}),
           repeating({"Previous Frame", {{SDLK_p}, {SDLK_LEFT}}, [this] { animator_.seek(animator_.frame() - 1); }}),
           repeating({"Next Key", {{SDLK_UP}}, [this] { animator_.seekKey(1); }}),
           repeating({"Previous Key", {{SDLK_DOWN}}, [this] { animator_.seekKey(-1); }}),
           {"Adjust Timeline…", {control(SDLK_t)}, adjustTimeline, [this] { return state_.canEdit(); }},
           {},
           {"Play/Stop", {{SDLK_SPACE}}, [this] { animator_.setPlaying(!animator_.isPlaying()); }},
           {"Speed Up", {{SDLK_1}}, [this] { state_.changeSpeed(1); }},
           {"Speed Down", {{SDLK_2}}, [this] { state_.changeSpeed(-1); }},
           {},
           {"Save Keys…", {controlShift(SDLK_s)}, [this] { fileActions_.saveAs(); }},
           {"Load Keys…", {control(SDLK_o)}, [this] { fileActions_.loadKeys(); }}}};
}

MenuCommands::Menu MenuCommands::helpMenu() {
  return {"Help",
          {{"Mouse and Trackpad…", {{SDLK_F1}}, [this] { dialogs_.open("Mouse and trackpad", showMouseHelp, 620); }}}};
}

void MenuCommands::step(bool forward) {
  if (state_.wave) return state_.closeWave(false);
  const History& history = animator_.document().history();
  state_.say(forward ? "Redid " + history.redoName() : "Undid " + history.undoName());
  forward ? animator_.redo() : animator_.undo();
}

}  // namespace zygote
