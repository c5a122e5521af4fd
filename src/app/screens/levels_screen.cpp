#include <fmt/format.h>

#include <algorithm>

#include "app/overlay/quick_help.hpp"
#include "app/screens/menu.hpp"
#include "core/text.hpp"
#include "session/session_commands.hpp"

namespace zygote {
namespace {

MenuItem levelItem(Screens& screens, const Campaign& campaign, const LevelInfo& level, const LevelProgress& record,
                   bool isEarned) {
  if (!isEarned && !record.arrival) return {level.title, nullptr, "Win the level before it to open this one."};
  const auto enter = [&screens, campaign, level, arrival = record.arrival.value_or(StartState{})] {
    screens.replaceRun(campaign, {.level = level.name,
                                  .seed = screens.freshSeed(),
                                  .carried = campaign.game.oneRun ? Json::object() : arrival.carried});
  };
  const std::string difficulty = nameOf(screens.runtime.session.options.difficulty);
  if (!record.bests.contains(difficulty))
    return {level.title, enter, fmt::format("No best time on {} yet.", difficulty)};
  const Best best = record.bests.at(difficulty);
  const std::string medal = best.medal == Medal::None ? "" : asTitle(nameOf(best.medal)) + "   ";
  return {level.title, enter, fmt::format("Your best on {}.", difficulty),
          [text = medal + clockText(best.seconds)] { return text; }};
}

/// Steps through the album, and then the game's own figure.
MenuItem childItem(Screens& screens, const GameInfo& game) {
  const GameInfo& main = screens.runtime.session.catalogue().front();
  const std::vector<Json> album = screens.tracker.album(main);
  if (album.empty() || !main.childOf)
    return {asTitle(game.childRole), nullptr, "Finish a voyage, and its child can be the " + game.childRole + "."};
  const auto name = [&screens, &game, &main] {
    const std::optional<Json> child = screens.tracker.child(game);
    return child ? main.childOf(*child).name : "The usual";
  };
  const auto step = [&screens, &game, album](int steps) {
    const std::optional<Json> child = screens.tracker.child(game);
    const std::ptrdiff_t now = child ? std::ranges::find(album, *child) - album.begin() : std::ssize(album);
    const auto next = static_cast<std::size_t>(now + steps + std::ssize(album) + 1) % (album.size() + 1);
    screens.tracker.chooseChild(game, next < album.size() ? std::make_optional<Json>(album[next]) : std::nullopt);
  };
  return {asTitle(game.childRole), nullptr, "Any child from your album.", name, step};
}

}  // namespace

std::vector<MenuItem> levelItems(Screens& screens, const Campaign& campaign) {
  GameProgress progress = screens.tracker.progress(campaign.key());
  const std::vector<LevelInfo> levels = campaign.levels();
  std::vector<MenuItem> items;
  if (campaign.game.oneRun) {
    items.push_back(
        {"The whole run",
         [&screens, campaign, first = levels.front().name] { screens.startNewGame(campaign.game.name, first); },
         "The lowest total time wins.", [total = progress.bestTotal] { return total ? clockText(*total) : ""; }});
  } else if (progress.continuePoint) {
    items.push_back(
        {"Continue", [&screens, campaign] { screens.continueGame(campaign); }, "Go on from your last checkpoint."});
  }
  // A level that was added after the one before it had been won has no arrival.
  bool isEarned = true;
  for (const LevelInfo& level : levels) {
    items.push_back(levelItem(screens, campaign, level, progress.levels[level.name], isEarned));
    isEarned = !progress.levels[level.name].bests.empty();
  }
  return items;
}

MenuItem ownPackItem(Screens& screens, const OwnPack& pack) {
  const auto open = [&screens, pack] {
    std::vector<MenuItem> items = levelItems(screens, pack.campaign);
    items.push_back(backItem(screens));
    screens.open(std::make_unique<MenuScreen>(screens, pack.title, std::move(items)));
  };
  return {pack.title, open, "It comes with the game, and has a saved place and best times of its own."};
}

std::unique_ptr<Screen> levelsScreen(Screens& screens, const GameInfo& game) {
  std::vector<MenuItem> items = levelItems(screens, {game});
  for (const OwnPack& pack : ownPacksOf(game)) {
    items.push_back(ownPackItem(screens, pack));
    items.back().value = [] { return "More levels"; };
  }
  if (!game.childRole.empty()) items.push_back(childItem(screens, game));
  items.push_back(backItem(screens));
  return std::make_unique<MenuScreen>(screens, game.title, std::move(items));
}

}  // namespace zygote
