// What the player has achieved, and its file.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "session/catalogue.hpp"
#include "session/run_records.hpp"

namespace zygote {

struct Best {
  double seconds = 0;
  Medal medal = Medal::None;

  bool operator==(const Best&) const = default;
};

struct LevelProgress {
  std::optional<StartState> arrival;  ///< How the player last came to it. With none, it has not been reached.
  std::map<std::string, Best> bests;  ///< By the difficulty's name.

  bool operator==(const LevelProgress&) const = default;
};

struct GameProgress {
  std::optional<StartState> continuePoint;  ///< Where Continue goes.
  std::vector<Offer> offers;  ///< If there are any, Continue asks which to take, and goes where that one leads.
  std::map<std::string, LevelProgress> levels;
  std::optional<double> bestTotal;  ///< Of a game that is one timed run.
  std::vector<Json> album;          ///< Each Summary::keepsake that it has made, oldest first.
  /// The keepsake chosen for a GameInfo::childRole. Null takes the newest, and false the game's own figure.
  Json child = Json::value_t::null;
  RunRecords runs;  ///< Of GameInfo::endless.

  bool operator==(const GameProgress&) const = default;
};

/// By a Campaign's key.
using SaveGame = std::map<std::string, GameProgress>;

std::string saveGameText(const SaveGame& progress);
/// Throws as SaveFile::load expects. The catalogue says to which campaign each level of a version 1 file now belongs.
SaveGame parseSaveGame(std::string_view text, const Catalogue& catalogue = {});

std::string nameOf(Medal medal);

}  // namespace zygote
