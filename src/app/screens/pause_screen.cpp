#include <algorithm>

#include "app/screens/menu.hpp"

namespace zygote {
namespace {

constexpr float kPauseWidth = 400;
constexpr float kOwnedWidth = 520;
constexpr float kOwnedGap = 14;

/// What the player has gained, on a panel that is centred on `centre`.
void paintOwned(Canvas& canvas, Vec2 centre, const std::string& heading, const std::vector<Offer>& owned) {
  constexpr float kHeadingRoom = 68;
  constexpr float kFootRoom = 18;
  constexpr float kMaxRowHeight = 76;
  constexpr float kMaxListHeight = 608;
  constexpr float kTextInset = 96;
  const auto count = static_cast<float>(owned.size());
  const float rowHeight = std::min(kMaxRowHeight, kMaxListHeight / count);
  const bool roomy = rowHeight == kMaxRowHeight;
  const Vec2 size{kOwnedWidth, kHeadingRoom + rowHeight * count + kFootRoom};
  Vec2 row = centre - size / 2.0F;
  canvas.add(Canvas::Box{row, size, ink::kPanel, 32});
  canvas.add(Canvas::Text{heading, row + Vec2(size.x / 2, 38), 24, ink::kGold, Canvas::Align::Centre});
  row.y += kHeadingRoom;
  for (const Offer& offer : owned) {
    canvas.add(Canvas::Picture{offer.picture, row + Vec2(54, roomy ? 32 : rowHeight / 2), Vec2(rowHeight * 0.8F)});
    canvas.add(
        Canvas::Text{offer.title, row + Vec2(kTextInset, 16), 20, ink::kText, Canvas::Align::Left, Canvas::Font::Bold});
    canvas.add(Canvas::Text{offer.description, row + Vec2(kTextInset, roomy ? 40 : 37), 16, ink::kQuiet,
                            Canvas::Align::Left, Canvas::Font::Regular, kOwnedWidth - kTextInset - 20, roomy ? 2 : 1});
    row.y += rowHeight;
  }
}

std::vector<MenuItem> pauseItems(Screens& screens) {
  GameSession& session = screens.runtime.session;
  std::vector<MenuItem> items{{"Resume", [&] { screens.close(); }, "Hold F1 at any time to see the controls."}};
  if (session.game().checkpoint().checkpoint > 0) items.push_back({"Back to the checkpoint", [&] { session.retry(); }});
  const bool hasOneLife = session.game().summary().run.has_value();
  if (!hasOneLife) items.push_back({"Restart the level", [&] { screens.restartLevel(); }});
  items.push_back(optionsItem(screens));
  items.push_back({"Title screen", [&] { screens.goToTitle(); }, hasOneLife ? "Your run is saved as it stands." : ""});
  items.push_back({"Quit", [&] { screens.exiting = true; }});
  return items;
}

class PauseScreen : public MenuScreen {
 public:
  explicit PauseScreen(Screens& screens) : MenuScreen(screens, "Paused", pauseItems(screens), kPauseWidth) {}

  void paint(Canvas& canvas) override {
    const GameSession& session = screens_.runtime.session;
    const std::vector<Offer> owned = session.game().summary().owned;
    shift_ = owned.empty() ? 0 : -(kOwnedWidth + kOwnedGap) / 2;
    MenuScreen::paint(canvas);
    const Vec2 centre = (canvas.size + Vec2(kPauseWidth + kOwnedGap, 0)) / 2.0F;
    if (!owned.empty()) paintOwned(canvas, centre, session.info().ownedHeading, owned);
  }

  void press(const ControlChange& press) override {
    const bool resumes = press.control == "p" || press.control == "pause" || press.control == "pad_start";
    if (resumes && !press.repeat) return screens_.close();
    if (press.control == "escape" && !press.repeat) return quit(screens_);
    MenuScreen::press(press);
  }

  void quit(Screens& screens) override {
    screens.close();
    screens.top().quit(screens);
  }
};

}  // namespace

std::unique_ptr<Screen> pauseScreen(Screens& screens) {
  return std::make_unique<PauseScreen>(screens);
}

}  // namespace zygote
