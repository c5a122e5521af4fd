// The commands that bear on a game's state. They are all that a recording may hold, and none of them writes a file.
#pragma once

#include "console/console.hpp"
#include "session/game_session.hpp"

namespace zygote {

/// Goes up with each release in which the same input gives another hash.
inline constexpr int kRulesVersion = 2;

/// Lets `ticks` pass, or fewer if `untilEnd` and the level ends.
using Wait = std::function<void(std::int64_t ticks, bool untilEnd)>;

void declareSessionCommands(Console& console, GameSession& session, const Wait& wait, const Warn& warn);

/// The console's variables for `options`.
std::vector<Command> ruleVariables(GameOptions& options);

std::string nameOf(Difficulty difficulty);
Words actionNames(const Game& game);
/// As `status` and `checkhash` spell it.
std::string hashText(const Game& game);
/// As `build` spells it.
std::string buildStamp();

}  // namespace zygote
