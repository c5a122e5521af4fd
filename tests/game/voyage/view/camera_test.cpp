#include <gtest/gtest.h>

#include "game/voyage/rules/barriers.hpp"
#include "game/voyage/rules/movers.hpp"
#include "game/voyage/view/chase_camera.hpp"
#include "game/voyage/view/player_look.hpp"
#include "screening.hpp"

namespace zygote::voyage::test {
namespace {

float boomLength(const Screening& screening) {
  return glm::distance(screening.frame().camera.placement().position, screening.tank.player().position());
}

bool isOnScreen(const Frame& frame, Vec3 point) {
  return frame.camera.classify({point, 0.1F}) == Containment::Inside;
}

TEST(ChaseCamera, KeepsItsDistanceAtAnySpeedAndInTurns) {
  Screening screening;
  const float resting = boomLength(screening);
  const Vec3 offset = screening.frame().camera.placement().position - kTankStart;
  EXPECT_NEAR(offset.z, ChaseCamera::kDistance, 1e-3F);
  EXPECT_NEAR(offset.y, ChaseCamera::kLift, 1e-3F);
  screening.run(180, pressing({Action::Swim}));
  EXPECT_NEAR(boomLength(screening), resting, 1e-3F);
  screening.run(40, pressing({Action::Swim, Action::YawLeft, Action::RollRight}));
  EXPECT_NEAR(boomLength(screening), resting, 1e-3F);
}

TEST(ChaseCamera, LagsAndBanksInATurnAndThenSettles) {
  Screening screening;
  const auto eye = [&] { return screening.frame().camera.placement(); };
  screening.run(40, pressing({Action::YawLeft}));
  EXPECT_GT(glm::dot(eye().forward(), screening.tank.player().placement.right()), 0.1F);
  EXPECT_GT(eye().right().y, 0.03F) << "in a left turn the right side rises";
  screening.run(180);
  EXPECT_NEAR(glm::dot(eye().right(), screening.tank.player().placement.right()), 1, 1e-4F);
}

TEST(ChaseCamera, WidensWithSpeed) {
  Screening screening;
  const float resting = screening.frame().camera.lens().fieldOfView;
  screening.run(180, pressing({Action::Swim}));
  EXPECT_GT(screening.frame().camera.lens().fieldOfView, resting + 0.1F);
}

TEST(ChaseCamera, CutsAtOnceAndComesInAgainstAWall) {
  Screening screening;
  screening.put({4, 20, 200}, kRight);
  const Frame frame = screening.frame({.blend = 0});
  EXPECT_GT(frame.camera.placement().position.x, 0);
  EXPECT_LT(boomLength(screening), 6);
  EXPECT_TRUE(isOnScreen(frame, screening.tank.player().position()));
  EXPECT_TRUE(isOnScreen(frame, aimPoint(screening.tank.player().placement)));
  EXPECT_EQ(frame.cameraVelocity, Vec3(0));
}

TEST(ChaseCamera, StepsAsideWhenThePlayerIsBackedIntoAWallOrACorner) {
  Screening screening;
  for (const Vec3 place : {Vec3(1, 20, 200), Vec3(1, 39, 200), Vec3(1, 39, 359)}) {
    screening.put(place, kRight);
    EXPECT_GT(boomLength(screening), 4);
    EXPECT_TRUE(emptyTank().world->isWater(screening.frame().camera.placement().position));
  }
}

TEST(ChaseCamera, IsNeverShutOutByAValve) {
  const Level level = shippedLevel("valves");
  const Placement& valve = level.barriers[0].placement;
  Screening screening(level);
  screening.put(valve.position + valve.forward() * 6.0F, valve.forward());
  int shut = 0;
  for (int tick = 0; tick < 200; ++tick) {
    screening.run(1);
    if (holeOf(level, screening.tank.state(), 0) > 0) continue;
    ++shut;
    const Vec3 eye = screening.frame({.hud = false}).camera.placement().position;
    ASSERT_GT(glm::dot(eye - valve.position, valve.forward()), thicknessOf(level.barriers[0])) << tick;
  }
  EXPECT_GT(shut, 10);
}

TEST(ChaseCamera, StaysOutOfAMoverThatIsBehindThePlayer) {
  const Level level = shippedLevel("sea");
  Screening screening(level);
  const Colliders& balls = *level.movers[0].colliders;
  Random random;
  for (int trial = 0; trial < 40; ++trial) {
    const MechanismPose pose = poseOfMover(level, screening.tank.state(), 0);
    const Sphere ball = pose.ball(balls, random.below(balls.size()));
    const Vec3 outward = random.direction();
    const Vec3 place = ball.centre + outward * (ball.radius + 2);
    if (sweepMovers(level, screening.tank.state())[0].overlaps({place, 1})) continue;
    screening.put(place, outward);
    const Vec3 eye = screening.frame({.hud = false}).camera.placement().position;
    ASSERT_FALSE(sweepMovers(level, screening.tank.state())[0].overlaps({eye, 0.3F})) << trial;
    ASSERT_GT(boomLength(screening), ChaseCamera::kMinDistance) << trial;
  }
}

TEST(ChaseCamera, DipsUnderACeilingAndKeepsItsDistance) {
  Screening screening;
  screening.put({60, 39, 200}, kForward);
  EXPECT_GE(boomLength(screening), ChaseCamera::kDistance - 1e-3F);
}

TEST(ChaseCamera, NeverEntersTheWallsOfARealCave) {
  const Level level = shippedLevel("cervix");
  Screening screening(level);
  screening.tank.options.god = true;
  Random random(7);
  for (int spell = 0; spell < 150; ++spell) {
    Input input = pressing({Action::Swim});
    for (const Action action :
         {Action::PitchUp, Action::PitchDown, Action::YawLeft, Action::YawRight, Action::RollLeft}) {
      input[action] = random.chance(0.3F) ? 1 : 0;
    }
    for (int step = 0; step < 4; ++step) {
      screening.run(6, input);
      const auto corners = screening.frame({.blend = random.unit(), .hud = false}).camera.corners();
      ASSERT_GT(boomLength(screening), ChaseCamera::kMinDistance - 0.1F) << spell;
      for (std::size_t corner = 0; corner < 4; ++corner) ASSERT_TRUE(level.world->isWater(corners[corner])) << spell;
    }
  }
  EXPECT_GT(screening.tank.count(EventKind::HitWall), 5);
}

TEST(ChaseCamera, TheHeadStaysClearOfTheCrosshairAndBothStayInViewInAnyWindow) {
  for (const Action turn : {Action::PitchDown, Action::PitchUp, Action::YawLeft}) {
    Screening screening;
    screening.run(50, pressing({turn}));
    const Placement& player = screening.tank.player().placement;
    for (const float aspect : {0.45F, 4.0F / 3, 16.0F / 9, 32.0F / 9}) {
      const Frame frame = screening.frame({.aspect = aspect});
      const Vec3 eye = frame.camera.placement().position;
      EXPECT_GT(glm::length(glm::cross(player.position - eye, glm::normalize(aimPoint(player) - eye))), 1.2F);
      EXPECT_TRUE(isOnScreen(frame, player.position)) << aspect;
      EXPECT_TRUE(isOnScreen(frame, aimPoint(player))) << aspect;
    }
  }
}

TEST(ChaseCamera, AHitShakesItUnlessShakeIsOff) {
  Screening screening;
  const Vec3 calm = screening.frame().camera.placement().forward();
  screening.view.watch(screening.tank.state(), {{.kind = EventKind::PlayerHurt, .direction = kRight, .amount = 20}});
  EXPECT_GT(glm::distance(screening.frame().camera.placement().forward(), calm), 0.005F);
  EXPECT_LT(glm::distance(screening.frame({.shake = false}).camera.placement().forward(), calm), 1e-5F);
}

TEST(ChaseCamera, CirclesADestroyedPlayerWithoutLosingSightOfIt) {
  Screening screening;
  State state = screening.tank.state();
  state.outcome = Outcome::Lost;
  state.defeat = Defeat::Destroyed;
  for (; state.ticksSinceOutcome < kDestroyedSceneTicks; ++state.ticksSinceOutcome) {
    screening.view.watch(state, {});
    const Placement eye = screening.frameOf(state, {.hud = false}).camera.placement();
    ASSERT_GT(glm::dot(eye.forward(), glm::normalize(kTankStart - eye.position)), 0.97F);
  }
  const Frame last = screening.frameOf(state);
  EXPECT_GT(last.camera.placement().position.x, kTankStart.x + 8);
  EXPECT_EQ(countActors(last, "acrosome"), 0);
}

TEST(ChaseCamera, BlendsBetweenTicks) {
  Screening screening;
  screening.run(60, pressing({Action::Swim}));
  const Vec3 before = screening.frame().camera.placement().position;
  screening.run(1, pressing({Action::Swim}));
  const Vec3 after = screening.frame().camera.placement().position;
  ASSERT_GT(glm::distance(before, after), 0.1F);
  EXPECT_LT(glm::distance(screening.frame({.blend = 0.5F}).camera.placement().position, (before + after) / 2.0F),
            1e-3F);
}

}  // namespace
}  // namespace zygote::voyage::test
