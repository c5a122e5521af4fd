// The commands that bear on a game's state. They are all that a recording may hold, and none of them writes a file.
#pragma once

#include "console/console.hpp"
#include "session/script_runner.hpp"

namespace zygote {

void declareSessionCommands(Console& console, GameSession& session, ScriptRunner& scripts, const Warn& warn);

/// Declares every game's own commands that have this effect.
void declareGameCommands(Console& console, GameSession& session, GameCommand::Effect effect);

/// The console's variables for `options`.
std::vector<Command> optionVariables(GameOptions& options);

std::string nameOf(Difficulty difficulty);
Words actionNames(const GameInfo& game);
/// As `status` and `checkhash` spell it.
std::string hashText(const Game& game);
/// As `build` spells it.
std::string buildStamp();

}  // namespace zygote
