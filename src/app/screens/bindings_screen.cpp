#include <fmt/format.h>

#include <utility>

#include "app/overlay/quick_help.hpp"
#include "app/screens/menu.hpp"

namespace zygote {
namespace {

/// One game's actions. Confirming one makes the next press its control.
class GameBindingsScreen : public MenuScreen {
 public:
  GameBindingsScreen(Screens& screens, const std::string& heading, const std::string& game)
      : MenuScreen(screens, heading, items(this, screens, game), 760), game_(game) {}

  bool awaitsKey() const override { return awaited_.has_value(); }

  void press(const ControlChange& press) override {
    if (!awaited_) {
      outcome_.clear();
      return MenuScreen::press(press);
    }
    if (press.repeat) return;
    const std::size_t action = *std::exchange(awaited_, std::nullopt);
    if (press.control == "escape") return;
    const std::string& game = screens_.bindings.gameOf(game_).name;
    const std::optional<SeatDevice> half = game == game_ ? std::nullopt : screens_.bindings.halfOf(game, press.control);
    const std::optional<std::size_t> loser = screens_.bindings.rebind(game_, action, press.control);
    screens_.cue(loser ? "menu_back" : "menu_confirm");
    if (half && layoutOf(game, *half) != game_) {
      outcome_ = fmt::format("{} was taken from the other half of the keyboard.", labelOf(press.control));
    }
    if (!loser) return;
    outcome_ = fmt::format("{} was taken from \"{}\", which now has: {}.", labelOf(press.control),
                           asTitle(screens_.bindings.actions(game_)[*loser].name),
                           controlsText(screens_.bindings, game_, *loser, isOnGamepad(press.control)));
  }

  void point(Vec2 place, bool clicked) override {
    if (!awaited_) return MenuScreen::point(place, clicked);
    if (clicked) press({"mouse_left"});
  }

 private:
  static std::vector<MenuItem> items(GameBindingsScreen* self, Screens& screens, const std::string& game) {
    std::vector<MenuItem> result;
    const std::vector<ActionInfo>& actions = screens.bindings.actions(game);
    for (std::size_t action = 0; action < actions.size(); ++action) {
      const auto value = [self, &screens, game, action] {
        const bool isHalf = screens.bindings.gameOf(game).name != game;
        if (self->awaited_ == action) return std::string(isHalf ? "press a key" : "press a key or button");
        return controlsText(screens.bindings, game, action, screens.usingGamepad && !isHalf);
      };
      result.push_back({asTitle(actions[action].name), [self, action] { self->awaited_ = action; },
                        asTitle(actions[action].help) + ".", value});
    }
    result.push_back(
        {"Reset all", [&screens, game] { screens.bindings.reset(game); }, "Go back to the first controls."});
    result.push_back(backItem(screens));
    return result;
  }

  std::string note() const override {
    if (awaited_) return "Esc leaves it as it is.";
    return outcome_.empty() ? MenuScreen::note() : outcome_;
  }

  std::string game_;
  std::optional<std::size_t> awaited_;
  std::string outcome_;
};

}  // namespace

std::unique_ptr<Screen> bindingsScreen(Screens& screens) {
  std::vector<MenuItem> items;
  const auto add = [&](const std::string& title, const std::string& layout, const std::string& note) {
    items.push_back(
        {title,
         [&screens, title, layout] { screens.open(std::make_unique<GameBindingsScreen>(screens, title, layout)); },
         note});
  };
  for (const GameInfo& game : screens.runtime.session.catalogue()) {
    add(game.title, game.name, "Each game has keys of its own.");
  }
  for (const GameInfo& game : screens.runtime.session.catalogue()) {
    if (game.racePack.empty()) continue;
    const std::string note =
        fmt::format("For two on one keyboard. A gamepad races with its buttons for {}.", game.title);
    add("Race: left of the keyboard", layoutOf(game.name, SeatDevice::LeftKeys), note);
    add("Race: right of the keyboard", layoutOf(game.name, SeatDevice::RightKeys), note);
  }
  items.push_back(backItem(screens));
  return std::make_unique<MenuScreen>(screens, "Keys and buttons", std::move(items));
}

}  // namespace zygote
