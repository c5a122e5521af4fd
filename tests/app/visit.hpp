#pragma once

#include "app/screens/screen.hpp"
#include "support/files.hpp"

namespace zygote {

/// One run of the game, at its title.
struct Visit {
  Visit(const Path& data, const Path& user)
      : runtime(makeCatalogue({data, user}, warnings.sink()), printed.sink(), warnings.sink(), user),
        tracker(runtime.session, user, warnings.sink()) {
    screens.goToTitle();
    screens.update(0);
  }

  void press(const Words& controls) {
    for (const std::string& control : controls) screens.press({control, 1, true});
  }

  Words shown() {
    Canvas canvas;
    screens.paint(canvas);
    Words texts;
    for (const Canvas::Shape& shape : canvas.shapes) {
      if (const auto* text = std::get_if<Canvas::Text>(&shape)) texts.push_back(text->text);
    }
    return texts;
  }

  /// The autopilot plays the level out.
  void win(const std::string& level) {
    GameSession& session = runtime.session;
    session.options = {.difficulty = Difficulty::Easy, .god = true};
    session.autopilot = true;
    session.startLevel("voyage", level);
    for (int tick = 0; tick < 600 * kTicksPerSecond && !session.game().summary().settled; ++tick) session.tick();
    screens.update(0);
    screens.update(2);
  }

  std::string level() const { return runtime.session.game().summary().level.name; }

  test::Warnings warnings;
  test::Warnings printed;
  Runtime runtime;
  Bindings bindings{runtime.console, runtime.session};
  ProgressTracker tracker;
  Screens screens{runtime, tracker, bindings, [] { return 4; }};
};

}  // namespace zygote
