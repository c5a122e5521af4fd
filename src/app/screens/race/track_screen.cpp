#include <fmt/format.h>

#include "app/overlay/quick_help.hpp"
#include "app/screens/race/race_menu.hpp"
#include "console/basic_commands.hpp"
#include "session/session_commands.hpp"

namespace zygote {
namespace {

MenuItem trackItem(Screens& screens, const LevelInfo& level) {
  return {level.title, [&screens, name = level.name] { startRace(screens, name, false); }, "One race, on this track."};
}

void openTrackList(Screens& screens, const std::string& heading, std::vector<MenuItem> items) {
  items.push_back(backItem(screens));
  screens.open(std::make_unique<RacerMenuScreen>(screens, heading, std::move(items)));
}

MenuItem trackPackItem(Screens& screens, const Campaign& campaign, const std::string& title) {
  const auto open = [&screens, campaign, title] {
    std::vector<MenuItem> items;
    for (const LevelInfo& level : campaign.levels()) items.push_back(trackItem(screens, level));
    openTrackList(screens, title, std::move(items));
  };
  return {title, open, "Any level that has a goal can be raced."};
}

/// The campaign, the game's other packs, and its add-ons.
std::vector<MenuItem> trackPackItems(Screens& screens) {
  const GameInfo& game = racedGame(screens);
  std::vector<MenuItem> items{trackPackItem(screens, {game}, "The campaign")};
  for (const OwnPack& pack : ownPacksOf(game)) {
    if (pack.campaign.addon != game.racePack) items.push_back(trackPackItem(screens, pack.campaign, pack.title));
  }
  for (const std::string& name : screens.runtime.addons.names()) {
    try {
      const Pack pack = screens.runtime.addons.open(name);
      const Campaign campaign = campaignOf(screens.runtime.session.catalogue(), pack);
      if (&campaign.game == &game) items.push_back(trackPackItem(screens, campaign, pack.title));
    } catch (const Error&) {
      items.push_back({name, nullptr, "This add-on is broken. Add-ons, on the title screen, says how."});
    }
  }
  return items;
}

MenuItem raceDifficultyItem(Screens& screens) {
  const Runtime& runtime = screens.runtime;
  const auto adjust = [&runtime](int steps) {
    const Command& difficulty = runtime.console.require("difficulty");
    stepVariable(difficulty, difficulty.values, steps);
  };
  return {"Difficulty", nullptr, "How fast the rivals are, and how much hits hurt.",
          [&runtime] { return asTitle(nameOf(runtime.session.options.difficulty)); }, adjust};
}

}  // namespace

std::unique_ptr<Screen> trackScreen(Screens& screens) {
  const std::vector<LevelInfo> tracks = raceTracksOf(racedGame(screens));
  std::vector<MenuItem> items{{"The cup", [&screens, first = tracks.at(0).name] { startRace(screens, first, true); },
                               "Every track in turn. Points add up, and the best three stand on the podium.",
                               [count = tracks.size()] { return fmt::format("{} races", count); }}};
  for (const LevelInfo& track : tracks) items.push_back(trackItem(screens, track));
  items.push_back({"Other caves", [&screens] { openTrackList(screens, "Other caves", trackPackItems(screens)); },
                   "Race a level of the campaign, or of an add-on."});
  items.push_back(raceDifficultyItem(screens));
  items.push_back(
      {"Keys and buttons", [&screens] { screens.open(bindingsScreen(screens)); }, "Every action can be rebound."});
  items.push_back(backItem(screens));
  return std::make_unique<RacerMenuScreen>(screens, "Where to?", std::move(items));
}

}  // namespace zygote
