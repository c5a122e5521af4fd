#include <fmt/format.h>

#include <algorithm>

#include "app/screens/menu.hpp"
#include "session/level_check.hpp"

namespace zygote {
namespace {

constexpr float kAddonsWidth = 860;
constexpr std::string_view kExamplePack = "coral";

/// Closes the screens that show the old list, and opens the new.
void listAgain(Screens& screens, int depth, const std::string& selected = "") {
  while (depth-- > 0) screens.close();
  screens.open(addonsScreen(screens, selected));
}

MenuItem removeItem(Screens& screens, const std::string& name, const std::string& note) {
  const auto remove = [&screens, name] {
    screens.runtime.addons.remove(name);
    listAgain(screens, 3);
  };
  const auto ask = [&screens, name, remove] {
    screens.open(std::make_unique<MenuScreen>(
        screens, fmt::format("Remove {}?", name),
        std::vector<MenuItem>{
            {"No, keep it", [&screens] { screens.close(); }},
            {"Yes, remove it", remove, "It goes to the folder removed, beside addons. Your times stay."}}));
  };
  return {"Remove", ask, note};
}

void openPack(Screens& screens, const std::string& title, std::vector<MenuItem> items, MenuItem remove) {
  items.push_back(std::move(remove));
  items.push_back(backItem(screens));
  screens.open(std::make_unique<MenuScreen>(screens, title, std::move(items), kAddonsWidth));
}

MenuItem packItem(Screens& screens, const std::string& name) {
  const AddonFolder& addons = screens.runtime.addons;
  try {
    const Pack pack = addons.open(name);
    const Campaign campaign = campaignOf(screens.runtime.session.catalogue(), pack);
    const std::string levels = fmt::format("{} level{}", pack.levels.size(), pack.levels.size() == 1 ? "" : "s");
    return {pack.title,
            [&screens, campaign, title = pack.title] {
              openPack(screens, title, levelItems(screens, campaign), removeItem(screens, campaign.addon, ""));
            },
            levels + (pack.author.empty() ? "" : ", by " + pack.author), [game = campaign.game.title] { return game; }};
  } catch (const Error& error) {
    std::string problem = error.what();
    if (const std::string folder = (addons.path().parent_path() / "").string(); problem.starts_with(folder))
      problem.erase(0, folder.size());
    return {name, [&screens, name, problem] { openPack(screens, name, {}, removeItem(screens, name, problem)); },
            problem, [] { return "broken"; }};
  }
}

std::vector<MenuItem> addonItems(Screens& screens, const std::vector<std::string>& names) {
  std::vector<MenuItem> items;
  items.reserve(names.size());
  for (const std::string& name : names) items.push_back(packItem(screens, name));
  for (const GameInfo& game : screens.runtime.session.catalogue()) {
    for (const OwnPack& pack : ownPacksOf(game)) {
      items.push_back(ownPackItem(screens, pack));
      items.back().value = [&game] { return game.title; };
    }
  }
  if (std::ranges::count(names, kExamplePack) == 0) {
    const auto install = [&screens] {
      const GameSession& session = screens.runtime.session;
      const Path example = session.game().source().layers.game() / "model/addons" / kExamplePack;
      listAgain(screens, 1, installPack(session.catalogue(), screens.runtime.addons, example));
    };
    items.push_back({"Install the example", install,
                     "Coral Caves. To install any other, drop its zip or its folder on this window."});
  }
  items.push_back(backItem(screens));
  items.back().note = "To install a pack, drop its zip or its folder on this window.";
  return items;
}

class AddonsScreen : public MenuScreen {
 public:
  AddonsScreen(Screens& screens, const std::vector<std::string>& names, const std::string& selected)
      : MenuScreen(screens, "Add-ons", addonItems(screens, names), kAddonsWidth) {
    const auto found = std::ranges::find(names, selected);
    if (found != names.end()) menu_.select(static_cast<std::size_t>(found - names.begin()));
  }
};

}  // namespace

std::unique_ptr<Screen> addonsScreen(Screens& screens, const std::string& selected) {
  return std::make_unique<AddonsScreen>(screens, screens.runtime.addons.names(), selected);
}

}  // namespace zygote
