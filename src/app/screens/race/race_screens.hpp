// The screens of a race on one screen, in the order that players meet them. Each is in the file of its name.
#pragma once

#include "app/screens/menu.hpp"

namespace zygote {

/// For the races of the catalogue's first game.
std::unique_ptr<Screen> lobbyScreen(Screens& screens);
std::unique_ptr<Screen> trackScreen(Screens& screens);
std::unique_ptr<Screen> racingScreen(Screens& screens);
std::unique_ptr<Screen> racePauseScreen(Screens& screens);
/// Some seat's gamepad must be awaited.
std::unique_ptr<Screen> lostPadScreen(Screens& screens);
std::unique_ptr<Screen> raceResultsScreen(Screens& screens);
/// After the last race of a cup.
std::unique_ptr<Screen> podiumScreen(Screens& screens);

}  // namespace zygote
