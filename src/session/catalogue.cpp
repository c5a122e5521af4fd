#include "session/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "game/mayari/mayari.hpp"
#include "game/obstacles/obstacles.hpp"
#include "game/voyage/voyage.hpp"

namespace zygote {

Catalogue makeCatalogue(const SearchPath& data, const Warn& warn) {
  return {
      voyageInfo(data, warn),
      obstaclesInfo(data, warn),
      mayariInfo(data, warn),
  };
}

std::vector<std::string> namesIn(const Catalogue& catalogue) {
  std::vector<std::string> names;
  for (const GameInfo& info : catalogue) names.push_back(info.name);
  return names;
}

const GameInfo& gameFor(const Catalogue& catalogue, const std::string& level, const GameInfo& preferred) {
  const auto recognises = [&](const GameInfo& game) {
    return !level.empty() && game.recognises && game.recognises(level);
  };
  if (recognises(preferred)) return preferred;
  const auto other = std::ranges::find_if(catalogue, recognises);
  return other == catalogue.end() ? preferred : *other;
}

std::vector<OwnPack> ownPacksOf(const GameInfo& game) try {
  std::vector<OwnPack> packs;
  if (!game.otherPacks) return packs;
  for (const Pack& pack : game.otherPacks()) packs.push_back({{game, pack.name}, pack.title});
  return packs;
} catch (const Error&) {
  return {};  // A broken one is reported if one of its levels is asked for, and stops no menu.
}

std::optional<OwnPack> findOwnPack(const Catalogue& catalogue, const std::string& name) {
  for (const GameInfo& game : catalogue) {
    for (const OwnPack& pack : ownPacksOf(game)) {
      if (pack.campaign.addon == foldName(name)) return pack;
    }
  }
  return std::nullopt;
}

void requireRaces(const GameInfo& game) {
  if (game.racePack.empty()) throw Error(fmt::format("{} has no races: it is for one player", game.title));
}

std::vector<LevelInfo> raceTracksOf(const GameInfo& game) {
  requireRaces(game);
  return game.levels(game.racePack);
}

Campaign campaignOf(const Catalogue& catalogue, const Pack& pack) {
  if (pack.game.empty()) return {gameFor(catalogue, pack.levels.front().string(), catalogue.front()), pack.name};
  const auto game = std::ranges::find(catalogue, pack.game, &GameInfo::name);
  if (game != catalogue.end()) return {*game, pack.name};
  throw Error(pack.folder / kManifest, fmt::format("there is no game {}; the games are {}", inQuotes(pack.game),
                                                   join(namesIn(catalogue), ", ")));
}

}  // namespace zygote
