#include <fmt/format.h>

#include <algorithm>

#include "app/overlay/race_art.hpp"
#include "app/screens/race/race_menu.hpp"

namespace zygote {
namespace {

constexpr float kRaceResultsDeafSeconds = 1.6F;
constexpr float kRankingWidth = 440;
constexpr float kRankingRowHeight = 48;
constexpr float kRankingHeadHeight = 52;
constexpr float kSecondsToARow = 0.15F;

std::vector<MenuItem> raceResultsItems(Screens& screens) {
  GameSession& session = screens.runtime.session;
  if (!session.origin().cup) {
    const auto again = [&screens, &session] {
      const StartState& last = session.origin();
      session.start(session.info().name,
                    {.level = last.level, .seed = screens.freshSeed(), .folder = last.folder, .seats = last.seats});
    };
    return {{"Race again", again}, anotherTrackItem(screens), lobbyItem(screens)};
  }
  if (session.game().next())
    return {{"Next race", [&session] { session.next(); }}, {"Give up the cup", [&screens] { screens.goToLobby(); }}};
  return {{"To the podium", [&screens] { screens.open(podiumScreen(screens)); }}};
}

/// A panel of racers in order, who swim in one after another.
struct Ranking {
  std::string heading;
  std::vector<Summary::Standing> racers;
  std::string (*figureOf)(const Summary::Standing& racer);
  float age;

  void paint(Canvas& canvas, Vec2 corner, float seconds) const {
    const float height = kRankingHeadHeight + kRankingRowHeight * static_cast<float>(racers.size()) + 12;
    canvas.add(Canvas::Box{corner, {kRankingWidth, height}, ink::kPanel, 24});
    canvas.add(Canvas::Text{heading, corner + Vec2(kRankingWidth / 2, 28), 20, ink::kAccent, Canvas::Align::Centre,
                            Canvas::Font::Bold, kRankingWidth - 40});
    for (std::size_t row = 0; row < racers.size(); ++row) {
      const auto index = static_cast<float>(row);
      paintRow(canvas, corner + Vec2(12, kRankingHeadHeight + kRankingRowHeight * (index + 0.5F)), row,
               glm::smoothstep(0.0F, 2 * kSecondsToARow, age - index * kSecondsToARow), seconds * 7 + index);
    }
  }

  void paintRow(Canvas& canvas, Vec2 left, std::size_t row, float shown, float phase) const {
    constexpr Vec2 kBar{kRankingWidth - 24, kRankingRowHeight - 6};
    const Summary::Standing& racer = racers[row];
    const Colour colour = faded(colourOf(racer), shown);
    const Colour text = faded(racer.isPlayer ? ink::kText : ink::kQuiet, shown);
    const Canvas::Font font = racer.isPlayer ? Canvas::Font::Bold : Canvas::Font::Regular;
    if (racer.isPlayer) canvas.add(Canvas::Box{left - Vec2(0, kBar.y / 2), kBar, faded(colour, 0.2F), kBar.y / 2});
    canvas.add(Canvas::Text{ordinalOf(row + 1), left + Vec2(18, 0), 22, row == 0 ? faded(ink::kGold, shown) : text,
                            Canvas::Align::Left, font});
    paintSwimmerIcon(canvas,
                     {.head = left + Vec2(110 + 36 * shown, 0), .length = 72, .colour = colour, .phase = phase});
    canvas.add(Canvas::Text{racer.name, left + Vec2(176, 0), 23, text, Canvas::Align::Left, font});
    canvas.add(Canvas::Text{figureOf(racer), left + Vec2(kBar.x - 20, 0), 22, text, Canvas::Align::Right, font});
  }
};

std::string gainedText(const Summary::Standing& racer) {
  return fmt::format("{:+}", racer.gained);
}

std::string pointsText(const Summary::Standing& racer) {
  return std::to_string(racer.points);
}

/// The finishing order, and in a cup the table beside it.
class RaceResultsScreen : public AfterRaceScreen {
 public:
  explicit RaceResultsScreen(Screens& screens)
      : AfterRaceScreen(screens, raceResultsItems(screens), kRaceResultsDeafSeconds) {
    const GameSession& session = screens.runtime.session;
    if (!session.origin().cup) return;
    cupHeading_ = fmt::format("The cup, after race {} of {}", session.game().source().index.value_or(0) + 1,
                              session.campaign().levels().size());
  }

  void paint(Canvas& canvas) override {
    constexpr float kGap = 20;
    constexpr float kCupDelay = 0.6F;
    const Vec2 middle = canvas.size / 2.0F;
    const Colour winner = summary_.standings.empty() ? ink::kGold : colourOf(summary_.standings.front());
    canvas.add(Canvas::Box{{0, 0}, canvas.size, faded(ink::kPanel, 0.9F)});
    canvas.add(Canvas::Text{summary_.headline, middle - Vec2(0, 286), 52, winner, Canvas::Align::Centre,
                            Canvas::Font::Bold, canvas.size.x - 80});
    const Vec2 corner = middle - Vec2(cupHeading_.empty() ? kRankingWidth / 2 : kRankingWidth + kGap / 2, 222);
    Ranking{summary_.level.title, summary_.standings, gainedText, age_}.paint(canvas, corner, seconds_);
    if (!cupHeading_.empty()) {
      Ranking{cupHeading_, byPoints(summary_.standings), pointsText, age_ - kCupDelay}.paint(
          canvas, corner + Vec2(kRankingWidth + kGap, 0), seconds_);
    }
    paintMenu(canvas, middle + Vec2(0, 160));
  }

 private:
  std::string cupHeading_;  ///< Empty for a single race.
};

}  // namespace

std::unique_ptr<Screen> raceResultsScreen(Screens& screens) {
  return std::make_unique<RaceResultsScreen>(screens);
}

}  // namespace zygote
