#include "app/screens/run_table.hpp"

#include <algorithm>

#include "app/overlay/quick_help.hpp"
#include "core/text.hpp"
#include "session/session_commands.hpp"

namespace zygote {
namespace {

constexpr float kRunRowHeight = 34;
constexpr float kFirstRunRow = 108;
constexpr float kRunPictureSide = 28;
constexpr std::size_t kMaxRunPictures = 4;
// Where each column is, from the left of the panel.
constexpr float kRunPlaceColumn = 32;
constexpr float kRunScoreColumn = 150;
constexpr float kRunDepthColumn = 192;
constexpr float kRunPicturesColumn = 240;
constexpr float kRunDifficultyColumn = 352;
constexpr float kRunDayColumn = 520;

void paintRunRow(Canvas& canvas, Vec2 left, const RunRecord& run, Colour colour) {
  using enum Canvas::Align;
  const auto at = [left](float column) { return left + Vec2(column, 0); };
  canvas.add(Canvas::Text{groupedText(run.score), at(kRunScoreColumn), 21, colour, Right, Canvas::Font::Bold, 100});
  canvas.add(
      Canvas::Text{std::to_string(run.depth), at(kRunDepthColumn), 19, colour, Centre, Canvas::Font::Regular, 50});
  for (std::size_t index = 0; index < std::min(run.pictures.size(), kMaxRunPictures); ++index) {
    canvas.add(Canvas::Picture{run.pictures[index],
                               at(kRunPicturesColumn + kRunPictureSide * static_cast<float>(index)),
                               Vec2(kRunPictureSide)});
  }
  canvas.add(Canvas::Text{asTitle(nameOf(run.difficulty)), at(kRunDifficultyColumn), 15, ink::kQuiet});
  canvas.add(Canvas::Text{(run.daily ? "Daily " : "") + run.day, at(kRunDayColumn), 15,
                          run.daily ? ink::kGold : ink::kQuiet, Right, Canvas::Font::Regular, 108});
}

}  // namespace

void paintRunTable(Canvas& canvas, Vec2 corner, const GameInfo& game, const std::vector<RunRecord>& best,
                   std::optional<std::size_t> marked) {
  using enum Canvas::Align;
  canvas.add(Canvas::Box{corner, kRunTableSize, ink::kPanel, 26});
  canvas.add(Canvas::Text{"Best runs", corner + Vec2(kRunTableSize.x / 2, 36), 24, ink::kGold, Centre});
  if (best.empty()) {
    canvas.add(Canvas::Text{"None yet.", corner + kRunTableSize / 2.0F, 20, ink::kQuiet, Centre});
    return;
  }
  const float headings = kFirstRunRow - kRunRowHeight;
  canvas.add(Canvas::Text{"Score", corner + Vec2(kRunScoreColumn, headings), 15, ink::kQuiet, Right});
  canvas.add(Canvas::Text{game.depthName, corner + Vec2(kRunDepthColumn, headings), 15, ink::kQuiet, Centre});
  for (std::size_t row = 0; row < std::min(best.size(), RunRecords::kMaxBest); ++row) {
    const Vec2 left = corner + Vec2(0, kFirstRunRow + kRunRowHeight * static_cast<float>(row));
    if (row == marked) {
      canvas.add(Canvas::Box{left + Vec2(10, -kRunRowHeight / 2),
                             {kRunTableSize.x - 20, kRunRowHeight},
                             faded(ink::kAccent, 0.2F),
                             kRunRowHeight / 2});
    }
    canvas.add(Canvas::Text{std::to_string(row + 1), left + Vec2(kRunPlaceColumn, 0), 17, ink::kQuiet, Centre});
    paintRunRow(canvas, left, best[row], row == marked ? ink::kAccent : ink::kText);
  }
}

}  // namespace zygote
