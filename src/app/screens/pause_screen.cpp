#include "app/screens/menu.hpp"

namespace zygote {
namespace {

std::vector<MenuItem> pauseItems(Screens& screens) {
  GameSession& session = screens.runtime.session;
  std::vector<MenuItem> items{{"Resume", [&] { screens.close(); }, "Hold F1 at any time to see the controls."}};
  if (session.game().checkpoint().checkpoint > 0) items.push_back({"Back to the checkpoint", [&] { session.retry(); }});
  const auto restart = [&session] {
    if (session.info().oneRun) return session.retry();  // Its clock runs on.
    StartState start = session.origin();
    start.checkpoint = 0;
    start.levelSeconds = 0;
    start.cheated = false;
    session.start(session.info().name, start);
  };
  items.push_back({"Restart the level", restart});
  items.push_back({"Options", [&] { screens.open(optionsScreen(screens)); }, "Difficulty, controls, video and sound."});
  items.push_back({"Title screen", [&] { screens.goToTitle(); }});
  items.push_back({"Quit", [&] { screens.exiting = true; }});
  return items;
}

class PauseScreen : public MenuScreen {
 public:
  explicit PauseScreen(Screens& screens) : MenuScreen(screens, "Paused", pauseItems(screens), 480) {}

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
