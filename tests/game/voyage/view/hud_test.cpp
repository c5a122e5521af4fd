#include <gtest/gtest.h>

#include <set>

#include "game/voyage/view/hud_layout.hpp"
#include "game/voyage/view/radar.hpp"
#include "screening.hpp"

namespace zygote::voyage::test {
namespace {

bool overlap(const Region& first, const Region& second) {
  return glm::all(glm::lessThan(glm::abs(first.centre() - second.centre()), (first.size + second.size) / 2.0F));
}

std::vector<Blip> blipsIn(const Tank& tank) {
  const ViewParams viewParams;
  return blipsOf(FrameState(tank.simulation.level(), tank.state(), viewParams));
}

template <typename Shape, typename Predicate>
std::optional<Shape> findShape(const Frame& frame, Predicate wanted) {
  for (const Canvas::Shape& shape : frame.canvas.shapes) {
    if (const auto* found = std::get_if<Shape>(&shape); found != nullptr && wanted(*found)) return *found;
  }
  return std::nullopt;
}

TEST(Hud, NoPartOverlapsAnotherOrLeavesTheCanvasInAnyWindow) {
  for (const float aspect : {0.4F, 0.75F, 1.0F, 4.0F / 3, 16.0F / 9, 21.0F / 9, 48.0F / 9}) {
    const Vec2 size = Canvas::sizeFor(aspect);
    const HudLayout layout(size);
    const Region debugText{{0, 0}, {320, 130}};
    const std::vector<Region> regions{layout.membrane, layout.enzyme, layout.radar, layout.mutations, layout.race,
                                      layout.contest,  layout.title,  layout.voice, layout.notices,   debugText};
    for (std::size_t index = 0; index < regions.size(); ++index) {
      EXPECT_TRUE(glm::all(glm::greaterThanEqual(regions[index].corner, Vec2(0))));
      EXPECT_TRUE(glm::all(glm::lessThanEqual(regions[index].at(1, 1), size)));
      for (std::size_t other = 0; other < index; ++other) {
        EXPECT_FALSE(overlap(regions[index], regions[other])) << aspect << ": " << index << " and " << other;
      }
    }
  }
}

TEST(Hud, MembraneIsOnTheLeftAndEnzymeOnTheRight) {
  const Screening screening;
  State state = screening.tank.state();
  state.person().membrane = 37;
  state.person().enzyme = 62;
  const Frame frame = screening.frameOf(state);
  ASSERT_TRUE(findText(frame, "37") && findText(frame, "62"));
  EXPECT_LT(findText(frame, "37")->position.x, frame.canvas.size.x / 4);
  EXPECT_GT(findText(frame, "62")->position.x, frame.canvas.size.x * 3 / 4);
  EXPECT_TRUE(screening.frame({.hud = false}).canvas.shapes.empty());
}

TEST(Hud, ShowsThePlaceInARace) {
  const Screening screening;
  State state = screening.tank.state();
  for (const auto& [place, text] :
       {std::pair{1, "1st"}, {2, "2nd"}, {3, "3rd"}, {4, "4th"}, {12, "12th"}, {21, "21st"}}) {
    state.race.racers = 30;
    state.person().rank = place;
    EXPECT_TRUE(findText(screening.frameOf(state), text)) << text;
  }
}

TEST(Hud, AHitIsMarkedOnTheSideThatItCameFrom) {
  for (const auto& [direction, angle] : {std::pair{kRight, kPi / 2}, {-kRight, -kPi / 2}, {-kForward, kPi}}) {
    Screening screening;
    const auto mark = [&] {
      return findShape<Canvas::Arc>(screening.frame(), [](const Canvas::Arc& arc) { return arc.radius > 150; });
    };
    screening.view.watch(screening.tank.state(), {{.kind = EventKind::PlayerHurt, .direction = direction}});
    const Canvas::Arc arc = mark().value();
    EXPECT_NEAR(std::cos((arc.from + arc.to) / 2 - angle), 1, 1e-4F);
    screening.run(120);
    EXPECT_FALSE(mark());
  }
}

TEST(Hud, PointsToTheBeaconOnlyWhenItIsOutOfView) {
  Screening screening;
  const auto pointer = [&] {
    return findShape<Canvas::Disc>(screening.frame(), [](const Canvas::Disc& disc) { return disc.softness > 10; });
  };
  EXPECT_FALSE(pointer());
  screening.put(kTankStart, kRight);
  EXPECT_LT(pointer().value().centre.x, screening.frame().canvas.size.x / 4);
}

TEST(Radar, ShowsWhereThingsAreFromThePlayersOwnPointOfView) {
  Tank tank;
  tank.spawn(Species::Fighter, {kRadarRange / 3, 12, 0});
  tank.spawn(Species::Racer, {0, -12, -kRadarRange / 2});
  tank.spawn(Species::Neutrophil, {0, 0, -150});
  std::vector<Blip> blips = blipsIn(tank);
  ASSERT_EQ(blips.size(), 3U) << "the neutrophil is out of range, and the goal is always shown";
  EXPECT_LT(glm::distance(blips[0].offset, Vec2(5.0F / 9, 0)), 1e-4F);
  EXPECT_EQ(blips[0].height, Blip::Height::Above);
  EXPECT_LT(glm::distance(blips[1].offset, Vec2(0, -0.75F)), 1e-4F);
  EXPECT_EQ(blips[1].height, Blip::Height::Below);
  EXPECT_LT(glm::distance(blips[2].offset, Vec2(0, -1)), 1e-4F);
  EXPECT_EQ(blips[2].height, Blip::Height::Level);

  tank.simulation.face(kRight);
  blips = blipsIn(tank);
  EXPECT_LT(glm::distance(blips[0].offset, Vec2(0, -5.0F / 9)), 1e-4F);
  EXPECT_LT(glm::distance(blips[2].offset, Vec2(-1, 0)), 1e-4F);
}

TEST(Radar, EnemiesFoodAndTheGoalDifferInShape) {
  Level level = emptyTank();
  level.pickups.push_back({PickupKind::Glucose, kTankStart + kRight * 20.0F});
  level.enemies.push_back({Species::Fighter, kTankStart - kRight * 50.0F});
  const Tank tank(level);
  const ViewParams viewParams;
  Canvas canvas;
  drawRadar(canvas, FrameState(level, tank.state(), viewParams), Vec2(0), 70);
  std::set<std::size_t> kindsOfShape;
  for (const Blip& blip : blipsIn(tank)) {
    const auto first = std::find_if(canvas.shapes.begin(), canvas.shapes.end(), [&](const Canvas::Shape& shape) {
      return std::visit([&](const auto& each) { return each.colour == blip.colour; }, shape);
    });
    ASSERT_NE(first, canvas.shapes.end());
    kindsOfShape.insert(first->index());
  }
  EXPECT_EQ(kindsOfShape.size(), 3U);
}

TEST(Messages, AppearAtTheBottomFadeAndStayInTheHistory) {
  Level level = emptyTank();
  level.messages.push_back({0, "Press {fire} now"});
  Screening screening(level);
  const ViewParams viewParams{.keyLabels = {{"fire", "Space"}}};
  ASSERT_TRUE(screening.runUntil(EventKind::BeaconSpoke, 600));
  screening.run(30);
  std::vector<float> opacities;
  for (Frame frame = screening.frame(viewParams); const auto* text = findText(frame, "Press Space now");) {
    ASSERT_GT(text->position.y, frame.canvas.size.y * 3 / 4);
    ASSERT_LT(opacities.size(), 100U);
    opacities.push_back(text->colour.a);
    screening.run(10);
    frame = screening.frame(viewParams);
  }
  ASSERT_FALSE(opacities.empty());
  EXPECT_EQ(opacities.front(), 1);
  EXPECT_LT(opacities.back(), 0.3F);
  EXPECT_EQ(screening.view.takeMessages(), std::vector<std::string>{"Press {fire} now"});
  EXPECT_TRUE(screening.view.takeMessages().empty());
}

TEST(Messages, ALessonStaysUpUntilItIsLearned) {
  Level level = emptyTank();
  level.messages.push_back({0, "Turn", Lesson::Yaw});
  Screening screening(level);
  screening.run(1200);
  EXPECT_TRUE(findText(screening.frame(), "Turn"));
  screening.run(120, pressing({Action::YawLeft}));
  EXPECT_FALSE(findText(screening.frame(), "Turn"));
}

TEST(Messages, OnlyTheFirstStickyWallIsExplained) {
  Screening screening;
  for (const std::size_t expected : {1U, 0U}) {
    screening.put({10, 20, 200}, -kRight);
    ASSERT_TRUE(screening.runUntil(EventKind::Stuck, 300, pressing({Action::Swim})));
    const std::vector<std::string> messages = screening.view.takeMessages();
    ASSERT_EQ(messages.size(), expected);
    for (const std::string& message : messages) EXPECT_NE(message.find("sticky"), std::string::npos);
  }
}

}  // namespace
}  // namespace zygote::voyage::test
