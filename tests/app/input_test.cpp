#include <SDL.h>
#include <gmock/gmock.h>

#include "app/god_view.hpp"
#include "app/input/input_devices.hpp"
#include "app/input/input_queue.hpp"
#include "app/input/shortcuts.hpp"
#include "console/completion.hpp"
#include "session/settings_file.hpp"
#include "session/sprint.hpp"

namespace zygote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

enum Action { Swim, Fire, PitchUp, YawRight };

class InputTest : public testing::Test, protected test::Bench {
 protected:
  Input take() { return inputQueue.take("sprint"); }

  Bindings bindings{runtime.console, runtime.session};
  InputQueue inputQueue{bindings, runtime.settings.input};
};

TEST_F(InputTest, PressesWithinOneSlowFrameAllCountInOrder) {
  for (const char* key : {"q", "space", "q", "q"}) {
    inputQueue.change({key, 1, true});
    inputQueue.change({key, 0});
  }
  std::string ticks;
  for (int tick = 0; tick < 7; ++tick) {
    const Input input = take();
    ticks += input.held(Swim) ? 'S' : input.held(Fire) ? 'F' : '-';
  }
  EXPECT_EQ(ticks, "SFS-S--");
}

TEST_F(InputTest, AnActionIsHeldWhileAnyOfItsKeysIsAndUntilAllAreLetGo) {
  for (const ControlChange& change : {ControlChange{"q", 1, true}, {"e", 1, true}, {"q", 0}}) inputQueue.change(change);
  for (int tick = 0; tick < 4; ++tick) EXPECT_TRUE(take().held(Swim));
  inputQueue.releaseAll();
  EXPECT_EQ(take(), Input{});
}

TEST_F(InputTest, TheMouseTurnsAsFarInOneMoveAsInMany) {
  const auto turn = [this](int moves) {
    float total = 0;
    for (int tick = 0; tick < 120; ++tick) {
      if (tick < moves) inputQueue.moveMouse({400.0F / static_cast<float>(moves), 0});
      total += take()[YawRight];
    }
    return total;
  };
  const float once = turn(1);
  EXPECT_NEAR(turn(100), once, 1e-3);
  run("sensitivity 2\ninvertmouse on");
  EXPECT_NEAR(turn(20), 2 * once, 1e-3);
  inputQueue.moveMouse({0, 5});
  EXPECT_GT(take()[PitchUp], 0);
}

TEST_F(InputTest, BindingsAreKeptBetweenRuns) {
  SettingsFile settings(runtime.console, folder / "settings", warnings.sink());
  run("bind LeftShift FIRE\nbind q none\nbind e pitch_up");
  settings.save();

  test::Bench later;
  const Bindings laterBindings(later.runtime.console, later.runtime.session);
  const SettingsFile loaded(later.runtime.console, folder / "settings", warnings.sink());
  EXPECT_THAT(laterBindings.controlsOf("sprint", Fire, false), ElementsAre("space", "mouse_left", "leftshift"));
  EXPECT_THAT(laterBindings.controlsOf("sprint", Swim, false), ElementsAre("mouse_right"));
  EXPECT_THAT(test::errorFrom([&] { run("bind spcae fire"); }), HasSubstr("did you mean 'space'"));
  EXPECT_THAT(test::errorFrom([&] { run("bind escape fire"); }), HasSubstr("can't be bound"));
}

TEST_F(InputTest, AKeysCommandsTakeThePlaceOfItsActionAndAreKept) {
  SettingsFile settings(runtime.console, folder / "settings", warnings.sink());
  run("bind f wireframe; bind q \"fog; later\"; bind ; fire; bind # echo hash // a comment\n"
      "bind z fire; bind z 'screenshot \"a b.png\"; echo'; bind x fog; bind x \"swim\"");
  settings.save();

  test::Bench later;
  const Bindings laterBindings(later.runtime.console, later.runtime.session);
  const SettingsFile loaded(later.runtime.console, folder / "settings", warnings.sink());
  EXPECT_TRUE(warnings.messages.empty());
  EXPECT_FALSE(laterBindings.actionOf("sprint", "q"));
  later.run("bind f; bind q; bind ; ; bind #\nbind z; bind x; unbind q; unbind q; bind q");
  EXPECT_THAT(later.printed,
              ElementsAre("bind f \"wireframe\"", "bind q \"fog; later\"", "bind ; fire", "bind # \"echo hash\"",
                          "bind z 'screenshot \"a b.png\"; echo'", "bind x swim", "q is swim again", "q is not bound"));
  later.printed.clear();
  later.run("binds");
  EXPECT_THAT(later.printed, testing::IsSupersetOf({"bind e swim", "bind f \"wireframe\""}));
  EXPECT_THAT(test::errorFrom([&] { run("bind f fier"); }), HasSubstr("did you mean 'fire'"));
  EXPECT_THAT(test::errorFrom([&] { run("bind escape fog"); }), HasSubstr("can't be bound"));
}

TEST_F(InputTest, TabCompletesEachArgumentOfBind) {
  const auto choices = [this](const char* line) { return completionOf(runtime.console, line).choices; };
  EXPECT_THAT(choices("bind leftsh"), ElementsAre("leftshift"));
  EXPECT_THAT(choices("bind f "), testing::IsSupersetOf({"fire", "none", "wireframe"}));
  EXPECT_THAT(choices("bind f fire "), ElementsAre("sprint"));
  EXPECT_THAT(choices("bind f toggle shadows vo"), ElementsAre("volume"));
}

TEST_F(InputTest, TabOffersOnlyOrdinaryKeysThatCanBeBoundButRareOnesStillWork) {
  const Words offered = completionOf(runtime.console, "bind ").choices;
  EXPECT_THAT(offered, testing::IsSupersetOf({"q", "#", "f12", "keypad5", "rightalt", "mouse_left", "pad_a"}));
  EXPECT_THAT(offered, testing::Each(testing::Not(testing::AnyOf("currencysubunit", "kbdillumup"))));
  for (const std::string& key : offered) EXPECT_NO_THROW(runtime.console.execute("bind " + key + " fire")) << key;
  run("bind kbdillumup swim");
  EXPECT_EQ(bindings.actionOf("sprint", "kbdillumup"), Swim);
}

TEST_F(InputTest, QuakesNamesAreTakenOrLeadToOurs) {
  const auto refusal = [this](const char* line) { return test::errorFrom([&] { runtime.console.execute(line); }); };
  run("bind MOUSE1 swim; bind pgdn fire; unbind mouse2; alias al echo");
  EXPECT_EQ(bindings.actionOf("sprint", "mouse_left"), Swim);
  EXPECT_EQ(bindings.actionOf("sprint", "pagedown"), Fire);
  EXPECT_FALSE(bindings.actionOf("sprint", "mouse_right"));
  EXPECT_THAT(refusal("bind mouse4 fire"), HasSubstr("the mouse has mouse_left"));
  EXPECT_EQ(refusal("map outset"), "unknown command 'map'; did you mean 'level'?");
  EXPECT_THAT(refusal("set fog 0"), HasSubstr("type its name and the value"));
  EXPECT_EQ(refusal("reset all"), "reset: there is no variable 'all'");
  EXPECT_EQ(refusal("toggle fgo"), "toggle: there is no variable 'fgo'; did you mean 'fog'?");
}

TEST_F(InputTest, ABindThatTakesAKeyFromAnActionSaysHowToGiveItBack) {
  bindings.displaced = warnings.sink();
  run("bind e \"echo hi\"; bind e fog; bind q fire; bind space fire; bind z fog; bind up none");
  EXPECT_THAT(warnings.messages, ElementsAre("e is no longer swim in sprint; 'unbind e' gives it back",
                                             "q is no longer swim in sprint; 'bind q swim sprint' gives it back"));
  EXPECT_TRUE(printed.empty());
  run("unbind e; bind q swim sprint");
  EXPECT_THAT(bindings.controlsOf("sprint", Swim, false), testing::IsSupersetOf({"e", "q"}));
}

TEST_F(InputTest, TabCountsWithShiftButNotWithAlt) {
  InputDevices devices(runtime.settings.input);
  SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_TAB, .mod = KMOD_LSHIFT}}};
  EXPECT_EQ(devices.translate(event).size(), 1U);
  event.key.keysym.mod = KMOD_LALT;
  EXPECT_TRUE(devices.translate(event).empty());
  event.type = SDL_KEYUP;
  EXPECT_EQ(devices.translate(event).size(), 1U) << "or a Tab that was down before Alt would stay down";
}

TEST_F(InputTest, EachDebugKeyAnnouncesItsNewState) {
  Words announced;
  for (const char* key : {"f2", "f3", "f4", "f5", "f5", "f6", "f7", "f8", "f9", "f10", "f10", "f11"}) {
    announced.push_back(pressDebugKey(runtime.console, key).value_or("nothing"));
  }
  EXPECT_THAT(announced,
              ElementsAre("Frames per second: on", "Wireframe: on", "Texture filter: nearest", "Mipmaps: linear",
                          "Mipmaps: off", "Collision shapes: on", "Post effects: off", "Frustum culling: off",
                          "Transparency: off", "Shadows: variance", "Shadows: volume", "nothing"));
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
/// With SDL's virtual joystick.
class GamepadTest : public InputTest {
 protected:
  void plugIn() {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description.userdata = &shaken;
    description.Rumble = [](void* strength, Uint16 low, Uint16 /*high*/) {
      *static_cast<int*>(strength) = low;
      return 0;
    };
    index = SDL_JoystickAttachVirtualEx(&description);
    pump();
    lean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    lean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    presses.clear();
  }

  SDL_Joystick* joystick() const { return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)); }

  void lean(SDL_GameControllerAxis axis, float amount) {
    SDL_JoystickSetVirtualAxis(joystick(), axis, static_cast<Sint16>(amount * SDL_JOYSTICK_AXIS_MAX));
    pump();
  }

  void pump() {
    for (SDL_Event event; SDL_PollEvent(&event);) {
      for (const ControlChange& change : devices.translate(event)) {
        inputQueue.change(change);
        if (change.pressed) presses.push_back(change.control);
      }
    }
  }

  int index = 0;
  int shaken = 0;
  Words presses;
  InputDevices devices{runtime.settings.input};
};

TEST_F(GamepadTest, AStickSteersPartlyBeyondItsDeadZone) {
  plugIn();
  lean(SDL_CONTROLLER_AXIS_LEFTX, 0.15F);
  EXPECT_EQ(take()[YawRight], 0);
  lean(SDL_CONTROLLER_AXIS_LEFTX, 0.6F);
  EXPECT_NEAR(take()[YawRight], 0.5, 0.01);
  lean(SDL_CONTROLLER_AXIS_LEFTY, -1);
  EXPECT_THAT(presses, ElementsAre("pad_lefty-"));
  EXPECT_EQ(menuActionOf("pad_lefty-"), MenuAction::Up);
}

TEST_F(GamepadTest, ATriggerIsOneStrokeHoweverItTrembles) {
  plugIn();
  for (const float pull : {0.1F, -0.1F, 0.1F, 1.0F, -1.0F, 1.0F}) lean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, pull);
  EXPECT_THAT(presses, ElementsAre("pad_lefttrigger", "pad_lefttrigger"));
}

TEST_F(GamepadTest, ItWorksAndRumblesAfterBeingPluggedInAgain) {
  plugIn();
  SDL_JoystickDetachVirtual(index);
  pump();
  plugIn();
  SDL_JoystickSetVirtualButton(joystick(), SDL_CONTROLLER_BUTTON_A, 1);
  pump();
  EXPECT_THAT(presses, ElementsAre("pad_a"));
  devices.rumble({{"glucose"}}, runtime.session.info().rumbles);
  EXPECT_EQ(shaken, 0);
  devices.rumble({{"player_hit"}}, runtime.session.info().rumbles);
  EXPECT_GT(shaken, 0);
}
#endif

TEST(GodView, SeesTheWholeFrustumAndEachButtonMovesItItsOwnWay) {
  const Cam player({{10, 20, 30}, facing({1, 0.2F, 0})}, {});
  const Cam first = GodView().camera(player);
  EXPECT_NE(first.classify({player.placement().position, 0}), Containment::Outside);
  const auto dragged = [&](MouseButton button, Vec2 to) {
    GodView view;
    view.drag(button, {0, 0}, to);
    return view.camera(player).placement();
  };
  const auto moved = [&](const Placement& after) {
    return glm::normalize(glm::inverse(first.placement().orientation) * (after.position - first.placement().position));
  };
  EXPECT_NEAR(moved(dragged(MouseButton::Left, {0.1F, 0})).x, -1, 1e-4);
  EXPECT_NEAR(moved(dragged(MouseButton::Left, {0, 0.1F})).y, 1, 1e-4);
  EXPECT_NEAR(moved(dragged(MouseButton::Middle, {0, 0.1F})).z, -1, 1e-4);
  EXPECT_GT(glm::distance(dragged(MouseButton::Right, {0.1F, 0}).forward(), first.placement().forward()), 0.1F);
}

}  // namespace
}  // namespace zygote
