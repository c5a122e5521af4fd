#include "app/overlay/race_board.hpp"

#include <fmt/format.h>

#include "app/overlay/race_art.hpp"
#include "core/text.hpp"
#include "stage/canvas_scaling.hpp"

namespace zygote {
namespace {

/// It is drawn at this size, and then fitted to its pane.
constexpr Vec2 kBoardSize{560, 360};
constexpr float kBoardMargin = 34;
constexpr float kBoardTop = 76;
constexpr float kBoardRowHeight = 44;

void paintBoardRow(Canvas& canvas, std::size_t row, const Summary::Standing& racer, const std::string& note,
                   float phase) {
  const Vec2 left{kBoardMargin, kBoardTop + kBoardRowHeight * (static_cast<float>(row) + 0.5F)};
  const float width = kBoardSize.x - 2 * kBoardMargin;
  const Colour colour = racer.isPlayer ? ink::kText : ink::kQuiet;
  const Canvas::Font font = racer.isPlayer ? Canvas::Font::Bold : Canvas::Font::Regular;
  if (racer.isPlayer) {
    canvas.add(Canvas::Box{left - Vec2(0, 19), {width, 38}, faded(colourOf(racer), 0.2F), 19});
  }
  canvas.add(Canvas::Text{ordinalOf(row + 1), left + Vec2(18, 0), 22, colour, Canvas::Align::Left, font});
  paintSwimmerIcon(canvas, {.head = left + Vec2(160, 0), .length = 78, .colour = colourOf(racer), .phase = phase});
  canvas.add(Canvas::Text{racer.name, left + Vec2(196, 0), 22, colour, Canvas::Align::Left, font});
  canvas.add(Canvas::Text{note, left + Vec2(width - 18, 0), 18, ink::kQuiet, Canvas::Align::Right});
}

}  // namespace

void paintRaceBoard(Canvas& canvas, Vec2 corner, Vec2 size, const Summary& summary) {
  constexpr float kBeatRate = 9;
  const std::size_t first = canvas.shapes.size();
  canvas.add(Canvas::Text{summary.level.title,
                          {kBoardMargin, 42},
                          28,
                          ink::kGold,
                          Canvas::Align::Left,
                          Canvas::Font::Bold,
                          kBoardSize.x * 0.6F});
  canvas.add(Canvas::Text{clockText(summary.seconds),
                          {kBoardSize.x - kBoardMargin, 42},
                          26,
                          ink::kText,
                          Canvas::Align::Right,
                          Canvas::Font::Mono});
  for (std::size_t row = 0; row < summary.standings.size(); ++row) {
    const Summary::Standing& racer = summary.standings[row];
    paintBoardRow(canvas, row, racer, racer.points > 0 ? fmt::format("{} points", racer.points) : "",
                  static_cast<float>(summary.seconds) * kBeatRate + static_cast<float>(row));
  }
  const float scale = std::min(size.x / kBoardSize.x, size.y / kBoardSize.y);
  for (std::size_t index = first; index < canvas.shapes.size(); ++index) {
    scaleShape(canvas.shapes[index], scale, corner + (size - kBoardSize * scale) / 2.0F);
  }
}

}  // namespace zygote
