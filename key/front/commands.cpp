#include "front/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "front/widgets.hpp"
#include "scene/clip.hpp"

namespace zygote {
namespace {

constexpr Shortcut control(SDL_Keycode key) {
  return {key, true};
}

constexpr Shortcut controlShift(SDL_Keycode key) {
  return {key, true, true};
}

Command toggle(const char* label, SDL_Keycode key, bool& flag) {
  return {label, {{key}}, [&flag] { flag = !flag; }, {}, [&flag] { return flag; }};
}

Command repeating(Command command) {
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
  if (typed < 1 || typed > kMostFrames) {
    showText(fmt::format("A clip has from 1 to {} frames.", kMostFrames), tone::kAlert);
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

std::string Command::shortcutText() const {
  std::vector<std::string> names;
  for (const Shortcut& shortcut : shortcuts) {
    names.push_back(fmt::format("{}{}{}", shortcut.control ? "Ctrl+" : "", shortcut.shift ? "Shift+" : "",
                                SDL_GetKeyName(shortcut.key)));
  }
  return join(names, ", ");
}

Commands::Commands(Session& session, Filing& filing, Dialogs& dialogs)
    : session_(session),
      animator_(session.animator),
      filing_(filing),
      dialogs_(dialogs),
      menus_{fileMenu(), editMenu(), viewMenu(), animateMenu(), helpMenu()} {}

const Command& Commands::named(std::string_view label) const {
  for (const Menu& menu : menus_) {
    for (const Command& command : menu.commands) {
      if (command.label == label) return command;
    }
  }
  throw std::logic_error(fmt::format("there is no command '{}'", label));
}

void Commands::press(const Shortcut& shortcut, bool repeated) {
  if (session_.wave && (shortcut.key == SDLK_RETURN || shortcut.key == SDLK_ESCAPE)) {
    return session_.closeWave(shortcut.key == SDLK_RETURN);
  }
  for (const Menu& menu : menus_) {
    for (const Command& command : menu.commands) {
      if (std::find(command.shortcuts.begin(), command.shortcuts.end(), shortcut) == command.shortcuts.end()) continue;
      if (repeated && !command.repeats) return;
      if (command.isEnabled()) return command.run();
      if (shortcut.key == SDLK_k && session_.canEdit())
        session_.say("Keying needs Animate on (T), and a selected joint.");
    }
  }
}

void Commands::showMenuBar() const {
  if (!ImGui::BeginMainMenuBar()) return;
  const History& history = animator_.document().history();
  for (const Menu& menu : menus_) {
    if (!ImGui::BeginMenu(menu.name)) continue;
    for (const Command& command : menu.commands) {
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

Commands::Menu Commands::fileMenu() {
  return {"File",
          {{"New Clip", {control(SDLK_n)}, [this] { filing_.newClip(); }},
           {"Open Model…", {controlShift(SDLK_o)}, [this] { filing_.openModel(); }},
           {"Save", {control(SDLK_s)}, [this] { filing_.save(); }},
           {"Export glTF…", {control(SDLK_e)}, [this] { filing_.exportGltf(); }},
           {},
           {"Quit", {{SDLK_q}, control(SDLK_q)}, [this] { filing_.quit(); }}}};
}

Commands::Menu Commands::editMenu() {
  const auto free = [this] { return session_.canEdit(); };
  const auto hasKeys = [this] { return session_.canEdit() && !animator_.selectedKeys().empty(); };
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
                  [this] { return session_.wave || !animator_.document().history().undoName().empty(); }}),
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
        [this] { return session_.canEdit() && animator_.hasCopiedKeys(); }},
       {"Delete Selected Keys", {{SDLK_DELETE}, {SDLK_BACKSPACE}}, [this] { animator_.deleteSelectedKeys(); }, hasKeys},
       {},
       {"Copy Pose", {controlShift(SDLK_c)}, [this] { animator_.copyPose(); }},
       {"Paste Pose",
        {controlShift(SDLK_v)},
        [this] { animator_.pastePose(); },
        [this] { return session_.canEdit() && animator_.hasCopiedPose(); }},
       {"Mirror Pose", {{SDLK_m}}, [this] { animator_.mirrorPose(); }, free},
       {},
       {"Select All Joints", {control(SDLK_a)}, [this] { animator_.selectAllJoints(); }},
       {"Select None", {{SDLK_ESCAPE}}, selectNone}}};
}

Commands::Menu Commands::viewMenu() {
  const auto mode = [this](const char* label, SDL_Keycode key, Mode value) {
    return Command{
        label, {{key}}, [this, value] { session_.mode = value; }, {}, [this, value] { return session_.mode == value; }};
  };
  const auto resetAll = [this] {
    animator_.resetJoints();
    session_.frameModel();
  };
  const auto free = [this] { return session_.canEdit(); };
  return {"View",
          {mode("View Mode", SDLK_v, Mode::View),
           mode("Joints Mode", SDLK_j, Mode::Joints),
           {},
           {"Reset Position", {{SDLK_i}}, [this] { session_.viewpoint.resetPosition(); }},
           {"Reset Orientation", {{SDLK_o}}, [this] { session_.viewpoint.resetOrientation(); }},
           {"Reset Joints", {{SDLK_s}}, [this] { animator_.resetJoints(); }, free},
           {"Reset All", {{SDLK_a}}, resetAll, free},
           {},
           toggle("Onion Skins", SDLK_g, session_.onionSkins),
           toggle("Trail", SDLK_l, session_.trail),
           toggle("Grid", SDLK_h, session_.grid),
           toggle("Trackball Circle", SDLK_c, session_.trackballCircle),
           toggle("Depth Test", SDLK_z, session_.render.depthTest),
           toggle("Cull Back Faces", SDLK_b, session_.render.cullBackFaces),
           toggle("Cull Front Faces", SDLK_f, session_.render.cullFrontFaces)}};
}

Commands::Menu Commands::animateMenu() {
  const auto canKey = [this] {
    return session_.canEdit() && animator_.isAnimating() && !animator_.selectedJoints().empty();
  };
  const auto adjustTimeline = [this] {
    dialogs_.open("Adjust Timeline",
                  [this, typed = animator_.keys().frames]() mutable { return showTimelineDialog(animator_, typed); });
  };
  const auto toggleWave = [this] { session_.wave ? session_.closeWave(false) : session_.openWave(); };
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
            [this] { return session_.wave.has_value(); }},
           {},
           repeating({"Next Frame", {{SDLK_n}, {SDLK_RIGHT}}, [this] { animator_.seek(animator_.frame() + 1); }}),
           repeating({"Previous Frame", {{SDLK_p}, {SDLK_LEFT}}, [this] { animator_.seek(animator_.frame() - 1); }}),
           repeating({"Next Key", {{SDLK_UP}}, [this] { animator_.seekKey(1); }}),
           repeating({"Previous Key", {{SDLK_DOWN}}, [this] { animator_.seekKey(-1); }}),
           {"Adjust Timeline…", {control(SDLK_t)}, adjustTimeline, [this] { return session_.canEdit(); }},
           {},
           {"Play/Stop", {{SDLK_SPACE}}, [this] { animator_.setPlaying(!animator_.isPlaying()); }},
           {"Speed Up", {{SDLK_1}}, [this] { animator_.changeSpeed(1); }},
           {"Speed Down", {{SDLK_2}}, [this] { animator_.changeSpeed(-1); }},
           {},
           {"Save Keys…", {controlShift(SDLK_s)}, [this] { filing_.saveAs(); }},
           {"Load Keys…", {control(SDLK_o)}, [this] { filing_.loadKeys(); }}}};
}

Commands::Menu Commands::helpMenu() {
  return {"Help",
          {{"Mouse and Trackpad…", {{SDLK_F1}}, [this] { dialogs_.open("Mouse and trackpad", showMouseHelp, 620); }}}};
}

void Commands::step(bool forward) {
  if (session_.wave) return session_.closeWave(false);
  const History& history = animator_.document().history();
  session_.say(forward ? "Redid " + history.redoName() : "Undid " + history.undoName());
  forward ? animator_.redo() : animator_.undo();
}

}  // namespace zygote
