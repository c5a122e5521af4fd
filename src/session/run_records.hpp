// What is kept of a game's endless runs: the one that was left, and the best.
#pragma once

#include "game/game.hpp"

namespace zygote {

struct RunRecord {
  std::int64_t score = 0;
  int depth = 1;
  Difficulty difficulty = Difficulty::Normal;  ///< The easiest that any of it was played on.
  std::string day;                             ///< On which it began, as YYYY-MM-DD.
  bool daily = false;
  std::vector<std::string> pictures;  ///< As in a Summary::Run.

  bool operator==(const RunRecord&) const = default;
};

struct SavedRun {
  StartState place;           ///< Its `cheated` is set if the run sets no record.
  std::vector<Offer> offers;  ///< If there are any, Continue asks which to take, and goes where that one leads.
  RunRecord record;           ///< If it were to end now.

  bool operator==(const SavedRun&) const = default;
};

struct RunRecords {
  static constexpr std::size_t kMaxBest = 10;

  std::optional<SavedRun> saved;
  std::vector<RunRecord> best;         ///< The highest score first, and of equal ones the earliest.
  std::optional<RunRecord> bestDaily;  ///< Of the latest day on which there was one.

  /// Returns its index in `best`, if it got there.
  std::optional<std::size_t> enter(const RunRecord& record);
  /// Ends the saved run as it stands, if there is one.
  void retireSaved();

  bool operator==(const RunRecords&) const = default;
};

/// By UTC, as YYYY-MM-DD.
std::string today();

}  // namespace zygote
