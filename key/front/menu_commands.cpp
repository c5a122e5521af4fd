#include "front/menu_commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "front/widgets.hpp"
#include "scene/key_clip.hpp"

namespace zygote {
namespace {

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
  constexpr std::array<std::pair<const char*, const char*>, 6> kLines{{
      {"View mode", "Left drag moves, middle drag goes nearer, right drag turns."},
      {"Joints mode", "Click selects. Middle drag turns about x, right drag about y, left drag about both."},
      {"Trackpad", "In either mode, Shift+drag turns the view, Ctrl+drag moves it, and scrolling zooms."},
      {"Joint names", "Ctrl+click adds, Shift+click extends, a double click takes the chain."},
      {"Keys", "Click or draw a box to select, and drag to move. The top row takes a whole frame."},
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
    : state_(state),
      animator_(state.animator),
      fileActions_(fileActions),
      dialogs_(dialogs),
      menus_{fileMenu(), editMenu(), viewMenu(), animateMenu(), helpMenu()} {}

const MenuCommand& MenuCommands::named(std::string_view label) const {
  for (const Menu& menu : menus_) {
    for (const MenuCommand& command : menu.commands) {
      if (command.label == label) return command;
    }
  }
  throw std::logic_error(fmt::format("there is no command '{}'", label));
}

void MenuCommands::press(const Shortcut& shortcut, bool repeated) {
  if (state_.wave && (shortcut.key == SDLK_RETURN || shortcut.key == SDLK_ESCAPE)) {
    return state_.closeWave(shortcut.key == SDLK_RETURN);
  }
  for (const Menu& menu : menus_) {
    for (const MenuCommand& command : menu.commands) {
      if (std::ranges::count(command.shortcuts, shortcut) == 0) continue;
      if (repeated && !command.repeats) return;
      if (command.isEnabled()) return command.run();
      if (shortcut.key == SDLK_k && state_.canEdit()) state_.say("Keying needs Animate on (T), and a selected joint.");
    }
  }
}

void MenuCommands::showMenuBar() const {
  if (!ImGui::BeginMainMenuBar()) return;
  const History& history = animator_.document().history();
  for (const Menu& menu : menus_) {
    if (!ImGui::BeginMenu(menu.name)) continue;
    for (const MenuCommand& command : menu.commands) {
      const std::string step = command.label == "Undo"   ? history.undoName()
                               : command.label == "Redo" ? history.redoName()
                                                         : "";
      if (command.label.empty()) {
        ImGui::Separator();
      } else if (ImGui::MenuItem(fmt::format("{} {}", command.label, step).c_str(), command.shortcutText().c_str(),
                                 command.isChecked(), command.isEnabled())) {
        command.run();
      }
    }
    ImGui::EndMenu();
  }
  ImGui::EndMainMenuBar();
}

MenuCommands::Menu MenuCommands::fileMenu() {
  return {"File",
          {{"New Clip", {control(SDLK_n)}, [this] { fileActions_.newClip(); }},
           {"Open Model…", {controlShift(SDLK_o)}, [this] { fileActions_.openModel(); }},
           {"Save", {control(SDLK_s)}, [this] { fileActions_.save(); }},
           {"Export glTF…", {control(SDLK_e)}, [this] { fileActions_.exportGltf(); }},
           {},
           {"Quit", {{SDLK_q}, control(SDLK_q)}, [this] { fileActions_.quit(); }}}};
}

MenuCommands::Menu MenuCommands::editMenu() {
  const auto free = [this] { return state_.canEdit(); };
  const auto hasKeys = [this] { return state_.canEdit() && !animator_.selectedKeys().empty(); };
  const auto selectNone = [this] {
    animator_.selectJoints({});
    animator_.selectKeys({});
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
       {"Copy Pose", {controlShift(SDLK_c)}, [this] { animator_.copyPose(); }},
       {"Paste Pose",
        {controlShift(SDLK_v)},
        [this] { animator_.pastePose(); },
        [this] { return state_.canEdit() && animator_.hasCopiedPose(); }},
       {"Mirror Pose", {{SDLK_m}}, [this] { animator_.mirrorPose(); }, free},
       {},
       {"Select All Joints", {control(SDLK_a)}, [this] { animator_.selectAllJoints(); }},
       {"Select None", {{SDLK_ESCAPE}}, selectNone}}};
}

MenuCommands::Menu MenuCommands::viewMenu() {
  const auto mode = [this](const char* label, SDL_Keycode key, Mode value) {
    return MenuCommand{
        label, {{key}}, [this, value] { state_.mode = value; }, {}, [this, value] { return state_.mode == value; }};
  };
  const auto resetAll = [this] {
    animator_.resetJoints();
    state_.frameModel();
  };
  const auto free = [this] { return state_.canEdit(); };
  return {"View",
          {mode("View Mode", SDLK_v, Mode::View),
           mode("Joints Mode", SDLK_j, Mode::Joints),
           {},
           {"Reset Position", {{SDLK_i}}, [this] { state_.viewpoint.resetPosition(); }},
           {"Reset Orientation", {{SDLK_o}}, [this] { state_.viewpoint.resetOrientation(); }},
           {"Reset Joints", {{SDLK_s}}, [this] { animator_.resetJoints(); }, free},
           {"Reset All", {{SDLK_a}}, resetAll, free},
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
           {"Speed Up", {{SDLK_1}}, [this] { animator_.changeSpeed(1); }},
           {"Speed Down", {{SDLK_2}}, [this] { animator_.changeSpeed(-1); }},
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
