#include <gmock/gmock.h>

#include <map>
#include <set>
#include <thread>

#include "app/overlay/frame_times.hpp"
#include "app/overlay/loading_ring.hpp"
#include "core/text.hpp"

namespace zygote {
namespace {

using namespace std::chrono_literals;

template <typename Shape>
std::vector<Shape> shapesOn(const Canvas& canvas) {
  std::vector<Shape> found;
  for (const Canvas::Shape& shape : canvas.shapes) {
    if (const auto* wanted = std::get_if<Shape>(&shape)) found.push_back(*wanted);
  }
  return found;
}

// Only least times are checked, so a slow machine makes it no less true.
TEST(FrameTimes, TheGraphHasABarForEachFrameAndChargesEachStageItsOwnTime) {
  using Stage = FrameTimes::Stage;
  FrameTimes times;
  for (int frame = 0; frame < 3; ++frame) {
    for (const auto& [stage, spent] : {std::pair(Stage::Rules, 2ms), {Stage::Draw, 9ms}, {Stage::Show, 1ms}}) {
      std::this_thread::sleep_for(spent);
      times.finish(stage);
    }
  }
  Canvas canvas;
  times.paint(canvas, {});

  std::map<std::string, double> milliseconds;
  for (const Canvas::Text& label : shapesOn<Canvas::Text>(canvas)) {
    const auto words = splitWords(label.text);
    milliseconds[std::string(words.at(0))] = parseNumber(words.at(1)).value_or(-1);
  }
  using testing::Ge;
  using testing::Pair;
  EXPECT_THAT(milliseconds, testing::UnorderedElementsAre(Pair("rules", Ge(2)), Pair("fill", 0), Pair("draw", Ge(9)),
                                                          Pair("show", Ge(1)), Pair("idle", 0)));
  EXPECT_LE(times.framesPerSecond(), 1000.0F / 12);

  std::set<float> bars;
  for (const Canvas::Box& box : shapesOn<Canvas::Box>(canvas)) bars.insert(box.corner.x);
  EXPECT_EQ(bars.size(), 3U);
}

TEST(LoadingRing, FillsWithTheWorkAndMovesEvenWhenThatStalls) {
  Canvas earlier;
  Canvas later;
  paintLoadingRing(earlier, 0.25F, 1);
  paintLoadingRing(later, 0.25F, 1.1F);
  EXPECT_FLOAT_EQ(shapesOn<Canvas::Arc>(later).back().to, kTau / 4);
  EXPECT_EQ(shapesOn<Canvas::Text>(later).back().text, "25%");
  EXPECT_NE(shapesOn<Canvas::Disc>(earlier).at(0).centre, shapesOn<Canvas::Disc>(later).at(0).centre);
}

}  // namespace
}  // namespace zygote
