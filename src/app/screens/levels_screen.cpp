#include <fmt/format.h>

#include "app/overlay/quick_help.hpp"
#include "app/screens/menu.hpp"
#include "core/text.hpp"
#include "session/session_commands.hpp"

namespace zygote {
namespace {

MenuItem levelItem(Screens& screens, const GameInfo& game, const LevelInfo& level, const LevelProgress& record,
                   bool isFirst) {
  if (!isFirst && !record.arrival) return {level.title, nullptr, "Win the level before it to open this one."};
  const auto enter = [&screens, &game, level, arrival = record.arrival.value_or(StartState{})] {
    screens.replaceRun(
        game,
        {.level = level.name, .seed = screens.freshSeed(), .carried = game.oneRun ? Json::object() : arrival.carried});
  };
  const std::string difficulty = nameOf(screens.runtime.session.options.difficulty);
  if (!record.bests.contains(difficulty))
    return {level.title, enter, fmt::format("No best time on {} yet.", difficulty)};
  const Best best = record.bests.at(difficulty);
  const std::string medal = best.medal == Medal::None ? "" : asTitle(nameOf(best.medal)) + "   ";
  return {level.title, enter, fmt::format("Your best on {}.", difficulty),
          [text = medal + clockText(best.seconds)] { return text; }};
}

}  // namespace

std::unique_ptr<Screen> levelsScreen(Screens& screens, const GameInfo& game) {
  GameProgress progress = screens.tracker.progress(game.name);
  std::vector<MenuItem> items;
  if (game.oneRun) {
    items.push_back({"The whole run", [&] { screens.startNewGame(game.name, ""); }, "The lowest total time wins.",
                     [total = progress.bestTotal] { return total ? clockText(*total) : ""; }});
  } else if (progress.continuePoint) {
    items.push_back({"Continue", [&] { screens.continueGame(game); }, "Go on from your last checkpoint."});
  }
  const std::vector<LevelInfo> levels = game.levels();
  for (const LevelInfo& level : levels) {
    items.push_back(levelItem(screens, game, level, progress.levels[level.name], &level == levels.data()));
  }
  items.push_back(backItem(screens));
  return std::make_unique<MenuScreen>(screens, game.title, std::move(items));
}

}  // namespace zygote
