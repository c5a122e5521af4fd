#include "game/game.hpp"

namespace zygote {

void Game::choose(std::size_t /*offer*/) {
  throw Error("this game offers nothing to choose");
}

void Game::spawn(std::string_view /*kind*/, Vec3 /*position*/) {
  throw Error("this game has nothing to spawn");
}

void Game::killAll() {
  throw Error("this game has no enemies");
}

void Game::swapModel(const Path& /*file*/) {
  throw Error("this game's player has no rigged model to swap");
}

void Game::probe(int /*column*/, int /*row*/, nlohmann::ordered_json& /*answer*/) const {
  throw Error("this game has no maps to probe");
}

}  // namespace zygote
