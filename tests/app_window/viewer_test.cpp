// The events that no tool can send to a window from outside.
#include "app/viewer.hpp"

#include <SDL.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>

#include "app/drivers/player_driver.hpp"
#include "app/input/control.hpp"
#include "render/canvas/text_layout.hpp"
#include "support/display.hpp"

namespace zygote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ViewerTest : public testing::Test {
 protected:
  ViewerTest() {
    SDL_setenv("DISPLAY", display.name().c_str(), 1);
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    runtime.settings.fullscreen = false;
    screens.goToTitle();
    window.emplace(runtime, bindings, notices, test::sourceRoot(), glm::ivec2(320, 240), warnings.sink());
    window->warmsUp = false;
    sound.emplace(test::sourceRoot(), warnings.sink());
    driver.emplace(*window, screens, consoleLog, warnings.sink());
    viewer.emplace(runtime, *window, &*sound, *driver);
    viewer->step();
  }

  void send(SDL_Event event) {
    SDL_PushEvent(&event);
    viewer->step();
  }

  void press(SDL_Scancode place, Uint16 modifiers = 0) {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {place, SDL_GetKeyFromScancode(place), modifiers}}});
  }

  void drop(const Path& file) { send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}}); }

  test::VirtualDisplay display{640, 480};
  test::TempFolder folder;
  test::DataRoot data;
  test::Warnings warnings;
  Runtime runtime{makeCatalogue({data.path(), folder.path()}, warnings.sink()), warnings.sink(), warnings.sink(),
                  folder.path()};
  Bindings bindings{runtime.console, runtime.session};
  ProgressTracker tracker{runtime.session, folder.path(), warnings.sink()};
  Screens screens{runtime, tracker, bindings, [] { return 1; }};
  Notices notices;
  ConsoleLog consoleLog;
  std::optional<GameWindow> window;
  std::optional<SoundManager> sound;
  std::optional<PlayerDriver> driver;
  std::optional<Viewer> viewer;
};

TEST_F(ViewerTest, ADroppedPictureBecomesTheLevelAndAnythingElseAMessage) {
  drop(folder.write("photo.png", "\xff\xd8\xff\xe0"));
  EXPECT_THAT(warnings.messages, ElementsAre(HasSubstr("photo.png: is a JPEG")));
  EXPECT_TRUE(runtime.session.isAttractMode());

  const Path picture = folder.write("my cave.png", encodePng(Image(16, 9, {90, 90, 90})));
  drop(picture);
  EXPECT_EQ(runtime.session.origin().level, picture);
  EXPECT_EQ(screens.top().backdrop(), Screen::Backdrop::Played);
}

TEST_F(ViewerTest, ADroppedPackIsInstalledPlayedWithItsOwnTuneAndTextureAndRemoved) {
  folder.write("addons/bad/addon.lua", "addon{}");
  const Path pack = data / "model/addons/coral";
  data.write(pack / "reef.lua",
             readText(pack / "reef.lua").replace(0, 0, "local level = function() level{music = 'mine'} end "));
  std::filesystem::copy(data / "sound/music/title.ogg", pack / "mine.ogg");
  data.write(pack / "texture/tissue.png", "not a picture");
  drop(pack);
  Canvas canvas;
  screens.paint(canvas);
  EXPECT_TRUE(std::ranges::any_of(canvas.shapes, [](const Canvas::Shape& shape) {
    return std::holds_alternative<Canvas::Text>(shape) && std::get<Canvas::Text>(shape).text == "broken";
  }));
  press(SDL_SCANCODE_RETURN);
  press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(runtime.session.game().summary().level.name, "coral/reef");
  EXPECT_EQ(sound->music(), "mine");
  EXPECT_THAT(warnings.messages, ElementsAre(HasSubstr("coral/texture/tissue.png")));

  screens.open(addonsScreen(screens, "coral"));
  for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN})
    press(key);
  EXPECT_THAT(runtime.addons.names(), ElementsAre("bad"));
}

TEST_F(ViewerTest, AGamepadStartsTheGame) {
  EXPECT_EQ(sound->music(), "title");
  // Start Game, and then the difficulty.
  for (const Uint32 type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP, SDL_CONTROLLERBUTTONDOWN})
    send({.cbutton = {.type = type, .button = SDL_CONTROLLER_BUTTON_A}});
  EXPECT_TRUE(screens.gameRuns() && !runtime.session.isAttractMode());
  EXPECT_THAT(sound->music(), testing::Not(testing::AnyOf("title", "")));
}

TEST_F(ViewerTest, InEachGameLookingAwayOrUnpluggingPausesAndLetsGoOfEveryKey) {
  struct Watcher : SessionObserver {
    std::optional<Input> last;
    void ticked(const Input& input) override { last = input; }
  } watcher;
  runtime.session.observe(watcher);
  const auto firstActionIsHeld = [&] {
    for (watcher.last.reset(); !watcher.last;) viewer->step();
    return watcher.last->held(0);
  };
  const SDL_Event lookAway{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
  const SDL_Event unplug{.cdevice = {.type = SDL_CONTROLLERDEVICEREMOVED}};
  for (const std::string& game : namesIn(runtime.session.catalogue())) {
    screens.startNewGame(game, "");
    screens.update(0);
    runtime.console.execute(fmt::format("bind j {}", runtime.session.info().actions.front().name));
    for (const SDL_Event& interruption : {lookAway, unplug}) {
      press(SDL_SCANCODE_J);
      EXPECT_TRUE(firstActionIsHeld()) << game;
      send(interruption);
      ASSERT_FALSE(screens.gameRuns()) << game;
      press(SDL_SCANCODE_P);
      ASSERT_TRUE(screens.gameRuns()) << game;
      EXPECT_FALSE(firstActionIsHeld()) << game;
    }
  }
  runtime.session.forget(watcher);
}

TEST_F(ViewerTest, WithPauseOnBlurOffTheGameSwimsOnWhileAnotherWindowHasTheFocus) {
  runtime.console.execute("pauseonblur off; quality low");
  screens.startNewGame("voyage", "");
  runtime.console.execute("hold swim");
  const std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> editor(SDL_CreateWindow("Editor", 400, 300, 64, 64, 0),
                                                                  SDL_DestroyWindow);
  const auto lookAway = [&] {
    for (const char* title : {"^Zygote", "^Editor"}) {
      display.focusWindow(title);
      ASSERT_TRUE(test::eventually([&] {
        viewer->step();
        return SDL_GetKeyboardFocus() && std::string(SDL_GetWindowTitle(SDL_GetKeyboardFocus())) == title + 1;
      }));
    }
  };
  lookAway();
  const Vec3 before = runtime.session.game().summary().player.position;
  EXPECT_TRUE(test::eventually(
      [&] { return viewer->step() && glm::distance(runtime.session.game().summary().player.position, before) > 3; }));
  EXPECT_EQ(screens.top().backdrop(), Screen::Backdrop::Played);

  runtime.console.execute("pauseonblur on");
  lookAway();
  EXPECT_FALSE(screens.gameRuns());
}

TEST_F(ViewerTest, AKeyRunsItsCommandsOnceAPressButNeverBreaksAMenu) {
  runtime.console.execute(
      "bind f wireframe; bind return \"toggle fog\"; bind f3 'hold swim; wait 5; teleport 1 2 3; timescale 0.5'");
  press(SDL_SCANCODE_F);
  send({.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_F}}});
  EXPECT_TRUE(runtime.settings.render.wireframe);
  EXPECT_FALSE(notices.empty());
  press(SDL_SCANCODE_RETURN);
  press(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(runtime.settings.render.fog && !runtime.session.isAttractMode());
  press(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(runtime.settings.render.fog);

  press(SDL_SCANCODE_F3);
  EXPECT_FALSE(runtime.scripts.isBusy());
  EXPECT_TRUE(test::eventually([&] { return viewer->step() && runtime.session.timeScale != 1; }));
  EXPECT_TRUE(runtime.settings.render.wireframe) << "F3 is no longer the debug key";
}

TEST_F(ViewerTest, LettingGoOfAPlusAliasRunsItsMinusOnceWhateverCameBetween) {
  runtime.console.execute("alias +x wireframe on; alias -x wireframe; alias +lone fog off; bind x '+lone; +x'");
  const SDL_Event release{.key = {.type = SDL_KEYUP, .keysym = {SDL_SCANCODE_X}}};
  const SDL_Event lookAway{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
  for (const SDL_Event& ending : {release, lookAway}) {
    press(SDL_SCANCODE_X);
    EXPECT_TRUE(runtime.settings.render.wireframe);
    send(ending);
    EXPECT_FALSE(runtime.settings.render.wireframe);
    send(release);
    EXPECT_FALSE(runtime.settings.render.wireframe);
  }
  press(SDL_SCANCODE_X);
  press(SDL_SCANCODE_GRAVE);
  runtime.console.execute("unbind x");
  send(release);
  EXPECT_FALSE(runtime.settings.render.wireframe);
  EXPECT_THAT(warnings.messages, testing::IsEmpty());
}

TEST_F(ViewerTest, CompareShowsEachHalfAsItsOwnSettingWouldBehindTheOpenConsole) {
  display.focusWindow("^Zygote");
  runtime.console.execute("quality low; hud off; level first-steps");
  press(SDL_SCANCODE_GRAVE);
  ASSERT_TRUE(test::eventually([&] { return viewer->step() && !screens.isFading(); }));
  const auto bottomCorners = [this](const char* line) {
    SDL_SetClipboardText(line);
    press(SDL_SCANCODE_V, KMOD_LCTRL);
    press(SDL_SCANCODE_RETURN);
    press(SDL_SCANCODE_LSHIFT);
    const Image screen = display.photograph();
    // The window is in the middle of the screen.
    std::array<int, 2> sums{};
    for (int y = 330; y < 355; ++y) {
      for (int x = 0; x < 140; ++x) {
        sums[0] += screen.at(165 + x, y).red;
        sums[1] += screen.at(335 + x, y).red;
      }
    }
    return sums;
  };
  const std::array with = bottomCorners("wireframe on");
  const std::array without = bottomCorners("wireframe off");
  ASSERT_TRUE(with[0] != without[0] && with[1] != without[1]);
  EXPECT_THAT(bottomCorners("compare wireframe"), ElementsAre(with[0], without[1]));
  EXPECT_THAT(warnings.messages, ElementsAre(testing::ContainsRegex("wireframe on (costs|saves) [0-9.]+ ms")));
  EXPECT_EQ(bottomCorners("compare off"), without);
}

TEST_F(ViewerTest, AHiddenWindowDrawsNothingAndItsGameWaits) {
  screens.startNewGame("voyage", "");
  viewer->step();
  int drawn = 0;
  window->overlay = [&drawn](Canvas& /*canvas*/) { ++drawn; };
  display.xdotool({"windowunmap", display.focusWindow("^Zygote")});
  ASSERT_TRUE(test::eventually([&] { return viewer->step() && window->isMinimised(); }));
  const auto before = std::pair(drawn, runtime.session.game().summary().tick);
  for (int step = 0; step < 12; ++step) viewer->step();
  EXPECT_EQ(std::pair(drawn, runtime.session.game().summary().tick), before);
}

TEST_F(ViewerTest, APausedGameIsDrawnAgainOnlyWhenAModelIsSaved) {
  screens.startNewGame("voyage", "");
  viewer->step();
  press(SDL_SCANCODE_P);
  int drawn = 0;
  window->overlay = [&drawn](Canvas& /*canvas*/) { ++drawn; };
  const auto drawsNothing = [&] {
    drawn = 0;
    for (int step = 0; step < 15; ++step) viewer->step();
    return drawn == 0;
  };
  ASSERT_TRUE(test::eventually(drawsNothing));

  data.write("model/sperm.key", "key 0\n  tail1 0 45\n");
  EXPECT_TRUE(test::eventually([&] { return viewer->step() && drawn > 0; }));
  EXPECT_THAT(runtime.session.game().takeMessages(), testing::Contains("Reloaded sperm.key"));
}

TEST_F(ViewerTest, ALongLoadShowsItsProgressAndStillHearsTheDesktop) {
  display.focusWindow("^Zygote");
  const auto cyanPixels = [this] {
    const Image screen = display.photograph();
    return std::count_if(screen.values.begin(), screen.values.end(),
                         [](Pixel pixel) { return pixel.green > 130 && pixel.blue > 130 && pixel.red < 120; });
  };
  runtime.session.runLoad([&](const LoadProgress& loadProgress) {
    EXPECT_TRUE(test::eventually([&] { return cyanPixels() == 0; }));
    loadProgress.reach(0.3F);
    long aThird = 0;
    EXPECT_TRUE(test::eventually([&] { return (aThird = cyanPixels()) > 0; }));
    loadProgress.reach(0.9F);
    EXPECT_TRUE(test::eventually([&] { return cyanPixels() > 2 * aThird; }));
    display.xdotool({"key", "j"});
    EXPECT_TRUE(test::eventually([] { return SDL_HasEvent(SDL_KEYDOWN) == SDL_TRUE; }));
  });
}

TEST_F(ViewerTest, ControlVPastesOneLineAndRunsNothingUntilEnter) {
  SDL_SetClipboardText("fog\noff\n");
  press(SDL_SCANCODE_GRAVE);
  press(SDL_SCANCODE_V, KMOD_LCTRL);
  EXPECT_TRUE(runtime.settings.render.fog);
  press(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(runtime.settings.render.fog);
}

TEST_F(ViewerTest, EscapeOrASignalStopsALongWait) {
  press(SDL_SCANCODE_GRAVE);
  const auto startWaiting = [this] {
    SDL_SetClipboardText("wait 30000000");
    press(SDL_SCANCODE_V, KMOD_LCTRL);
    press(SDL_SCANCODE_RETURN);
    ASSERT_TRUE(runtime.scripts.isBusy());
  };
  startWaiting();
  press(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(runtime.scripts.isBusy());
  startWaiting();
  std::raise(SIGINT);
  EXPECT_FALSE(viewer->step());
}

TEST_F(ViewerTest, ALevelStartedFromTheConsoleShowsBehindIt) {
  SDL_SetClipboardText("level first-steps");
  press(SDL_SCANCODE_GRAVE);
  press(SDL_SCANCODE_V, KMOD_LCTRL);
  press(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(test::eventually([&] {
    viewer->step();
    const Image screen = display.photograph();
    return std::ranges::count_if(screen.values, [](Pixel pixel) { return pixel.blue > 150; }) > 320 * 240 / 10;
  }));
}

TEST_F(ViewerTest, TextInputIsOnOnlyWhileTheConsoleIsDown) {
  EXPECT_FALSE(TextInput::isOn());
  press(SDL_SCANCODE_GRAVE);
  EXPECT_TRUE(TextInput::isOn());
  press(SDL_SCANCODE_GRAVE);
  EXPECT_FALSE(TextInput::isOn());
  press(SDL_SCANCODE_ESCAPE, KMOD_LSHIFT);
  EXPECT_TRUE(TextInput::isOn());
  press(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(TextInput::isOn());
}

TEST_F(ViewerTest, WithNumLockOffTheKeypadMovesAndEditsAndKeepsItsBindings) {
  for (const SDL_Scancode place : {SDL_SCANCODE_KP_2, SDL_SCANCODE_KP_5, SDL_SCANCODE_KP_8}) press(place);
  EXPECT_TRUE(runtime.session.isAttractMode());

  SDL_SetClipboardText("xbind keypad2 swimx");
  press(SDL_SCANCODE_GRAVE);
  press(SDL_SCANCODE_V, KMOD_LCTRL);
  for (const SDL_Scancode place : {SDL_SCANCODE_KP_7, SDL_SCANCODE_KP_PERIOD, SDL_SCANCODE_KP_1, SDL_SCANCODE_BACKSPACE,
                                   SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_GRAVE}) {
    press(place);
  }
  ASSERT_TRUE(bindings.actionOf("voyage", "keypad2"));

  press(SDL_SCANCODE_KP_2, KMOD_NUM);
  press(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(runtime.session.isAttractMode());
  press(SDL_SCANCODE_KP_2);
  EXPECT_TRUE(
      test::eventually([&] { return viewer->step() && glm::length(runtime.session.game().summary().velocity) > 3; }));
}

TEST_F(ViewerTest, HelpNamesTheLocalLetters) {
  for (const auto& [layout, placeOfQ, placeOfY] : {std::tuple("fr", "A", "Y"), {"de", "Q", "Z"}, {"it", "Q", "Y"}}) {
    ASSERT_EQ(test::runProgram({"setxkbmap", layout}, "", display.environment()).status, 0);
    display.focusWindow("^Zygote");
    EXPECT_TRUE(test::eventually([&, wanted = std::pair<std::string, std::string>(placeOfQ, placeOfY)] {
      display.xdotool({"key", "Shift_L"});
      viewer->step();
      return std::pair(labelOf("q"), labelOf("y")) == wanted;
    })) << layout;
  }
}

TEST_F(ViewerTest, EachGamesTextStaysOnAWindowOfAnyShape) {
  Fonts fonts(test::sourceRoot(), warnings.sink());
  for (const std::string& game : namesIn(runtime.session.catalogue())) {
    runtime.session.startLevel(game, "");
    for (int tick = 0; tick < 3 * kTicksPerSecond; ++tick) runtime.session.tick();
    for (const float aspect : {9.0F / 21, 1.0F, 32.0F / 9}) {
      Frame frame;
      frame.canvas.size = Canvas::sizeFor(aspect);
      runtime.session.game().buildFrame(frame, {.aspect = aspect});
      EXPECT_EQ(frame.camera.lens().aspect, aspect) << game;
      int characters = 0;
      for (const Canvas::Shape& shape : frame.canvas.shapes) {
        const auto* text = std::get_if<Canvas::Text>(&shape);
        if (!text) continue;
        for (const PlacedCharacter& placed : layOut(*text, fonts).characters) {
          ASSERT_EQ(placed.pen, glm::clamp(placed.pen, Vec2(0), frame.canvas.size)) << game << " at " << aspect;
          ++characters;
        }
      }
      EXPECT_GT(characters, 10) << game;
    }
  }
}

class FrameRates : public ViewerTest, public testing::WithParamInterface<std::tuple<std::string, float>> {};

TEST_P(FrameRates, PlayIsThatOfAScriptAndTheCapHolds) {
  const auto& [game, cap] = GetParam();
  runtime.settings.frameCap = cap;
  runtime.settings.verticalSync = false;
  screens.startNewGame(game, "");
  screens.update(0);
  // Only the first action, so that the script can hold the same one.
  runtime.console.execute(fmt::format("bind j {}", runtime.session.info().actions.front().name));

  struct Counter : SessionObserver {
    int ticks = 0;
    void ticked(const Input& /*input*/) override { ++ticks; }
  } counter;
  runtime.session.observe(counter);
  const Stopwatch stopwatch;
  press(SDL_SCANCODE_J);
  int frames = 0;
  for (; counter.ticks < kTicksPerSecond; ++frames) viewer->step();
  // A slow machine only makes this truer.
  EXPECT_LE(static_cast<float>(frames), stopwatch.seconds() * cap + 1);
  runtime.session.forget(counter);

  GameSession scripted(runtime.session.catalogue());
  scripted.start(game, runtime.session.origin());
  scripted.hold(0, 1);
  for (int tick = 0; tick < counter.ticks; ++tick) scripted.tick();
  EXPECT_EQ(runtime.session.game().hash(), scripted.game().hash());
}

INSTANTIATE_TEST_SUITE_P(Viewer, FrameRates,
                         testing::Combine(testing::Values("voyage", "obstacles", "mayari"), testing::Values(20, 240)));

}  // namespace
}  // namespace zygote
