#include <algorithm>

#include "app/screens/logo.hpp"
#include "app/screens/menu.hpp"
#include "app/screens/race/race_screens.hpp"

namespace zygote {
namespace {

/// For the main campaign's run, or else for one in another of the game's own packs.
std::optional<MenuItem> continueItem(Screens& screens, const GameInfo& game) {
  const auto item = [&screens](const Campaign& campaign, const std::string& note) {
    return MenuItem{"Continue", [&screens, campaign] { screens.continueGame(campaign); }, note};
  };
  if (screens.tracker.progress(game.name).continuePoint)
    return item({game}, "Go on with your voyage, from its last level or checkpoint.");
  for (const OwnPack& pack : ownPacksOf(game)) {
    if (screens.tracker.progress(pack.campaign.key()).continuePoint)
      return item(pack.campaign, "Go on from your last checkpoint in " + pack.title + ".");
  }
  return std::nullopt;
}

bool hasWonALevel(const Screens& screens, const GameInfo& game) {
  const auto hasWonIn = [&](const std::string& campaign) { return !screens.tracker.progress(campaign).levels.empty(); };
  return hasWonIn(game.name) ||
         std::ranges::any_of(ownPacksOf(game), [&](const OwnPack& pack) { return hasWonIn(pack.campaign.key()); });
}

std::vector<MenuItem> titleItems(Screens& screens) {
  const GameInfo& main = screens.runtime.session.catalogue().front();
  std::vector<MenuItem> items;
  if (const std::optional<MenuItem> item = continueItem(screens, main)) items.push_back(*item);
  if (std::optional<MenuItem> item = continueRunItem(screens, main)) {
    if (!items.empty()) item->label = "Continue Endless";
    items.push_back(*item);
  }
  const auto start = [&] {
    if (!main.difficulties.front().empty()) return screens.open(difficultyScreen(screens, main));
    screens.replaceRun({main}, {.seed = screens.freshSeed()});
  };
  items.push_back({"Start Game", start, main.blurb});
  if (hasWonALevel(screens, main)) {
    items.push_back({"Levels", [&] { screens.open(levelsScreen(screens, main)); }, "Swim again for a better medal."});
  }
  if (main.paintKeepsake && !screens.tracker.album(main).empty()) {
    items.push_back({"Album", [&] { screens.open(albumScreen(screens, main)); }, "Everyone who came of your voyages."});
  }
  if (!main.racePack.empty()) {
    items.push_back({"Race", [&] { screens.open(lobbyScreen(screens)); },
                     "Two to four players on one screen, with gamepads or one keyboard."});
  }
  std::ranges::move(otherGameItems(screens), std::back_inserter(items));
  if (screens.runtime.addons.isAvailable()) {
    std::string note;
    for (const OwnPack& pack : ownPacksOf(main)) note += pack.title + ", ";
    note += note.empty() ? "Levels that players have made." : "and levels that players have made.";
    items.push_back({"Add-ons", [&] { screens.open(addonsScreen(screens)); }, note});
  }
  items.push_back(optionsItem(screens));
  items.push_back({"Quit", [&] { screens.exiting = true; }});
  return items;
}

class TitleScreen : public Screen {
 public:
  explicit TitleScreen(Screens& screens) : menu_(screens, titleItems(screens)) {}

  void press(const ControlChange& press) override {
    const MenuAction meaning = menuActionOf(press);
    const bool confirms = meaning == MenuAction::Ordinary || press.control == "pad_start";
    menu_.press(confirms ? MenuAction::Confirm : meaning, press.repeat);
  }

  void point(Vec2 place, bool clicked) override { menu_.point(place, clicked); }
  void update(float age) override { age_ = age; }

  void paint(Canvas& canvas) override {
    // It stands to the left, and leaves the middle to the swimmer behind it.
    const Vec2 corner{std::max(64.0F, canvas.size.x * 0.07F), canvas.size.y / 2 - 270};
    canvas.add(Canvas::Box{{-300, -300}, {corner.x + 760, canvas.size.y + 600}, faded(ink::kPanel, 1.05F), 0, 260});
    paintLogo(canvas, corner, 76, age_);
    constexpr float kMaxMenuHeight = 360;
    const float rowHeight = std::min(44.0F, kMaxMenuHeight / static_cast<float>(menu_.size()));
    const Menu::Layout layout{corner + Vec2(-14, 180), 310, rowHeight};
    menu_.paint(canvas, layout);
    const float below = layout.corner.y + layout.rowHeight * static_cast<float>(menu_.size()) + 30;
    canvas.add(Canvas::Text{.text = menu_.selected().note,
                            .position = {corner.x, below},
                            .size = 18,
                            .colour = faded(ink::kText, 0.85F),
                            .maxWidth = 400,
                            .maxLines = 2});
  }

 private:
  Menu menu_;
  float age_ = 0;
};

}  // namespace

std::vector<MenuItem> otherGameItems(Screens& screens) {
  const Catalogue& games = screens.runtime.session.catalogue();
  const GameInfo& main = games.front();
  std::vector<MenuItem> items;
  if (!main.endless.empty()) {
    items.push_back({"Endless", [&] { screens.open(endlessScreen(screens, main)); },
                     "One life, new caves, and your best runs. Or drop any PNG on the window, and swim in that."});
  }
  for (auto game = games.begin() + 1; game != games.end(); ++game) {
    const auto enter = [&screens, game] {
      const GameProgress played = screens.tracker.progress(game->name);
      const bool hasChoice = !played.levels.empty() || played.continuePoint || !ownPacksOf(*game).empty();
      if (!hasChoice) return screens.startNewGame(game->name, "");
      screens.open(levelsScreen(screens, *game));
    };
    items.push_back({game->title, enter, game->blurb});
  }
  return items;
}

std::unique_ptr<Screen> titleScreen(Screens& screens) {
  return std::make_unique<TitleScreen>(screens);
}

}  // namespace zygote
