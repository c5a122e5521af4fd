// What the menus of a race share.
#pragma once

#include "app/screens/race/race_screens.hpp"

namespace zygote {

/// The game whose race is on, or else the lobby's.
const GameInfo& racedGame(const Screens& screens);

/// What a press does in a menu, where each half of the keyboard works as a gamepad does: the steering keys move, the
/// key of B's action goes back, and the others confirm.
MenuAction racerMenuAction(const Screens& screens, const ControlChange& press);

/// A menu that any racer can work with their own controls.
class RacerMenuScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  void press(const ControlChange& press) override;
};

/// A menu over the last scene of a race. It is deaf at first, and always to the keys that swim, so that nobody's last
/// strokes choose for everyone. Back only selects the last item.
class AfterRaceScreen : public Screen {
 public:
  AfterRaceScreen(Screens& screens, std::vector<MenuItem> items, float deafSeconds);

  Backdrop backdrop() const override { return Backdrop::Running; }
  void update(float age) override;
  void press(const ControlChange& press) override;
  void point(Vec2 place, bool clicked) override;

 protected:
  /// Once it hears. `top` is the middle of its upper edge.
  void paintMenu(Canvas& canvas, Vec2 top);

  Screens& screens_;
  const Summary summary_;
  float age_ = 0;      ///< For what is revealed once.
  float seconds_ = 0;  ///< For what moves all the time.

 private:
  Menu menu_;
  float deafSeconds_;
};

/// Starts a race of the seated players.
void startRace(Screens& screens, const std::string& level, bool cup);
/// Those of a cup, by their points. Of two who are level, the one who won their last race is first.
std::vector<Summary::Standing> byPoints(std::vector<Summary::Standing> standings);

MenuItem lobbyItem(Screens& screens);
MenuItem anotherTrackItem(Screens& screens);

}  // namespace zygote
