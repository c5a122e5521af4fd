#pragma once

#include "app/screens/screen.hpp"

namespace zygote {

struct MenuItem {
  std::string label;
  std::function<void()> activate;         ///< If null, confirming adjusts it forward, and with neither it is locked.
  std::string note;                       ///< Shown under the menu while it is selected.
  std::function<std::string()> value;     ///< Shown at its right. May be null.
  std::function<void(int steps)> adjust;  ///< By Left and Right. May be null, and then they move the selection.
};

/// A column of items, worked by keys, gamepad or mouse. It scrolls if they are many.
class Menu {
 public:
  struct Layout {
    Vec2 corner{0};
    float width = 400;
    float rowHeight = 44;
    std::size_t maxRows = 10;
  };

  Menu(Screens& screens, std::vector<MenuItem> items) : screens_(screens), items_(std::move(items)) {}

  std::size_t size() const { return items_.size(); }
  const MenuItem& selected() const { return items_[selected_]; }

  void select(std::size_t index);
  void press(MenuAction meaning, bool repeat);
  void point(Vec2 place, bool clicked);
  void paint(Canvas& canvas, const Layout& layout);

 private:
  void confirm();
  void adjust(int steps);
  void paintItem(Canvas& canvas, std::size_t index) const;

  Screens& screens_;
  std::vector<MenuItem> items_;
  std::size_t selected_ = 0;
  std::size_t firstShown_ = 0;
  Layout layout_;  ///< As last painted.
};

/// A heading and a menu on a panel in the middle of the window. Back closes it.
class MenuScreen : public Screen {
 public:
  MenuScreen(Screens& screens, std::string heading, std::vector<MenuItem> items, float width = 640);

  void press(const ControlChange& press) override;
  void point(Vec2 place, bool clicked) override { menu_.point(place, clicked); }
  void paint(Canvas& canvas) override;

 protected:
  /// The line under the menu.
  virtual std::string note() const { return menu_.selected().note; }

  Screens& screens_;
  Menu menu_;
  float shift_ = 0;  ///< Of the panel, to the right of the middle.

 private:
  std::string heading_;
  float width_;
};

MenuItem backItem(Screens& screens);
MenuItem optionsItem(Screens& screens);
/// The main game's Endless, and then each other game.
std::vector<MenuItem> otherGameItems(Screens& screens);
/// Nothing if no endless run of the game's is saved.
std::optional<MenuItem> continueRunItem(Screens& screens, const GameInfo& game);
/// It opens that pack's levels.
MenuItem ownPackItem(Screens& screens, const OwnPack& pack);
/// Continue, or the whole run, and then each level with its best time.
std::vector<MenuItem> levelItems(Screens& screens, const Campaign& campaign);

}  // namespace zygote
