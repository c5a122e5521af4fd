// The events that no tool can send to a window from outside.
#include "app/viewer.hpp"

#include <SDL.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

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
    presenter.emplace(runtime, bindings, notices, test::sourceRoot(), glm::ivec2(320, 240), warnings.sink());
    sound.emplace(test::sourceRoot(), warnings.sink());
    viewer.emplace(screens, *presenter, *sound, transcript, warnings.sink());
    viewer->step();
  }

  void send(SDL_Event event) {
    SDL_PushEvent(&event);
    viewer->step();
  }

  void drop(const Path& file) { send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}}); }

  test::VirtualDisplay display{640, 480};
  test::TempFolder folder;
  test::Warnings warnings;
  Runtime runtime{makeCatalogue(test::sourceRoot(), warnings.sink()), warnings.sink(), warnings.sink()};
  Bindings bindings{runtime.console, runtime.play};
  Career career{runtime.play, folder.path(), warnings.sink()};
  Screens screens{runtime, career, bindings, [] { return 1; }};
  Notices notices;
  Transcript transcript;
  std::optional<Presenter> presenter;
  std::optional<SoundManager> sound;
  std::optional<Viewer> viewer;
};

TEST_F(ViewerTest, ADroppedPictureBecomesTheLevelAndAnythingElseAMessage) {
  drop(folder.write("photo.png", "\xff\xd8\xff\xe0"));
  EXPECT_THAT(warnings.messages, ElementsAre(HasSubstr("photo.png: is a JPEG")));
  EXPECT_TRUE(runtime.play.isDemonstration());

  const Path picture = folder.write("my cave.png", encodePng(Image(16, 9, {90, 90, 90})));
  drop(picture);
  EXPECT_EQ(runtime.play.origin().level, picture);
  EXPECT_EQ(screens.top().backdrop(), Screen::Backdrop::Played);
}

TEST_F(ViewerTest, AGamepadStartsTheGameAndPullingItOutPauses) {
  EXPECT_EQ(sound->music(), "title");
  send({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_A}});
  EXPECT_TRUE(screens.gameRuns() && !runtime.play.isDemonstration());
  EXPECT_EQ(sound->music(), "shallows");
  send({.cdevice = {.type = SDL_CONTROLLERDEVICEREMOVED}});
  EXPECT_FALSE(screens.gameRuns());
}

TEST_F(ViewerTest, ControlVPastesOneLineAndRunsNothingUntilEnter) {
  const auto press = [this](SDL_Scancode place, Uint16 modifiers = 0) {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {place, SDL_GetKeyFromScancode(place), modifiers}}});
  };
  SDL_SetClipboardText("fog\noff\n");
  press(SDL_SCANCODE_GRAVE);
  press(SDL_SCANCODE_V, KMOD_LCTRL);
  EXPECT_TRUE(runtime.settings.render.fog);
  press(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(runtime.settings.render.fog);
}

class FrameRates : public ViewerTest, public testing::WithParamInterface<std::tuple<std::string, float>> {};

TEST_P(FrameRates, PlayIsThatOfAScriptAndTheCapHolds) {
  const auto& [game, cap] = GetParam();
  runtime.settings.frameCap = cap;
  runtime.settings.verticalSync = false;
  screens.startAfresh(game, "");
  screens.update(0);
  // Only the first action, so that the script can hold the same one.
  runtime.console.execute(fmt::format("bind j {}", runtime.play.game().actions().front().name));

  struct Counter : PlayObserver {
    int ticks = 0;
    void ticked(const Input& /*input*/) override { ++ticks; }
  } counter;
  runtime.play.observe(counter);
  const Stopwatch stopwatch;
  send({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_J}}});
  int frames = 0;
  for (; counter.ticks < kTicksPerSecond; ++frames) viewer->step();
  // A slow machine only makes this truer.
  EXPECT_LE(static_cast<float>(frames), stopwatch.seconds() * cap + 1);
  runtime.play.forget(counter);

  Play scripted(runtime.play.catalogue());
  scripted.start(game, runtime.play.origin());
  scripted.hold(0, 1);
  for (int tick = 0; tick < counter.ticks; ++tick) scripted.tick();
  EXPECT_EQ(runtime.play.game().hash(), scripted.game().hash());
}

INSTANTIATE_TEST_SUITE_P(Viewer, FrameRates,
                         testing::Combine(testing::Values("voyage", "obstacles", "mayari"), testing::Values(20, 240)));

}  // namespace
}  // namespace zygote
