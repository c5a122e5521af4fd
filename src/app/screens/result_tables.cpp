#include "app/screens/result_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "session/save_game.hpp"

namespace zygote {
namespace {

constexpr float kTableWidth = 400;
constexpr float kTableGap = 20;
constexpr float kTablePadding = 10;
constexpr float kTableInset = 26;
constexpr float kTableRowHeight = 27;
constexpr float kTableTextSize = 19;
/// More rows than this are set closer.
constexpr std::size_t kMaxTableRows = 6;

using FactRows = std::vector<std::pair<std::string, std::string>>;

FactRows factRowsOf(const Summary& summary) {
  FactRows rows = summary.facts;
  if (summary.nextMedalSeconds && summary.medal != Medal::Gold) {
    const auto next = static_cast<Medal>(static_cast<int>(summary.medal) + 1);
    rows.emplace_back(fmt::format("Time for {}", nameOf(next)), clockText(*summary.nextMedalSeconds));
  }
  return rows;
}

/// A panel whose rows share its height.
struct Table {
  Canvas& canvas;
  Vec2 corner;
  float height;
  std::size_t rows;

  /// The middle of a row's left edge.
  Vec2 rowStart(std::size_t row) const {
    return corner + Vec2(0, kTablePadding + (height - 2 * kTablePadding) * (static_cast<float>(row) + 0.5F) /
                                                static_cast<float>(rows));
  }
  void paintPanel() const { canvas.add(Canvas::Box{corner, {kTableWidth, height}, ink::kPanel, 20}); }
  void write(std::size_t row, float x, const std::string& text, Colour colour, Canvas::Align align,
             Canvas::Font font = Canvas::Font::Regular) const {
    canvas.add(Canvas::Text{text, rowStart(row) + Vec2(x, 0), kTableTextSize, colour, align, font,
                            kTableWidth / 2 - kTableInset});
  }
};

void paintFactTable(const Table& table, const FactRows& rows) {
  table.paintPanel();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    table.write(row, kTableInset, rows[row].first, ink::kQuiet, Canvas::Align::Left);
    table.write(row, kTableWidth - kTableInset, rows[row].second, ink::kText, Canvas::Align::Right, Canvas::Font::Bold);
  }
}

void paintStandings(const Table& table, const std::vector<Summary::Standing>& standings) {
  table.paintPanel();
  for (std::size_t row = 0; row < standings.size(); ++row) {
    const Summary::Standing& racer = standings[row];
    const Vec2 start = table.rowStart(row);
    if (racer.isPlayer) {
      table.canvas.add(Canvas::Box{start + Vec2(kTablePadding, -kTableRowHeight / 2),
                                   {kTableWidth - 2 * kTablePadding, kTableRowHeight},
                                   faded(ink::kAccent, 0.18F),
                                   kTableRowHeight / 2});
    }
    const Canvas::Font font = racer.isPlayer ? Canvas::Font::Bold : Canvas::Font::Regular;
    table.write(row, kTableInset + 6, std::to_string(row + 1), ink::kQuiet, Canvas::Align::Centre);
    table.canvas.add(Canvas::Disc{start + Vec2(58, 0), 7, Colour(glm::min(racer.colour, 1.0F), 1)});
    table.write(row, 76, racer.name, ink::kText, Canvas::Align::Left, font);
    table.write(row, kTableWidth - 128, fmt::format("{:+}", racer.gained), ink::kAccent, Canvas::Align::Right);
    table.write(row, kTableWidth - kTableInset, fmt::format("{} point{}", racer.points, racer.points == 1 ? "" : "s"),
                ink::kText, Canvas::Align::Right, font);
  }
}

}  // namespace

float resultTablesHeight(const Summary& summary) {
  const std::size_t rows = std::min(std::max(factRowsOf(summary).size(), summary.standings.size()), kMaxTableRows);
  return rows == 0 ? 0 : kTableRowHeight * static_cast<float>(rows) + 2 * kTablePadding;
}

void paintResultTables(Canvas& canvas, Vec2 top, const Summary& summary) {
  const FactRows facts = factRowsOf(summary);
  const float height = resultTablesHeight(summary);
  const Vec2 alone = top - Vec2(kTableWidth / 2, 0);
  const Vec2 apart{facts.empty() || summary.standings.empty() ? 0 : (kTableWidth + kTableGap) / 2, 0};
  if (!facts.empty()) paintFactTable({canvas, alone - apart, height, facts.size()}, facts);
  if (!summary.standings.empty())
    paintStandings({canvas, alone + apart, height, summary.standings.size()}, summary.standings);
}

}  // namespace zygote
