// Seats, the keyboard's halves, and the screens of a race.
#include <gmock/gmock.h>

#include "app/screens/screen.hpp"
#include "core/file.hpp"
#include "session/settings_file.hpp"
#include "support/files.hpp"

namespace zygote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

/// One run of the game.
struct RaceNight {
  explicit RaceNight(const Path& user)
      : runtime(makeCatalogue({test::sourceRoot(), user}, warnings.sink()), warnings.sink(), warnings.sink(), user),
        tracker(runtime.session, user, warnings.sink()) {}

  void press(const Words& controls, std::optional<int> pad = {}) {
    for (const std::string& control : controls)
      screens.press({.control = control, .amount = 1, .pressed = true, .pad = pad});
  }

  void openLobby() {
    screens.goToTitle();
    screens.update(0);
    press({"down", "return"});
  }

  /// The autopilot swims for everyone.
  void finishRace() {
    GameSession& session = runtime.session;
    for (std::size_t seat = 0; seat < session.players(); ++seat) {
      session.select(seat);
      session.autopilot = true;
    }
    while (!session.game().summary().settled && session.game().summary().seconds < 300) session.tick();
    screens.update(0);
  }

  Words shown() {
    Canvas canvas;
    screens.paint(canvas);
    Words texts;
    for (const Canvas::Shape& shape : canvas.shapes) {
      if (const auto* text = std::get_if<Canvas::Text>(&shape)) texts.push_back(text->text);
    }
    return texts;
  }

  std::vector<int> padsOfSeats() const {
    std::vector<int> pads;
    for (const Entrant& entrant : screens.seating.entrants()) pads.push_back(entrant.pad.value_or(0));
    return pads;
  }

  test::Warnings warnings;
  Runtime runtime;
  Bindings bindings{runtime.console, runtime.session};
  ProgressTracker tracker;
  Screens screens{runtime, tracker, bindings, [] { return 4; }};
};

class RaceScreens : public testing::Test {
 protected:
  test::TempFolder user;
  RaceNight night{user.path()};
  Seating& seating = night.screens.seating;
  GameSession& session = night.runtime.session;
};

TEST_F(RaceScreens, PlayersJoinChooseAndLeave) {
  seating.setPads({{1, "a"}, {2, "b"}, {3, "c"}});
  night.openLobby();
  night.press({"k", "return"});
  EXPECT_THAT(night.shown(), Contains("A race needs one more player."));
  night.press({"pad_leftx+"}, 3);  // A stick that drifts joins nobody.
  night.press({"pad_a", "pad_dpright"}, 1);
  night.press({"v", "w", "w", "w", "w", "s"});
  night.press({"pad_x"}, 2);
  night.press({"pad_a"}, 3);
  EXPECT_THAT(seating.seats(), ElementsAre(Seat{1, 2}, Seat{0, 0}, Seat{2, 0}, Seat{3, 0}));
  EXPECT_EQ(seating.entrants().front().device, SeatDevice::LeftKeys);

  night.press({"rightshift"});
  seating.setPads({{2, "b"}});
  night.screens.update(0);
  EXPECT_THAT(night.padsOfSeats(), ElementsAre(0, 2));
  night.press({"v"});
  night.screens.update(5);
  night.press({"pad_a"}, 2);
  night.screens.update(2);
  night.press({"s", "v"});
  EXPECT_THAT(session.origin().seats, ElementsAre(Seat{1, 2}, Seat{3, 0}));
  EXPECT_FALSE(session.origin().cup);
}

TEST_F(RaceScreens, ACupEndsOnThePodiumAndSavesNothing) {
  night.openLobby();
  night.press({"v", "k", "return", "return"});
  for (int race = 1; race <= 4; ++race) {
    night.screens.update(1);
    EXPECT_FALSE(night.screens.gameRuns());
    night.screens.update(2.1F);
    EXPECT_TRUE(night.screens.gameRuns());
    night.finishRace();
    night.press({"return"});  // Too soon.
    night.screens.update(3);
    night.press({"v", "k", "escape", "w"});
    ASSERT_THAT(night.shown(), Contains("The cup, after race " + std::to_string(race) + " of 4"));
    night.press({"return"});
  }
  night.screens.update(3);
  EXPECT_THAT(night.shown(), Contains(testing::EndsWith("wins the cup")));
  night.press({"escape", "return"});
  EXPECT_THAT(night.shown(), IsSupersetOf({"Who is racing?", "Player 1", "Player 2"}));
  EXPECT_FALSE(isThere(user / "progress.json") || isThere(user / "ghosts"));
  EXPECT_THAT(night.warnings.messages, IsEmpty());
}

TEST_F(RaceScreens, PadsThatAreAlikeWaitForAPressAndASpareOneIsNotTaken) {
  seating.setPads({{1, "alike"}, {2, "alike"}, {3, "alike"}});
  seating.follow({{0}, {1}});
  seating.setPads({{2, "alike"}, {3, "alike"}});
  EXPECT_THAT(seating.awaited(), ElementsAre(0));
  seating.setPads({{3, "alike"}});
  seating.setPads({{3, "alike"}, {4, "alike"}, {5, "alike"}});
  EXPECT_THAT(seating.awaited(), ElementsAre(0, 1));
  EXPECT_TRUE(seating.claim(5));
  EXPECT_THAT(night.padsOfSeats(), ElementsAre(5, 4));
  EXPECT_FALSE(seating.claim(3));
}

TEST_F(RaceScreens, AKeyIsOnOneHalfAndIsKeptBetweenRuns) {
  const Path file = user.write("settings.cfg", "bind leftshift fire voyage\n");
  SettingsFile settings(night.runtime.console, file, night.warnings.sink());
  night.runtime.console.execute("bind k fire voyage/left");
  EXPECT_THROW(night.runtime.console.execute("bind pad_a fire voyage/left"), Error);
  settings.save();

  RaceNight later(user.path());
  const SettingsFile read(later.runtime.console, file, later.warnings.sink());
  EXPECT_THAT(later.warnings.messages, IsEmpty());
  EXPECT_EQ(later.bindings.halfOf("voyage", "k"), SeatDevice::LeftKeys);
  EXPECT_EQ(later.bindings.actionOf("voyage/right", "k"), std::nullopt);
  EXPECT_EQ(later.bindings.actionOf("voyage", "leftshift"), later.bindings.actionOf("voyage/left", "k"));
  later.bindings.reset("voyage/right");
  EXPECT_EQ(later.bindings.halfOf("voyage", "k"), SeatDevice::RightKeys);
  EXPECT_EQ(withKeyLabels("{roll_left} or {roll_right}!", later.bindings.labels("voyage/left", false)), "G!");
}

}  // namespace
}  // namespace zygote
