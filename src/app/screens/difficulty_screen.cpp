#include "app/overlay/quick_help.hpp"
#include "app/screens/menu.hpp"
#include "session/session_commands.hpp"

namespace zygote {
namespace {

constexpr float kDifficultyWidth = 720;

std::vector<MenuItem> difficultyItems(Screens& screens, const GameInfo& game) {
  std::vector<MenuItem> items;
  for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
    items.push_back(
        {asTitle(nameOf(difficulty)),
         [&screens, &game, difficulty] { screens.replaceRun({game}, {.seed = screens.freshSeed()}, difficulty); },
         screens.withKeys(game, game.difficulties.at(static_cast<std::size_t>(difficulty)))});
  }
  items.push_back(backItem(screens));
  items.back().note = "You can change the difficulty at any time, under Options.";
  return items;
}

class DifficultyScreen : public MenuScreen {
 public:
  DifficultyScreen(Screens& screens, const GameInfo& game)
      : MenuScreen(screens, "How hard a swim?", difficultyItems(screens, game), kDifficultyWidth) {
    menu_.select(static_cast<std::size_t>(screens.runtime.session.options.difficulty));
  }

  /// Whichever key confirmed on the title confirms here too.
  void press(const ControlChange& press) override {
    if (menuActionOf(press) != MenuAction::Ordinary && press.control != "pad_start") return MenuScreen::press(press);
    menu_.press(MenuAction::Confirm, press.repeat);
  }
};

}  // namespace

std::unique_ptr<Screen> difficultyScreen(Screens& screens, const GameInfo& game) {
  return std::make_unique<DifficultyScreen>(screens, game);
}

}  // namespace zygote
