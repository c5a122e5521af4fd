#include <fmt/format.h>

#include "app/screens/outcome_screen.hpp"
#include "app/screens/run_table.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr float kRunOverDeafSeconds = 0.7F;
constexpr float kVerdictWidth = 370;
constexpr float kVerdictGap = 24;
constexpr float kRunOverRowHeight = 44;

/// It is the player's own, even if the autopilot had the last.
void startAnotherRun(GameSession& session) {
  session.autopilot = false;
  session.retry();
}

std::vector<MenuItem> runOverItems(Screens& screens) {
  GameSession& session = screens.runtime.session;
  const bool daily = screens.tracker.runs().result().record.daily;
  return {{"Retry", [&session] { startAnotherRun(session); },
           daily ? "The same daily run, from its beginning." : "A new run, from the beginning.",
           [&screens] { return screens.usingGamepad ? "Start" : labelOf("r"); }},
          optionsItem(screens),
          {"Title screen", [&screens] { screens.goToTitle(); }}};
}

std::string verdictOn(const RunTracker::Result& result) {
  if (!result.counts) return "Not counted";
  if (!result.place) return "Not among your best";
  return result.place == 0U ? "Your best run yet" : fmt::format("Number {} of your best", *result.place + 1);
}

class RunOverScreen : public OutcomeScreen {
 public:
  explicit RunOverScreen(Screens& screens)
      : OutcomeScreen(screens, runOverItems(screens), kRunOverDeafSeconds),
        game_(screens.runtime.session.info()),
        best_(screens.tracker.progress(game_.name).runs.best) {}

  void paint(Canvas& canvas) override {
    const RunTracker::Result& result = screens_.tracker.runs().result();
    const Vec2 corner = (canvas.size - kRunTableSize - Vec2(kVerdictWidth + kVerdictGap, 0)) / 2.0F;
    const Vec2 top{canvas.size.x / 2, corner.y};
    const Vec2 verdict = corner + Vec2(kVerdictWidth / 2, 0);
    const auto write = [&canvas](const std::string& text, Vec2 centre, float size, Colour colour, float width,
                                 Canvas::Font font = Canvas::Font::Regular, int lines = 1) {
      canvas.add(Canvas::Text{text, centre, size, colour, Canvas::Align::Centre, font, width, lines});
    };
    const float across = kVerdictWidth + kRunTableSize.x;
    canvas.add(Canvas::Box{{0, 0}, canvas.size, faded(ink::kPanel, 0.85F)});
    write("Your run is over", top - Vec2(0, 84), 42, ink::kDanger, across, Canvas::Font::Bold);
    write(summary_.cause, top - Vec2(0, 36), 22, ink::kText, across);
    write(summary_.level.title, verdict + Vec2(0, 40), 22, ink::kQuiet, kVerdictWidth);
    write(groupedText(result.record.score), verdict + Vec2(0, 104), 68, ink::kText, kVerdictWidth, Canvas::Font::Bold);
    write(verdictOn(result), verdict + Vec2(0, 166), 24, result.place ? ink::kGold : ink::kQuiet, kVerdictWidth);
    menu_.paint(canvas, {corner + Vec2(0, 236), kVerdictWidth, kRunOverRowHeight});
    write(menu_.selected().note, verdict + Vec2(0, 396), 17, ink::kQuiet, kVerdictWidth);
    paintRunTable(canvas, corner + Vec2(kVerdictWidth + kVerdictGap, 0), game_, best_, result.place);
    write(screens_.withKeys(game_, summary_.tip), top + Vec2(0, kRunTableSize.y + 40), 19, ink::kQuiet, across,
          Canvas::Font::Regular, 2);
  }

 private:
  void playAgain() override { startAnotherRun(screens_.runtime.session); }
  void leave() override { quit(screens_); }

  const GameInfo& game_;
  std::vector<RunRecord> best_;
};

}  // namespace

std::unique_ptr<Screen> runOverScreen(Screens& screens) {
  return std::make_unique<RunOverScreen>(screens);
}

}  // namespace zygote
