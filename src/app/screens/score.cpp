#include "app/screens/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/overlay/quick_help.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

constexpr float kColumnWidth = 176;
constexpr std::array<Colour, 4> kMedalColours{ink::kQuiet, Colour{0.9F, 0.58F, 0.36F, 1},
                                              Colour{0.82F, 0.88F, 0.95F, 1}, ink::kGold};

struct Figure {
  std::string caption;
  std::string value;
  Colour colour = ink::kText;
};

std::vector<Figure> figuresOf(const Screens& screens) {
  const GameSession& session = screens.runtime.session;
  const Summary summary = session.game().summary();
  const ProgressTracker::RunResult& standing = screens.tracker.result();
  if (summary.run) {
    return {{"GAINED", "+" + groupedText(summary.run->gained)},
            {"SCORE", groupedText(summary.run->score), ink::kAccent},
            {"MULTIPLIER", fmt::format("×{}", summary.run->multiplier), ink::kGold}};
  }
  std::vector<Figure> figures{{"TIME", clockText(summary.seconds)}};
  if (summary.racers > 1) figures.push_back({"PLACE", fmt::format("{} of {}", summary.place, summary.racers)});
  if (summary.medal != Medal::None) {
    figures.push_back(
        {"MEDAL", asTitle(nameOf(summary.medal)), kMedalColours[static_cast<std::size_t>(summary.medal)]});
  }
  if (standing.isBest) {
    figures.push_back({"BEST", "New best", ink::kAccent});
  } else if (!standing.counts) {
    figures.push_back({"BEST", "Not counted", ink::kQuiet});
  } else if (standing.earlierBest) {
    figures.push_back({"BEST", clockText(standing.earlierBest->seconds)});
  }
  if (summary.totalSeconds > summary.seconds) {
    figures.push_back({standing.isBestTotal ? "BEST TOTAL" : "TOTAL", clockText(summary.totalSeconds),
                       standing.isBestTotal ? ink::kAccent : ink::kText});
  }
  return figures;
}

void paintFigures(Canvas& canvas, Vec2 centre, const std::vector<Figure>& figures, float width) {
  if (figures.empty()) return;
  const float columnWidth = std::min(kColumnWidth, width / static_cast<float>(figures.size()));
  centre.x -= columnWidth * static_cast<float>(figures.size() - 1) / 2;
  for (const Figure& figure : figures) {
    canvas.add(Canvas::Text{.text = figure.caption,
                            .position = centre - Vec2(0, 22),
                            .size = 14,
                            .colour = ink::kQuiet,
                            .align = Canvas::Align::Centre,
                            .maxWidth = columnWidth - 12,
                            .tracking = 0.2F});
    canvas.add(Canvas::Text{figure.value, centre + Vec2(0, 12), 32, figure.colour, Canvas::Align::Centre,
                            Canvas::Font::Bold, columnWidth - 20});
    centre.x += columnWidth;
  }
}

}  // namespace

void paintScore(Canvas& canvas, Vec2 centre, const Screens& screens) {
  paintFigures(canvas, centre, figuresOf(screens), canvas.size.x);
}

void paintBriefScore(Canvas& canvas, Vec2 centre, const Screens& screens, float width) {
  std::vector<Figure> figures = figuresOf(screens);
  std::erase_if(figures, [](const Figure& figure) { return figure.caption == "PLACE" || figure.caption == "BEST"; });
  paintFigures(canvas, centre, figures, width);
}

void paintFacts(Canvas& canvas, Vec2 centre, const Summary& summary, float width) {
  std::vector<Figure> figures;
  for (auto [caption, value] : summary.facts) {
    for (char& letter : caption)
      letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    figures.push_back({caption, value});
  }
  paintFigures(canvas, centre, figures, width);
}

}  // namespace zygote
