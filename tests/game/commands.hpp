#pragma once

#include <algorithm>

#include "game/game_info.hpp"

namespace zygote::test {

/// Runs one of a game's own commands, and returns its answer.
inline std::string runCommand(const GameInfo& info, Game& game, const std::string& name,
                              const std::string& words = "") {
  return std::ranges::find(info.commands, name, &GameCommand::name)->run(game, Arguments(words));
}

}  // namespace zygote::test
