// The real window, worked with real key presses.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <utility>

#include "core/file.hpp"
#include "core/image.hpp"
#include "core/text.hpp"
#include "e2e/zygote.hpp"
#include "support/display.hpp"

namespace zygote::test {
namespace {

using testing::HasSubstr;

class Keys : public testing::Test {
 protected:
  void start(const Words& flags) {
    Words command = zygote({"--windowed", "-w", "320", "-h", "240", "--quality", "low", "--seed", "1"});
    command.insert(command.end(), flags.begin(), flags.end());
    game.emplace(command, Environment{{"DISPLAY", display.name()}, {"HOME", home.path()}});
    window = display.focusWindow("^Zygote");
    ask();
  }

  void press(Words keys) const {
    keys.insert(keys.begin(), "key");
    display.xdotool(keys);
  }

  void type(const std::string& line) const {
    display.xdotool({"type", line});
    press({"Return"});
  }

  /// Opens the console, runs the commands and then `status`, and closes it again.
  Json ask(const Words& commands = {}) {
    const std::size_t answered = answersIn(game->out()).size();
    press({kLeftOfOne});
    for (const std::string& command : commands) type(command);
    type("status");
    press({kLeftOfOne});
    if (!eventually([&] { return answersIn(game->out()).size() > answered; })) throw Error("no answer: " + game->err());
    return answersIn(game->out()).back();
  }

  /// Holds a key until the status is as wanted. Opening the console lets go of it, so it is pressed again each time.
  bool holdUntil(const std::string& key, const std::function<bool(const Json&)>& wanted) {
    return eventually([&] {
      display.xdotool({"keydown", key, "sleep", "0.3", "keyup", key});
      return wanted(ask());
    });
  }

  bool standsStill() { return ask()["tick"] == (display.xdotool({"sleep", "0.3"}), ask()["tick"]); }

  /// Presses an ordinary key until the credits hear it.
  Finished leaveCredits() {
    eventually([&] {
      press({"x"});
      return !game->running();
    });
    return game->finish();
  }

  // X's codes for keys, which are the same on every layout.
  static constexpr const char* kLeftOfOne = "49";
  static constexpr const char* kPlaceOfQ = "24";
  static constexpr const char* kPlaceOfW = "25";

  VirtualDisplay display{800, 600};
  TempFolder home;
  std::optional<Process> game;
  std::string window;
};

TEST_F(Keys, FromTheTitleToTheExit) {
  start({"--record", home / "play"});
  press({"Down", "Up", "Shift_L", "Return", "Return"});
  const Json first = ask({"debug on"});
  EXPECT_EQ(first["level"], answersOf(runHeadless("status\n")).back()["level"]);
  EXPECT_EQ(vectorOf(first["player"]["velocity"]), Vec3(0));

  const Vec3 forward = vectorOf(first["player"]["forward"]);
  EXPECT_TRUE(eventually([&] {
    press({"--delay", "120", "q", "w", "q", "w"});
    return glm::dot(vectorOf(ask()["player"]["position"]) - vectorOf(first["player"]["position"]), forward) > 4;
  }));
  EXPECT_TRUE(holdUntil("space", [](const Json& now) { return now["player"]["enzyme"] < 100; }));
  EXPECT_TRUE(
      holdUntil("Up", [&](const Json& now) { return vectorOf(now["player"]["forward"]).y > forward.y + 0.1F; }));

  press({"F1", "F2", "F3", "F3", "F10", "F10", "F10", "F12", "p"});
  EXPECT_TRUE(standsStill());
  EXPECT_THAT(display.xdotool({"getwindowname", window}), HasSubstr("fps"));
  EXPECT_EQ(loadImage(home / ".local/share/zygote/screenshots/zygote-0001.png").width, 320);
  press({"p", "Escape"});
  EXPECT_EQ(ask()["render"]["gl_errors"], 0);

  const Finished finished = leaveCredits();
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.err, "");
  const Finished replayed = runProgram(zygote({"--headless", "--replay", home / "play"}));
  EXPECT_EQ(replayed.status, 0) << replayed.err;
}

TEST_F(Keys, BindsAliasesAndHistoryLastAndWhatTheyDidReplays) {
  start({"--game", "voyage", "--record", home / "play"});
  ask({"alias arm \"give ram; wait 2; give lance\"", "bind g arm", "echo remember me"});
  press({"g"});
  EXPECT_TRUE(eventually([&] { return ask()["player"]["mutations"].size() == 2; }));
  press({"Escape"});
  EXPECT_EQ(leaveCredits().status, 0);
  EXPECT_THAT(readText(home / "play"), HasSubstr("give ram\nwait 2\ngive lance\n"));
  const Finished replayed = runProgram(zygote({"--headless", "--replay", home / "play"}));
  EXPECT_EQ(replayed.status, 0) << replayed.err;

  start({"--game", "voyage"});
  press({"g", kLeftOfOne, "ctrl+r", "m", "e", "m", "ctrl+e", "ctrl+w"});
  type("this");
  press({kLeftOfOne});
  EXPECT_THAT(ask()["player"]["mutations"].dump(), HasSubstr("ram"));
  EXPECT_THAT(game->out(), HasSubstr("remember this\n"));
}

TEST_F(Keys, TwoOnOneKeyboardRaceAndTheirRaceReplays) {
  start({"--record", home / "race"});
  press({"Down", "Return", "v", "k", "Return", "Down", "Return"});
  ASSERT_TRUE(eventually([&] { return display.xdotool({"sleep", "1"}), ask()["tick"] > 0; }));
  ASSERT_EQ(ask()["players"], 2);

  EXPECT_TRUE(holdUntil("Control_L", [](const Json& now) { return now["player"]["enzyme"] < 100; }));
  const Json second = ask({"player 2"});
  EXPECT_EQ(second["player"]["enzyme"], 100);
  const Vec3 forward = vectorOf(second["player"]["forward"]);
  EXPECT_TRUE(eventually([&] {
    press({"--delay", "120", "k", "l", "k", "l"});
    return glm::dot(vectorOf(ask()["player"]["position"]) - vectorOf(second["player"]["position"]), forward) > 4;
  }));
  EXPECT_TRUE(
      holdUntil("Up", [&](const Json& now) { return vectorOf(now["player"]["forward"]).y > forward.y + 0.1F; }));

  press({"F12", "Escape"});
  EXPECT_TRUE(standsStill());
  EXPECT_EQ(ask()["render"]["gl_errors"], 0);
  EXPECT_EQ(loadImage(home / ".local/share/zygote/screenshots/zygote-0001.png").width, 320);
  game->signal(SIGTERM);
  EXPECT_EQ(game->finish().err, "");
  EXPECT_THAT(readText(home / "race"), HasSubstr("player 2\n"));
  const Finished replayed = runProgram(zygote({"--headless", "--replay", home / "race"}));
  EXPECT_EQ(replayed.status, 0) << replayed.err;
}

TEST_F(Keys, SettingsAndProgressAreThereOnTheNextRun) {
  start({"--level", "shallows"});
  ask({"difficulty easy", "bind j fire", "autopilot on", "waitend 30000", "choose 1"});
  game->signal(SIGTERM);
  EXPECT_EQ(game->finish().status, 0);

  start({});
  press({"Return"});
  const Json resumed = ask({"get difficulty"});
  EXPECT_EQ(resumed["level"], "cervix");
  EXPECT_FALSE(resumed["player"]["mutations"].empty());
  EXPECT_THAT(game->out(), HasSubstr("\neasy\n"));
  EXPECT_TRUE(holdUntil("j", [](const Json& now) { return now["player"]["enzyme"] < 100; }));
}

TEST_F(Keys, AHangUpOrAKillLeavesARecordingThatReplays) {
  for (const int signal : {SIGHUP, SIGKILL}) {
    const Path recording = home / std::to_string(signal);
    start({"--game", "obstacles", "--record", recording});
    const int tick = ask({"wait 200"})["tick"];
    game->signal(signal);
    game->finish();
    EXPECT_EQ(runProgram(zygote({"--headless", "--replay", recording})).status, 0);
    EXPECT_GE(answersOf(runHeadless(readText(recording) + "status\n")).back()["tick"], tick - 60);
  }
}

TEST_F(Keys, ALimitOnFileSizeCostsOnlyWarningsAndLeavesNoLitter) {
  // Its output goes through a pipe, since the limit is on every file.
  game.emplace(Words{"sh", "-c", R"((ulimit -f 0; "$@"; echo "exit $?") 2>&1 | cat)", "sh", programPath("zygote"),
                     "--windowed", "-w", "320", "-h", "240", "--game", "obstacles", "--record", home / "play"},
               Environment{{"DISPLAY", display.name()}, {"HOME", home.path()}});
  display.focusWindow("^Zygote");
  EXPECT_EQ(ask({"music off", "wait 200"})["state"], "playing");
  press({"p", "p", "Escape"});
  EXPECT_THAT(leaveCredits().out, testing::AllOf(HasSubstr("not being saved"), HasSubstr("exit 0")));
  for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
    EXPECT_FALSE(entry.path().filename().string().starts_with(".zygote")) << entry.path();
  }
}

TEST_F(Keys, LosingFocusPausesAndLeavesNoKeyHeld) {
  start({"--game", "voyage"});
  display.xdotool({"keydown", "e"});
  const std::string root = std::string(trim(display.xdotool({"search", "--maxdepth", "0", "--name", ""})));
  display.xdotool({"windowfocus", root, "sleep", "1", "keyup", "e"});
  display.focusWindow("^Zygote");
  EXPECT_TRUE(eventually([&] { return standsStill(); }));
  press({"p"});
  EXPECT_TRUE(eventually([&] { return !standsStill() && glm::length(vectorOf(ask()["player"]["velocity"])) < 0.1F; }));
}

TEST_F(Keys, ThePictureFollowsTheWindowAndTheMouseSteers) {
  start({"--game", "voyage"});
  display.xdotool({"windowsize", window, "200", "400"});
  EXPECT_TRUE(eventually([&] {
    ask({"screenshot " + (home / "tall.png").string()});
    return loadImage(home / "tall.png").height == 400;
  }));
  const Vec3 right = glm::cross(vectorOf(ask({"mousesteer on"})["player"]["forward"]), kUp);
  EXPECT_TRUE(eventually([&] {
    for (int move = 0; move < 4; ++move) display.xdotool({"sleep", "0.1", "mousemove_relative", "30", "0"});
    return glm::dot(vectorOf(ask()["player"]["forward"]), right) > 0.2F;
  }));
}

TEST_F(Keys, AReadOnlyHomeAndNoSoundCostOnlyWarnings) {
  // Root may write anywhere, so a file stands where each folder should be.
  const Path blocked = home.write("file", "");
  game.emplace(zygote({"--windowed", "-w", "320", "-h", "240", "--game", "voyage"}),
               Environment{{"DISPLAY", display.name()}, {"HOME", blocked}, {"SDL_AUDIODRIVER", "bogus"}});
  display.focusWindow("^Zygote");
  EXPECT_EQ(ask({"music off"})["state"], "playing");
  press({"Escape"});
  const Finished finished = leaveCredits();
  EXPECT_EQ(finished.status, 0);
  std::vector<std::string_view> warnings = splitLines(finished.err);
  // Libraries may have their own say about caches that they can't write.
  std::erase_if(warnings, [](std::string_view line) { return !line.starts_with("zygote:"); });
  EXPECT_THAT(warnings, testing::UnorderedElementsAre(HasSubstr("no sound device"), HasSubstr("warning: not saved"),
                                                      HasSubstr("settings were not saved"),
                                                      HasSubstr("history is not being kept")));
}

TEST_F(Keys, OnHiDpiWaylandEachGameTakesKeysAndDrawsEveryPixel) {
  const WaylandDisplay wayland(display, 320, 240);
  game.emplace(zygote({"--quality", "low", "--game", "voyage"}), wayland.environment());
  ASSERT_TRUE(WaylandDisplay::awaitKeyboard(*game));
  for (const std::string name : {"obstacles", "mayari", "voyage"}) {
    const Json status = ask({"game " + name, "screenshot " + (home / "shot.png").string()});
    EXPECT_EQ(status["game"], name);
    EXPECT_EQ(status["render"]["gl_errors"], 0);
    const Image shot = loadImage(home / "shot.png");
    EXPECT_EQ(glm::ivec2(shot.width, shot.height), glm::ivec2(640, 480));
  }
  EXPECT_TRUE(holdUntil("space", [](const Json& now) { return now["player"]["enzyme"] < 100; }));
}

TEST_F(Keys, OnWaylandADeadKeyOpensTheConsole) {
  ASSERT_EQ(runProgram({"setxkbmap", "de"}, "", display.environment()).status, 0);
  const WaylandDisplay wayland(display, 320, 240);
  game.emplace(zygote({"--quality", "low", "--game", "voyage"}), wayland.environment());
  ASSERT_TRUE(WaylandDisplay::awaitKeyboard(*game));
  EXPECT_EQ(ask()["game"], "voyage");
  EXPECT_EQ(ask({"game mayari"})["game"], "mayari");
}

TEST_F(Keys, AScreenshotIsWhatTheScreenShowsEvenOfAWindowThatIsOffIt) {
  start({"--game", "voyage"});
  display.xdotool({"windowmove", window, "0", "0"});
  press({"p"});
  const Path file = home / ".local/share/zygote/screenshots/zygote-0001.png";
  Image shown;
  const auto topLeftOf = [](const Image& picture) {
    Image part(320, 240);
    for (int y = 0; y < part.height; ++y) std::copy_n(&picture.at(0, y), part.width, &part.at(0, y));
    return part;
  };
  ASSERT_TRUE(eventually([&] {
    display.xdotool({"sleep", "1"});
    return std::exchange(shown, topLeftOf(display.photograph())).values == shown.values;
  }));
  display.xdotool({"windowmove", window, "700", "500"});
  press({"F12"});
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(file); }));
  const Image saved = topLeftOf(loadImage(file));
  int different = 0;
  for (std::size_t at = 0; at < saved.values.size(); ++at) {
    different += std::abs(saved.values[at].red - shown.values[at].red) > 8;
  }
  EXPECT_LT(different, 320 * 240 / 50);
}

class Layouts : public Keys, public testing::WithParamInterface<const char*> {};

TEST_P(Layouts, KeysKeepTheirPlacesAndTheConsoleFollowsTheLayout) {
  ASSERT_EQ(runProgram({"setxkbmap", GetParam()}, "", display.environment()).status, 0);
  start({"--game", "voyage"});
  const Vec3 before = vectorOf(ask({"get quality"})["player"]["position"]);
  EXPECT_THAT(game->out(), HasSubstr("\nlow\n"));
  EXPECT_TRUE(eventually([&] {
    press({"--delay", "120", kPlaceOfQ, kPlaceOfW, kPlaceOfQ, kPlaceOfW});
    return glm::distance(vectorOf(ask()["player"]["position"]), before) > 4;
  }));
  press({"shift+Escape"});
  type("get fog");
  EXPECT_TRUE(eventually([&] { return game->out().ends_with("\non\n"); }));
}

INSTANTIATE_TEST_SUITE_P(Keys, Layouts, testing::Values("fr", "de", "it"), [](const auto& info) { return info.param; });

}  // namespace
}  // namespace zygote::test
