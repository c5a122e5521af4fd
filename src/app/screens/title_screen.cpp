#include <algorithm>

#include "app/screens/logo.hpp"
#include "app/screens/menu.hpp"

namespace zygote {
namespace {

std::vector<MenuItem> titleItems(Screens& screens) {
  const Catalogue& games = screens.runtime.session.catalogue();
  const GameInfo& main = games.front();
  const GameProgress progress = screens.tracker.progress(main.name);
  std::vector<MenuItem> items;
  if (progress.continuePoint) {
    items.push_back({"Continue", [&] { screens.continueGame({main}); }, "Go on from your last checkpoint."});
  }
  items.push_back({"Start Game", [&] { screens.replaceRun({main}, {.seed = screens.freshSeed()}); }, main.blurb});
  if (!progress.levels.empty()) {
    items.push_back({"Levels", [&] { screens.open(levelsScreen(screens, main)); }, "Swim again for a better medal."});
  }
  if (!main.endless.empty()) {
    items.push_back({"Endless", [&] { screens.startNewGame(main.name, main.endless); },
                     "New caves, each harder than the last. Or drop any PNG on the window, and swim in that."});
  }
  for (auto game = games.begin() + 1; game != games.end(); ++game) {
    const auto enter = [&screens, game] {
      const GameProgress played = screens.tracker.progress(game->name);
      if (played.levels.empty() && !played.continuePoint) return screens.startNewGame(game->name, "");
      screens.open(levelsScreen(screens, *game));
    };
    items.push_back({game->title, enter, game->blurb});
  }
  if (screens.runtime.addons.isAvailable()) {
    items.push_back({"Add-ons", [&] { screens.open(addonsScreen(screens)); }, "Levels that players have made."});
  }
  items.push_back({"Options", [&] { screens.open(optionsScreen(screens)); }, "Difficulty, controls, video and sound."});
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
    const Menu::Layout layout{corner + Vec2(-14, 180), 310, menu_.size() > 8 ? 39.0F : 44.0F};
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

std::unique_ptr<Screen> titleScreen(Screens& screens) {
  return std::make_unique<TitleScreen>(screens);
}

}  // namespace zygote
