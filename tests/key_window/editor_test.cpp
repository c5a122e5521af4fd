// The real editor, worked by real mouse and key events. It runs in a copy of the game's folder, and may save there.
#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>

#include "core/file.hpp"
#include "core/image.hpp"
#include "core/text.hpp"
#include "scene/key_file.hpp"
#include "scene/lua_model.hpp"
#include "support/display.hpp"

namespace zygote {
namespace {

namespace fs = std::filesystem;
using Point = glm::ivec2;
using testing::HasSubstr;

// Places in the window at 1280x720, for a clip of 24 frames.
constexpr Point kMiddleOfModel{781, 250};
constexpr Point kFirstJointY{233, 107};
constexpr Point kScrollbarAtFrame0{36, 680};
constexpr Point kScrollbarAtFrame12{666, 680};
constexpr Point kFirstJointsKeyAtFrame0{140, 487};
constexpr Point kFirstJointsKeyAtFrame5{279, 487};
constexpr Point kEditMenu{66, 12};
constexpr Point kSeamOfCurves{794, 560};

enum Button { kLeft = 1, kMiddle, kRight };

class EditorWindow : public testing::Test {
 protected:
  EditorWindow() {
    test::copyDataTo(root.path());
    fs::copy(test::programPath("keyedit"), root / "keyedit");
    writeAtomically(original, "key 23\n");
  }

  test::Environment withFolders(test::Environment environment) const {
    environment.insert({{"HOME", root.path()}, {"XDG_DATA_HOME", root / "data"}, {"XDG_CONFIG_HOME", root / "config"}});
    return environment;
  }

  void start() {
    editor.emplace(std::vector<std::string>{root / "keyedit"}, withFolders(display.environment()));
    window = display.focusWindow("sperm.lua - keyedit");
  }

  void press(std::string_view keys) const {
    for (const std::string_view key : splitWords(keys)) display.xdotool({"key", std::string(key)});
  }
  void type(const std::string& text) const { display.xdotool({"type", text}); }
  void moveTo(Point point) const {
    display.xdotool({"mousemove", "--window", window, std::to_string(point.x), std::to_string(point.y)});
  }
  void click(Point point, Button button = kLeft) const {
    moveTo(point);
    display.xdotool({"click", std::to_string(button)});
  }
  void drag(Button button, Point from, Point to) const {
    moveTo(from);
    display.xdotool({"mousedown", std::to_string(button)});
    moveTo((from + to) / 2);
    moveTo(to);
    display.xdotool({"mouseup", std::to_string(button)});
  }

  bool titleBecomes(const std::string& start) const {
    return test::eventually([&] { return display.xdotool({"getwindowname", window}).starts_with(start); });
  }
  bool reports(const std::string& message) const {
    return test::eventually([&] { return editor->err().find(message) != std::string::npos; });
  }
  /// Waits for the editor to exit well, and returns what it saved.
  KeyFile savedKeys(const Path& file) {
    EXPECT_TRUE(test::eventually([&] { return !editor->running(); }));
    if (editor->running()) return {};
    EXPECT_EQ(editor->finish().status, 0);
    return loadKeys(file, loadLuaModel(root / "model/sperm.lua", {}), {});
  }

  Image gamePicture() const {
    fs::copy(test::programPath("zygote"), root / "zygote", fs::copy_options::skip_existing);
    const test::Finished finished = test::runProgram(
        {root / "zygote", "--windowed", "-w", "640", "-h", "480", "--exec", "-"},
        "hud off\nhold swim\nwait 30\nscreenshot " + (root / "game.png").string(), withFolders(display.environment()));
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_THAT(finished.err, testing::Not(HasSubstr("sperm.key")));
    return loadImage(root / "game.png");
  }

  test::TempFolder root;
  Path original = root / "model/sperm.key";
  Path keyFile = root / "data/zygote/model/sperm.key";  ///< The user's copy.
  test::VirtualDisplay display;
  std::optional<test::Process> editor;
  std::string window;
};

TEST_F(EditorWindow, AnAnimatorKeysTwoFramesAndTheGamePlaysThem) {
  const Image straightTail = gamePicture();
  start();
  press("j t");
  click(kMiddleOfModel);
  drag(kRight, kMiddleOfModel, kMiddleOfModel + Point(50, 0));
  drag(kLeft, kScrollbarAtFrame0, kScrollbarAtFrame12);
  drag(kMiddle, kMiddleOfModel, kMiddleOfModel + Point(0, 25));
  drag(kRight, kMiddleOfModel, kMiddleOfModel - Point(75, 0));
  ASSERT_TRUE(titleBecomes("*sperm.key"));
  press("u ctrl+shift+s Return Return");
  ASSERT_TRUE(titleBecomes("sperm.key"));
  press("q");

  const KeyFile keys = savedKeys(keyFile);
  EXPECT_EQ(editor->err(), "");
  EXPECT_EQ(readText(original), "key 23\n");
  ASSERT_EQ(keys.tracks.size(), 1U);
  EXPECT_THAT(keys.tracks.begin()->first, HasSubstr("tail"));
  EXPECT_EQ(keys.tracks.begin()->second, (Track{{0, {0, 20}}, {12, {10, 20}}}));

  // The same play, and the same picture but for the tail.
  const Image bentTail = gamePicture();
  std::size_t changed = 0;
  for (std::size_t i = 0; i < bentTail.values.size(); ++i) changed += bentTail.values[i] != straightTail.values.at(i);
  EXPECT_GT(changed, 100U);
  EXPECT_LT(changed, bentTail.values.size() / 5);
}

TEST_F(EditorWindow, TypedAnglesTheDopeSheetAndTheTimelineDialogEditTheKeys) {
  start();
  press("t");
  click(kFirstJointY);
  type("12,5");
  press("Return");
  drag(kLeft, kFirstJointsKeyAtFrame0, kFirstJointsKeyAtFrame5);
  press("ctrl+c p ctrl+v ctrl+t");
  type("48r");
  press("ctrl+z ctrl+shift+z q Return");
  EXPECT_EQ(savedKeys(keyFile), (KeyFile{48, {{"tail1", {{10, {0, 12.5}}, {46, {0, 12.5}}}}}}));
}

TEST_F(EditorWindow, SavingOverAnotherProgramsChangeAsksAndCanReload) {
  root.write("data/zygote/model/sperm.key", "key 23\n");
  start();
  press("w Return");
  ASSERT_TRUE(titleBecomes("*sperm.key"));
  writeAtomically(keyFile, "key 9\n  tail1 0 30\n");
  press("ctrl+s r");
  ASSERT_TRUE(titleBecomes("sperm.key"));
  EXPECT_EQ(readText(keyFile), "key 9\n  tail1 0 30\n");
  press("ctrl+z");
  ASSERT_TRUE(titleBecomes("*sperm.key"));
  writeAtomically(keyFile, "key 5\n");
  press("ctrl+s o");
  ASSERT_TRUE(titleBecomes("sperm.key"));
  press("q");
  EXPECT_GE(savedKeys(keyFile).tracks.size(), 12U);
}

TEST_F(EditorWindow, EscClosesAMenuAndCancelsADragButLeavesTheSelection) {
  writeAtomically(original, "key 0\n  tail1 0 9\nkey 23\n");
  start();
  click(kFirstJointsKeyAtFrame0, kRight);
  press("Escape");
  click(kEditMenu);
  press("Escape");
  moveTo(kFirstJointsKeyAtFrame0);
  display.xdotool({"mousedown", "1"});
  moveTo(kFirstJointsKeyAtFrame5);
  press("Escape");
  moveTo(kFirstJointsKeyAtFrame5 + Point(40, 0));
  display.xdotool({"mouseup", "1"});
  press("4 Escape 5 q Return");
  EXPECT_EQ(savedKeys(keyFile), (KeyFile{24, {{"tail1", {{0, {0, 9, Interpolation::Smooth}}}}}}));
}

TEST_F(EditorWindow, ClipsAreSwitchedRevertedAndOverwrittenAndThePanesStayPut) {
  const Path other = root.write("model/sperm_a.key", "key 5\n");
  start();
  drag(kLeft, kSeamOfCurves, kSeamOfCurves - Point(154, 0));
  press("w Return Next Return");
  ASSERT_TRUE(titleBecomes("sperm_a.key"));
  EXPECT_TRUE(fs::exists(keyFile));
  // The Q comes while the water loads, so it is dropped.
  display.xdotool({"key", "--delay", "0", "e", "q"});
  ASSERT_TRUE(test::eventually([&] {
    press("w Return");
    return display.xdotool({"sleep", "0.3", "getwindowname", window}).starts_with("*");
  }));
  press("e ctrl+shift+s Return o Prior ctrl+r Return q");
  EXPECT_GE(savedKeys(other).tracks.size(), 12U);
  EXPECT_EQ(editor->err(), "");
  EXPECT_FALSE(fs::exists(keyFile));
  EXPECT_EQ(readText(original), "key 23\n");
  EXPECT_THAT(readText(root / "config/zygote/keyedit.json"), HasSubstr(R"("dope_sheet": 0.5)"));
}

TEST_F(EditorWindow, AGamesClipIsExportedToTheHomeFolderAndTheEditorDrawsOn) {
  writeAtomically(original, "key 0\n  tail1 0 9\nkey 1\n  tail1 0 -9\n");
  start();
  press("g ctrl+g Return");
  ASSERT_TRUE(test::eventually([&] { return fs::exists(root / "sperm.gif"); }));
  EXPECT_TRUE(readBytes(root / "sperm.gif", kMebibyte).starts_with("GIF89a"));
  press("w Return");
  ASSERT_TRUE(titleBecomes("*sperm.key"));
  press("q Return");
  EXPECT_GE(savedKeys(keyFile).tracks.size(), 12U);
  EXPECT_EQ(editor->err(), "");
}

/// A layout, and a file name in its own letters.
class EditorLayouts : public EditorWindow, public testing::WithParamInterface<std::pair<std::string, std::string>> {};

TEST_P(EditorLayouts, ShortcutsAndTextGoByTheLetters) {
  const auto& [layout, name] = GetParam();
  ASSERT_EQ(test::runProgram({"setxkbmap", layout}, "", display.environment()).status, 0);
  start();
  press("w Return ctrl+z ctrl+shift+z ctrl+shift+s");
  type(name);
  press("Return q");
  EXPECT_GE(savedKeys(root / ("model/" + name + ".key")).tracks.size(), 12U);
}

INSTANTIATE_TEST_SUITE_P(EditorWindow, EditorLayouts,
                         testing::Values(std::pair("fr", "zéphyr"), std::pair("de", "zügig"),
                                         std::pair("it", "agilità")),
                         [](const auto& info) { return info.param.first; });

TEST_F(EditorWindow, OnHiDpiWaylandTheMouseLandsWhereItPoints) {
  const test::VirtualDisplay host(2560, 1440);
  const test::WaylandDisplay wayland(host, 1280, 720);
  editor.emplace(std::vector<std::string>{root / "keyedit"}, withFolders(wayland.environment()));
  ASSERT_TRUE(test::WaylandDisplay::awaitKeyboard(*editor));
  const Point field = 2 * kFirstJointY;
  host.xdotool({"key", "t", "mousemove", std::to_string(field.x), std::to_string(field.y), "click", "1"});
  host.xdotool({"key", "1", "7", "Return", "q", "Return"});
  EXPECT_EQ(savedKeys(keyFile), (KeyFile{24, {{"tail1", {{0, {0, 17}}}}}}));
}

TEST_F(EditorWindow, OnX11ItIsAsLargeAsXftDpiAsks) {
  const test::VirtualDisplay dense(3840, 2160);
  ASSERT_EQ(test::runProgram({"xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
                              "Xft.antialias:\t1\nXft.dpi:\t192\n"},
                             "", dense.environment())
                .status,
            0);
  editor.emplace(std::vector<std::string>{root / "keyedit"}, withFolders(dense.environment()));
  window = dense.focusWindow("sperm.lua - keyedit");
  EXPECT_THAT(dense.xdotool({"getwindowgeometry", window}), HasSubstr("2560x1440"));
  const Point field = 2 * kFirstJointY;
  dense.xdotool(
      {"key", "t", "mousemove", "--window", window, std::to_string(field.x), std::to_string(field.y), "click", "1"});
  dense.xdotool({"key", "1", "7", "Return", "q", "Return"});
  EXPECT_EQ(savedKeys(keyFile), (KeyFile{24, {{"tail1", {{0, {0, 17}}}}}}));
}

TEST_F(EditorWindow, AWheelTiltedRightScrollsToLaterFrames) {
  constexpr Point kOnRuler{450, 452};
  const auto keyUnderPointer = [&](const std::string& angle) {
    click(kOnRuler);
    click(kFirstJointY);
    type(angle);
    press("Return");
    moveTo(kOnRuler);
  };
  start();
  press("t");
  moveTo(kOnRuler);
  for (int notch = 0; notch < 4; ++notch) display.xdotool({"keydown", "ctrl", "click", "4", "keyup", "ctrl"});
  keyUnderPointer("5");
  display.xdotool({"click", "--repeat", "3", "7"});
  keyUnderPointer("9");
  press("q Return");
  std::vector<float> angles;
  for (KeyFile keys = savedKeys(keyFile); const auto& [frame, key] : keys.tracks["tail1"])
    angles.push_back(key.values.angles.y);
  EXPECT_THAT(angles, testing::ElementsAre(5, 9));
}

TEST_F(EditorWindow, AWaveSurvivesBadFilesAndAKill) {
  start();
  press("w Return space ctrl+shift+s");
  type("missing/wave");
  press("Return");
  ASSERT_TRUE(reports("missing/wave.key: cannot write it"));
  root.write("model/bad.key", "key 0\ntail1 1\n");
  press("Return ctrl+o d");
  type("bad.key");
  press("Return");
  ASSERT_TRUE(reports("bad.key:2: "));
  press("Return q Escape");
  ASSERT_TRUE(test::eventually([&] {
    std::error_code ignored;
    return std::any_of(fs::directory_iterator(root / "data/zygote/autosave", ignored), {},
                       [](const fs::directory_entry& entry) { return entry.path().extension() == ".key"; });
  }));
  const std::string model = readText(root / "model/sperm.lua");
  root.write("model/sperm.lua", "\nbroken(");
  ASSERT_TRUE(reports("sperm.lua:2: "));
  ASSERT_TRUE(editor->running());
  editor->signal(SIGKILL);
  editor->finish();

  root.write("model/sperm.lua", model);
  start();
  press("Return");
  ASSERT_TRUE(titleBecomes("*sperm.key"));
  press("ctrl+s q");
  EXPECT_GE(savedKeys(keyFile).tracks.size(), 12U);
  EXPECT_TRUE(fs::is_empty(root / "data/zygote/autosave"));
}

}  // namespace
}  // namespace zygote
