// Races on SDL's virtual gamepads, through the whole of the main loop.
#include <SDL.h>
#include <gmock/gmock.h>

#include "app/drivers/player_driver.hpp"
#include "support/display.hpp"

#if SDL_VERSION_ATLEAST(2, 24, 0)

namespace zygote {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

class VirtualPad {
 public:
  /// Pads of one `model` have one GUID.
  explicit VirtualPad(Uint16 model) : model_(model) {}

  int rumbles = 0;

  void plugIn() {
    const auto rumble = [](void* pad, Uint16 strength, Uint16 /*high*/) {
      static_cast<VirtualPad*>(pad)->rumbles += strength > 0 ? 1 : 0;
      return 0;
    };
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = SDL_CONTROLLER_AXIS_MAX,
                                              .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                              .vendor_id = 1,
                                              .product_id = model_,
                                              .userdata = this,
                                              .Rumble = rumble};
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
  }

  void pullOut() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_)) SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick_);
  }

  void set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
  }
  void leanRight() { SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX); }

 private:
  Uint16 model_;
  SDL_Joystick* joystick_ = nullptr;
};

class RacePads : public testing::Test, private SessionObserver {
 protected:
  /// Three pads have joined, and the first race has started.
  RacePads() {
    SDL_setenv("DISPLAY", display.name().c_str(), 1);
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    runtime.settings.fullscreen = runtime.settings.pauseOnBlur = false;
    runtime.console.execute("quality low");
    runtime.session.observe(*this);
    screens.goToTitle();
    window.emplace(runtime, bindings, notices, test::sourceRoot(), glm::ivec2(160, 120), warnings.sink());
    window->warmsUp = false;
    driver.emplace(*window, screens, consoleLog, warnings.sink());
    viewer.emplace(runtime, *window, nullptr, *driver);
    for (VirtualPad& pad : pads) pad.plugIn();
    viewer->step();
    tap(0, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    for (const std::size_t pad : {0U, 0U, 1U, 2U, 0U, 1U, 2U}) tap(pad, SDL_CONTROLLER_BUTTON_A);
    screens.update(2);
    tap(1, SDL_CONTROLLER_BUTTON_A);
  }

  void tap(std::size_t pad, SDL_GameControllerButton button) {
    for (const bool down : {true, false}) {
      pads.at(pad).set(button, down);
      viewer->step();
    }
  }

  /// Lets any countdown pass, and gives the seats that hold this action on the next tick.
  std::vector<std::size_t> seatsHolding(std::string_view name) {
    viewer->step();
    screens.update(4);
    inputs_.clear();
    EXPECT_TRUE(test::eventually([this] { return viewer->step() && !inputs_.empty(); }, 10));
    const std::vector<ActionInfo>& actions = runtime.session.info().actions;
    const auto action = std::ranges::find(actions, name, &ActionInfo::name) - actions.begin();
    std::vector<std::size_t> seats;
    for (std::size_t seat = 0; seat < inputs_.size(); ++seat) {
      if (inputs_[seat].held(action)) seats.push_back(seat);
    }
    return seats;
  }

  Words shown() {
    viewer->step();
    Canvas canvas;
    screens.paint(canvas);
    Words texts;
    for (const Canvas::Shape& shape : canvas.shapes) {
      if (const auto* text = std::get_if<Canvas::Text>(&shape)) texts.push_back(text->text);
    }
    return texts;
  }

  test::VirtualDisplay display{320, 240};
  test::TempFolder folder;
  test::Warnings warnings;
  std::array<VirtualPad, 3> pads{VirtualPad(1), VirtualPad(2), VirtualPad(3)};
  Runtime runtime{makeCatalogue({test::sourceRoot(), folder.path()}, warnings.sink()), warnings.sink(), warnings.sink(),
                  folder.path()};
  Bindings bindings{runtime.console, runtime.session};
  ProgressTracker tracker{runtime.session, folder.path(), warnings.sink()};
  Screens screens{runtime, tracker, bindings, [] { return 1; }};
  Notices notices;
  ConsoleLog consoleLog;
  std::optional<GameWindow> window;
  std::optional<PlayerDriver> driver;
  std::optional<Viewer> viewer;

 private:
  void tickedSeats(std::span<const Input> inputs) override { inputs_.assign(inputs.begin(), inputs.end()); }

  std::vector<Input> inputs_;
};

TEST_F(RacePads, EachPadWorksItsOwnSwimmerFromTheFirstTickAndHasItsOwnRumble) {
  ASSERT_EQ(runtime.session.players(), 3U);
  pads[1].set(SDL_CONTROLLER_BUTTON_A, true);
  pads[2].leanRight();
  EXPECT_THAT(seatsHolding("swim"), testing::ElementsAre(1));
  EXPECT_THAT(seatsHolding("yaw_right"), testing::ElementsAre(2));

  Soundscape soundscape{.cues = {{.name = "player_hit", .seat = 1}, {.name = "player_hit"}}};
  driver->adjustAudio(soundscape);
  EXPECT_EQ(pads[0].rumbles + pads[2].rumbles, 0);
  EXPECT_EQ(pads[1].rumbles, 1);
  EXPECT_THAT(warnings.messages, testing::IsEmpty());
}

TEST_F(RacePads, PadsThatDropOutPauseTheRaceAndGetTheirOwnSwimmersBackInAnyOrder) {
  pads[0].set(SDL_CONTROLLER_BUTTON_X, true);
  ASSERT_THAT(seatsHolding("fire"), testing::ElementsAre(0));
  pads[0].pullOut();
  pads[2].pullOut();
  EXPECT_THAT(shown(), IsSupersetOf({"Player 1's gamepad has dropped out", "Player 3's gamepad has dropped out"}));
  EXPECT_FALSE(screens.gameRuns());
  pads[2].plugIn();
  EXPECT_THAT(shown(), Contains("Player 1's gamepad has dropped out"));
  pads[0].plugIn();
  EXPECT_THAT(shown(), Contains("Paused"));

  tap(0, SDL_CONTROLLER_BUTTON_START);
  pads[2].set(SDL_CONTROLLER_BUTTON_X, true);
  EXPECT_THAT(seatsHolding("fire"), testing::ElementsAre(2));
}

TEST_F(RacePads, ASparePadStopsNothingAndCanTakeOverFromOneThatIsLost) {
  VirtualPad spare(4);
  spare.plugIn();
  seatsHolding("fire");
  spare.pullOut();
  viewer->step();
  EXPECT_TRUE(screens.gameRuns());

  pads[1].pullOut();
  pads[1] = spare;
  pads[1].plugIn();
  EXPECT_THAT(shown(), Contains("Player 2's gamepad has dropped out"));
  tap(1, SDL_CONTROLLER_BUTTON_A);
  tap(1, SDL_CONTROLLER_BUTTON_START);
  pads[1].set(SDL_CONTROLLER_BUTTON_X, true);
  EXPECT_THAT(seatsHolding("fire"), testing::ElementsAre(1));
}

}  // namespace
}  // namespace zygote

#endif
