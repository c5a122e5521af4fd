// The events that no tool can send to a window from outside.
#include "app/viewer.hpp"

#include <SDL.h>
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

}  // namespace
}  // namespace zygote
