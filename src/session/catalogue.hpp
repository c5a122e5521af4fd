// The games in this executable.
#pragma once

#include "addon/pack.hpp"
#include "game/game_info.hpp"

namespace zygote {

/// The first game is the default.
using Catalogue = std::vector<GameInfo>;

Catalogue makeCatalogue(const SearchPath& data, const Warn& warn);

std::vector<std::string> namesIn(const Catalogue& catalogue);

/// The game that a level's name or file is for: `preferred`, unless only another recognises it.
const GameInfo& gameFor(const Catalogue& catalogue, const std::string& level, const GameInfo& preferred);

/// The levels that follow one another, and share one Continue: a game's main one, or a pack's.
struct Campaign {
  const GameInfo& game;
  std::string addon;  ///< The pack's name. Empty for the main campaign.

  std::vector<LevelInfo> levels() const { return game.levels(addon); }
  /// What its progress is saved under.
  std::string key() const { return addon.empty() ? game.name : game.name + "/" + addon; }
};

/// A pack that comes with a game, beside its main campaign.
struct OwnPack {
  Campaign campaign;
  std::string title;
};

std::vector<OwnPack> ownPacksOf(const GameInfo& game);
/// Of any game, by its name in any letter case.
std::optional<OwnPack> findOwnPack(const Catalogue& catalogue, const std::string& name);

/// An Error if the game has no races.
void requireRaces(const GameInfo& game);
/// A game's race tracks, in the order of its cup. An Error if it has no races.
std::vector<LevelInfo> raceTracksOf(const GameInfo& game);

/// An Error if the pack names a game that there is not.
Campaign campaignOf(const Catalogue& catalogue, const Pack& pack);

}  // namespace zygote
