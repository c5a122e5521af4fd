// The way into a game's endless runs, beside the table of the best.
#include <fmt/format.h>

#include "app/screens/menu.hpp"
#include "app/screens/run_table.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr float kEndlessMenuWidth = 380;
constexpr float kEndlessGap = 14;

std::string standingOf(const GameInfo& game, const RunRecord& run) {
  return fmt::format("{} {}, {} points", game.depthName, run.depth, groupedText(run.score));
}

void startRun(Screens& screens, const GameInfo& game, const StartState& start) {
  const auto replace = [&screens, &game, start] {
    screens.runtime.session.autopilot = false;
    screens.tracker.runs().replaceSaved(game, start);
  };
  const std::optional<SavedRun> saved = screens.tracker.progress(game.name).runs.saved;
  if (!saved || saved->record.score == 0) return replace();
  screens.open(std::make_unique<MenuScreen>(
      screens, "End your saved run?",
      std::vector<MenuItem>{
          {"No, keep it", [&screens] { screens.close(); }, "It stands at " + standingOf(game, saved->record) + "."},
          {"Yes, start a new one", replace, saved->place.cheated ? "It sets no record." : "Its score still counts."}}));
}

std::vector<MenuItem> endlessItems(Screens& screens, const GameInfo& game) {
  std::vector<MenuItem> items;
  if (const std::optional<MenuItem> item = continueRunItem(screens, game)) items.push_back(*item);
  items.push_back({"New run", [&] { startRun(screens, game, {.level = game.endless, .seed = screens.freshSeed()}); },
                   "One life. Leaving saves the run."});
  if (game.dailyRun) {
    const std::optional<RunRecord> best = screens.tracker.progress(game.name).runs.bestDaily;
    items.push_back({"Daily run", [&] { startRun(screens, game, game.dailyRun(today())); },
                     best && best->day == today() ? "Your best today: " + standingOf(game, *best) + "."
                                                  : "The same for everyone on " + today() + "."});
  }
  items.push_back(optionsItem(screens));
  items.push_back(backItem(screens));
  return items;
}

class EndlessScreen : public MenuScreen {
 public:
  EndlessScreen(Screens& screens, const GameInfo& game)
      : MenuScreen(screens, "Endless", endlessItems(screens, game), kEndlessMenuWidth),
        game_(game),
        best_(screens.tracker.progress(game.name).runs.best) {
    shift_ = -(kRunTableSize.x + kEndlessGap) / 2;
  }

  void paint(Canvas& canvas) override {
    MenuScreen::paint(canvas);
    paintRunTable(canvas, (canvas.size - kRunTableSize + Vec2(kEndlessMenuWidth + kEndlessGap, 0)) / 2.0F, game_,
                  best_);
  }

 private:
  const GameInfo& game_;
  std::vector<RunRecord> best_;
};

}  // namespace

std::optional<MenuItem> continueRunItem(Screens& screens, const GameInfo& game) {
  const std::optional<SavedRun> saved = screens.tracker.progress(game.name).runs.saved;
  if (!saved) return std::nullopt;
  const auto resume = [&screens, &game] {
    screens.runtime.session.autopilot = false;  // Or the run would stop counting before the player touched a key.
    // Read afresh, since the menu may be older than the save.
    const std::optional<SavedRun> run = screens.tracker.progress(game.name).runs.saved;
    if (run && !run->offers.empty()) return screens.open(choiceScreen(screens, game, run->offers));
    if (run) screens.runtime.session.start(game.name, run->place);
  };
  return MenuItem{"Continue", resume, "Endless: " + standingOf(game, saved->record) + "."};
}

std::unique_ptr<Screen> endlessScreen(Screens& screens, const GameInfo& game) {
  return std::make_unique<EndlessScreen>(screens, game);
}

}  // namespace zygote
