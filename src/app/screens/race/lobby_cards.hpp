// The four cards of the lobby: one for each seat.
#pragma once

#include "app/screens/screen.hpp"

namespace zygote {

inline constexpr float kMaxLobbyCardWidth = 280;

struct LobbyCard {
  Canvas& canvas;
  Vec2 corner;
  float width;
  float seconds;
};

/// What is written on one device's controls.
struct LobbyPrompts {
  KeyLabels labels;
  std::string confirm;
  std::string back;
};

LobbyPrompts lobbyPromptsFor(const Screens& screens, SeatDevice device);

/// What to press, and on what.
using WaysToJoin = std::vector<std::pair<std::string, SeatDevice>>;

void paintEntrantCard(const LobbyCard& card, std::size_t seat, const Entrant& entrant, const LobbyPrompts& prompts,
                      bool ready);
/// With no `ways`, it only says that a rival has this seat.
void paintEmptyCard(const LobbyCard& card, const WaysToJoin& ways);

}  // namespace zygote
